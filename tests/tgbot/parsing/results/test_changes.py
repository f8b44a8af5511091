import pytest

from rules.core.basics.refusal import Refusal
from rules.island.sheets.clocks import SetClock
from rules.island.sheets.remarks import remark_for_gm
from rules.island.state.sheet import Asset
from rules.island.state.world import Clock
from states.stored.prose import Prose, Span, Text
from tests.support.rules import ANNA, BORIS, GM, IslandBench
from tgbot.island.parsing.changes import IslandBooks


def take_changes(game, prose, seats):
    return IslandBooks(game).take(prose, seats)


def read_change(game, line, seats):
    return take_changes(game, Prose.of(Text(text=line)), seats)[1] or None


@pytest.fixture(scope="module")
def game():
    bench = IslandBench(players=())
    bench.admit(ANNA, [Asset(name=name, value=1) for name in ("старая лодка", "ружьё", "ружьё деда", "лодка отца")])
    bench.admit(BORIS)
    bench.do(GM, SetClock(Clock(id="", name="Маяк", size=4)))
    return bench.game


@pytest.mark.parametrize(
    ("line", "seats", "meaning"),
    [
        ("+статус: ранен", [ANNA], ("gain-status", "ранен", 0)),
        (" + Status : ранен.", [ANNA], ("gain-status", "ранен", 0)),
        *(
            (line, [ANNA], ("gain-status", "ранен", 0))
            for line in ("+статус ранен", "• +статус — ранен;", "1. Статус: +ранен", "- **+Статус:** «ранен»")
        ),
        *((line, [ANNA], ("lose", "старая лодка")) for line in ("-актив старая", "-актив — старая", "Активы: -старая")),
        *(
            (f"+статус: ранен{mark}", [ANNA], ("gain-status", "ранен", 1))
            for mark in (
                " (секретно)",
                " (скрыт от игрока)",
                ", скрытый",
                " (GM only)",
                " (игрок не знает)",
                " (скрытно)",
                " (в тайне от игрока)",
            )
        ),
        *(
            (f"+статус: {name}", [ANNA], ("gain-status", name, 0))
            for name in ("вор (скрытный)", "вор, скрытный", "ранен (мастер меча)", "ключ [от тайника]", "*очень* зол")
        ),
        ("+актив: «карта (тайный ход)» (10)", [ANNA], ("gain-asset", "карта (тайный ход) (10)", 0)),
        ("+актив: карта (тайный ход) (скрыто)", [ANNA], ("gain-asset", "карта (тайный ход)", 1)),
        ("+статус: тайный агент", [ANNA], ("gain-status", "тайный агент", 0)),
        ("+10 к стрессу", [ANNA], ("stress", "+10")),
        ("- стресс +10", [ANNA], ("stress", "+10")),
        ("[b]стресс + 10[/b]", [ANNA], ("stress", "+10")),
        ("+скрытый статус ранен", [ANNA], ("gain-status", "ранен", 1)),
        ("+скрытый статус: ранен", [ANNA], ("gain-status", "ранен", 1)),
        ("+статус: ранен [тайно]", [ANNA], ("gain-status", "ранен", 1)),
        ("+актив: сабля, ржавая (5)", [ANNA], ("gain-asset", "сабля, ржавая (5)", 0)),
        ("—актив: СТАРАЯ", [ANNA], ("lose", "старая лодка")),
        ("-asset: ружье", [ANNA], ("lose", "ружьё")),
        ("стресс +10", [ANNA], ("stress", "+10")),
        ("Стресс: −5", [ANNA], ("stress", "-5")),
        ("стресс +10 (за шторм)", [ANNA], ("stress", "+10")),
        ("+10 стресса за шторм", [ANNA], ("stress", "+10")),
        ("стресс +d6", [ANNA], ("stress", "+ d6")),
        ("стресс = 15", [ANNA], ("stress", "+15")),
        ("Маяк +2", [None], ("fill", "Маяк", "+2")),
        ("+10 стресса", [ANNA], ("stress", "+10")),
        ("hero 2: legacy +5", [BORIS], ("legacy", "+5")),
        ("Все: стресс +1", [ANNA, BORIS], ("stress", "+1")),
        ("счетчик маяк +2", [None], ("fill", "Маяк", "+2")),
        ("+нпс: Кок: пьян", [None], ("add-npc", "Кок: пьян", 0)),
    ],
)
def test_a_change_line(game, line, seats, meaning):
    changes = read_change(game, line, [ANNA])
    assert [getattr(change, "seat", None) for change in changes] == seats
    remark = remark_for_gm(game, changes[0])
    assert (remark.code, *remark.details.values()) == meaning


@pytest.mark.parametrize(
    "line",
    [
        "- Куда ты: на остров?",
        "Стресс 10",
        "Его статус: неясен",
        "2+2: четыре",
        "Он снял стресс.",
        "— Статус — это всё.",
        "- Актив у него один",
        "-Колония погибнет!",
        "+ порох",
    ],
)
def test_prose_stays_prose(game, line):
    assert read_change(game, line, [ANNA]) is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("-актив: лодка", "ambiguous-name"),
        ("-актив: пушка", "not-on-sheet"),
        ("+нпс: Кок", "npc-unread"),
        ("+актив: галеон (250)", "asset-value"),
        ("+актив: нож (10), лодка (20)", "asset-unread"),
        ("+актив: карта (тайный ход)", "hidden-or-name"),
        ("+статус: отравлен (не скрыто)", "hidden-or-name"),
        ("+статус: отравлен (он не знает, что в роме яд)", "hidden-or-name"),
    ],
)
def test_a_doubtful_line_is_asked_about(game, line, cause):
    with pytest.raises(Refusal, match=cause):
        read_change(game, line, [ANNA])


@pytest.mark.parametrize("remark", ["пока скрыто", "знает только мастер", "игроку не говорить", "he doesn't know"])
def test_any_remark_that_only_says_so_hides_a_status(game, remark):
    [change] = read_change(game, f"+статус: отравлен ({remark})", [ANNA])
    assert (change.asset.name, change.asset.hidden) == ("отравлен", True)


def test_the_prose_around_change_lines_keeps_its_formatting(game):
    body = Text(text="Раз.\nстресс +1\nДва.", spans=(Span(kind="bold", start=15, end=18),))
    rest, changes = take_changes(game, Prose.of(body), [ANNA])
    assert (rest.body, len(changes)) == (Text(text="Раз.\nДва.", spans=(Span(kind="bold", start=5, end=8),)), 1)


def test_several_changes_on_a_line_are_each_read_and_a_hidden_one_stays_hidden(game):
    line = "Hero 2: +статусы: ранен, зол, +скрытый статус: отравлен; стресс +10, легаси +5"
    changes = read_change(game, line, [ANNA])
    assert {change.seat for change in changes} == {BORIS}
    assert [tuple(remark_for_gm(game, change).details.values()) for change in changes] == [
        *(("ранен", 0), ("зол", 0), ("отравлен", 1), ("+10",), ("+5",))
    ]


def test_changes_under_a_name_are_that_characters(game):
    rest, changes = take_changes(game, Prose.of(Text(text="Шторм.\nHero 2:\nстресс +10\n+статус: ранен")), [ANNA])
    assert (rest.words, [each.seat for each in changes]) == ("Шторм.", [BORIS, BORIS])


@pytest.mark.parametrize("text", ["-актив: старая лодка\n- Стой!", "- Стой!\n- стресс +5", "Итог:\nстресс +5"])
def test_a_change_beside_a_list_or_under_a_heading_is_taken(game, text):
    assert len(take_changes(game, Prose.of(Text(text=text)), [ANNA])[1]) == 1
