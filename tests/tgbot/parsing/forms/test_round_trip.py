"""What the bot shows of a sheet can be pasted back."""

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.kernel.views import table_view
from rules.fate.reports.views import colony_view
from rules.fate.state.colony import Colony, Technology
from rules.fate.state.ratings import RATINGS
from rules.island.sheets.views import sheet_view
from rules.island.state.sheet import Asset, Character, Passion
from states.stored.prose import Part, Prose, Text
from tests.support.fakes import START
from tests.support.fate import FateBench
from tests.support.rules import IslandBench
from tgbot.fate.colonies.lines import colony_lines
from tgbot.fate.parsing.colony import read_colony, read_phrases
from tgbot.fate.parsing.technologies import read_technologies
from tgbot.island.parsing.forms import read_assets, read_sheet
from tgbot.island.sheets.sheet import sheet_lines
from tgbot.parsing.common.fields import whole_number
from tgbot.text.layout import lay_out
from tgbot.text.markup import visible
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui.screens import ScreenContext

words = st.sampled_from(
    ["ром", "Томас", "ёж", "O'Neil", "Санта-Роса", "цель", "имя", "<тег>", "<i>", "</b>", "&", "🎲x", "name"]
)
phrases = st.lists(words, min_size=1, max_size=4).map(" ".join).filter(lambda text: text[0].isalpha())
stories = st.lists(phrases | st.sampled_from(["— Куда?", "Отец сказал: уходи.", "Имя: вот всё."]), max_size=4)
holdings = st.lists(st.builds(Asset, name=phrases, value=st.none() | st.integers(1, 100), status=st.booleans()))


def shown(game, language, draw, texts):
    r = ScreenContext(wording(language), table_view(game), None, {}, {}, "bot", START)
    messages, _ = lay_out(r.card(*draw(r)), {key: Prose.of(Text(text=text)) for key, text in texts.items()})
    return Text(text=visible("\n".join(messages)))


@settings(max_examples=60)
@given(st.sampled_from(LANGUAGES), phrases, phrases, holdings, phrases, stories)
def test_a_sheet_survives_being_shown_and_pasted_back(language, name, passion, assets, ambition, story):
    game, texts = IslandBench(players=()).game, {"ambition": ambition, "backstory": "\n".join(["Жил.", *story])}
    sheet = Character(name=name, passions=[Passion(name=passion)], ambition="ambition", backstory="backstory", reward=5)
    form = read_sheet(shown(game, language, lambda r: sheet_lines(r, sheet_view(game, 1, sheet, assets)), texts))

    fields = form.values | {"backstory": form.backstory}
    assert {field: fields[field].text for field in ("name", "passion", *texts)} == texts | {
        "name": name,
        "passion": passion,
    }
    for field, status in (("assets", False), ("statuses", True)):
        read = read_assets(Part(body=form.values.get(field, Text())), status)
        assert read == [asset for asset in assets if asset.status == status]


FATE = FateBench().game


@settings(max_examples=60)
@given(
    st.sampled_from(LANGUAGES),
    st.lists(phrases, min_size=3, max_size=3),
    st.lists(phrases | st.just("Шахтёры, вдовы"), min_size=1, max_size=3),
    st.lists(st.integers(-2, 5), min_size=9, max_size=9),
    st.lists(st.builds(Technology, name=phrases, rating=st.sampled_from(RATINGS), text=phrases), max_size=3),
)
def test_a_colony_survives_being_shown_and_pasted_back(language, names, aspects, figures, technologies):
    lines = dict(zip(("name", "captain", "home"), names, strict=True))
    colony = Colony(
        **lines, aspects=aspects, ratings=dict(zip(RATINGS, figures, strict=True)), technologies=technologies
    )
    form = read_colony(shown(FATE, language, lambda r: colony_lines(r, colony_view(FATE, 9, colony), []), {}))

    assert {field: form.values[field].text for field in lines} == lines
    assert read_phrases(Part(body=form.values["aspects"])) == aspects
    assert [whole_number(form.values[f"ratings.{place}"].text) for place in range(9)] == figures
    assert read_technologies(Part(body=form.values.get("technologies", Text()))) == technologies
