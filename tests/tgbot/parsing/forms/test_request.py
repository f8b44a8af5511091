import pytest

from states.stored.prose import Span, Text
from tgbot.fate.parsing import forms as fate
from tgbot.island.parsing import forms as island

SEA = {"description": "Ночью выхожу в море.", "goal": "разведать корабль"}
TAVERN = {"rest": "", "description": "Пью в таверне."}
WOODS = {"description": "Иду в лес.", "goal": "найти воду"}


def actions(typed, reader=island.REQUEST):
    found, rest = [], Text(text=typed)
    while rest.text:
        action = reader.first_action(rest)
        found.append({field: value.text for field, value in action.fields.items()})
        rest = action.rest_of_paste
    return found


@pytest.mark.parametrize(
    "typed",
    [
        "Описание: Ночью выхожу в море.\nЦель: разведать корабль",
        "Ночью выхожу в море.\n\nЦЕЛЬ — разведать корабль\nАктивы: нет\nСтресс:",
        "Цель: разведать корабль\nНочью выхожу в море.",
        "Goal\nразведать корабль\n\nDescription\nНочью выхожу в море.",
        "[center]Заявка на ход 3[/center]\n[b]1.1. Действие:[/b] Ночью выхожу в море.\n"
        "[b]1.2. Цель: разведать корабль[/b]",
        "Томас Грей\nЦель: разведать корабль\nОписание: Ночью выхожу в море.",
        "[b]Ход 3[/b]\nЦель: разведать корабль\nНочью выхожу в море.",
        "Заявка Томаса\nНочью выхожу в море.\nЦель: разведать корабль",
        "Заявка Томаса\n\n**Действие №1**\nНочью выхожу в море.\n- Цель: разведать корабль\n---",
    ],
)
def test_one_action(typed):
    assert actions(typed) == [SEA]


def test_labels_on_one_line_a_list_below_its_label_and_a_note_of_two_paragraphs():
    typed = "Гребу.\nАктивы:\n- лодка\n- вёсла\nЦель: уплыть; Против: Борис\nстресс +20\nОфф: я в отъезде\n\nдо среды"
    assert actions(typed) == [
        {
            "description": "Гребу.",
            "assets": "- лодка\n- вёсла",
            "goal": "уплыть",
            "target": "Борис",
            "stress": "+20",
            "note": "я в отъезде\n\nдо среды",
        }
    ]


@pytest.mark.parametrize(
    ("typed", "second"),
    [
        ("Действие 1\n{sea}\n\nДействие 2: Отдых\nПью в таверне.", TAVERN),
        ("Действие 1\n{sea}\n\nДействие 2 (отдых)\nПью в таверне.", TAVERN),
        ("{sea}\nОтдых: Пью в таверне.", TAVERN),
        ("{sea}\n\n2) Отдых\nПью в таверне.", TAVERN),
        ("Первое действие:\n{sea}\nВторое действие:\nИду в лес.\nЦель: найти воду", WOODS),
        ("Action 1. {sea}\nAction 2. Иду в лес.\nЦель: найти воду", WOODS),
        ("{sea}\n\nДействие 2 — Иду в лес.\nЦель: найти воду", WOODS),
        ("{sea}\n\nИду в лес.\nЦель: найти воду", WOODS),
        ("Описание: {sea}\nОписание: Иду в лес.\nЦель: найти воду", WOODS),
        ("Цель: разведать корабль\nНочью выхожу в море.\n\nЦель: найти воду\nИду в лес.", WOODS),
    ],
)
def test_two_actions(typed, second):
    assert actions(typed.format(sea="Ночью выхожу в море.\nЦель: разведать корабль")) == [SEA, second]


@pytest.mark.parametrize(
    "typed",
    [
        "Томас знал: цель близка.\n- Цель оправдывает средства, - сказал он.",
        "— Цель — ничто, — сказал он.",
        "Цель — ничто, движение — всё.",
        "Цель — маяк на мысу.\nТуда он и шёл.",
        "Отдых — это святое.",
        "Действие 1 было удачным.\nСтресс нарастал.",
        "«Цель: убить», — гласила записка.",
        "Целью был корабль. Активы подождут.",
        "Цель",
        "Пишу письмо.\nP.S. Люблю.\n((вздыхает))",
    ],
)
def test_prose_that_mentions_a_label_stays_prose(typed):
    assert island.REQUEST.first_action(Text(text=typed)) is None


def test_a_minus_is_never_taken_for_a_separator():
    assert actions("Гребу.\nСтресс -20")[0]["stress"] == "-20"


def test_formatting_stays_on_its_words():
    body = Text(text="Цель: уплыть\nГребу тихо.", spans=(Span(kind="italic", start=19, end=23),))
    assert island.REQUEST.first_action(body).fields["description"].spans == (Span(kind="italic", start=6, end=10),)


@pytest.mark.parametrize(
    "typed",
    [
        "Идём в пески.\nЗадача: найти воду\nЦель: Исследовать\nИсполнители: Пролы\nТип: атака",
        "Действие: Атаковать\nИдём в пески.\nЦель: найти воду\nПодход: Пролы -1 + исследовать +2",
        "Description: Идём в пески.\nGoal: найти воду\nGoal: Explore\nExecutor: Proles\nAction type: Attack",
    ],
)
def test_in_fate_a_goal_is_an_approach_if_it_names_one_and_otherwise_the_aim(typed):
    assert actions(typed, fate.REQUEST) == [
        {"description": "Идём в пески.", "aim": "найти воду", "goal": "explore", "executor": "proles", "kind": "attack"}
    ]


@pytest.mark.parametrize("note", ["ООС: я предатель", "((OOC: я предатель))", "((я предатель))", "P.S. я предатель"])
def test_a_note_in_any_of_its_forms_never_joins_the_story(note):
    assert actions(f"Ночью выхожу в море.\nЦель: разведать корабль\n{note}") == [SEA | {"note": "я предатель"}]
    assert actions(f"{note}\n\nНочью выхожу в море.\nЦель: разведать корабль") == [SEA | {"note": "я предатель"}]


def test_a_sentence_above_the_labels_and_speech_below_them_are_story():
    [action] = actions("Томас крадётся.\nДействие: вскрыть замок\nЦель: ром\n- Стой, - крикнул часовой")
    assert action == {"description": "Томас крадётся.\n\nвскрыть замок\n\n- Стой, - крикнул часовой", "goal": "ром"}


def test_a_label_that_comes_again_with_no_prose_starts_no_action():
    typed = "Иду.\nАктив: лодка\nАктив: нож\nОтдых: нет\nСтресс: 20\nПротив: Борис\nСтресс: 30"
    assert actions(typed) == [{"description": "Иду.", "assets": "лодка\nнож", "stress": "30", "target": "Борис"}]


def test_prose_that_clings_to_the_first_action_stays_with_it():
    first, second = actions("Плыву.\nЦель: риф\nЕсли поймают, бегу.\n\nИду в лес.\nЦель: найти воду")
    assert (first["description"], second) == ("Плыву.\n\nЕсли поймают, бегу.", WOODS)


def test_a_label_with_a_colon_wins_over_a_sentence_about_the_same_field():
    story = "Вышла на берег.\nЗадача — не из лёгких.\nВзялась за вёсла."
    assert actions(f"{story}\n\nЦель: риф") == [{"description": story, "goal": "риф"}]


def test_a_lone_description_label_below_the_fields_starts_no_action():
    assert actions("Идём.\nЦель: лагерь\nДействие: штурм") == [{"description": "Идём.\n\nштурм", "goal": "лагерь"}]


def test_an_aside_runs_to_its_closing_brackets():
    [action] = actions("Гребу.\n((я без связи,\nи я предатель))\nПлыву.\nЦель: риф")
    assert (action["description"], action["note"]) == ("Гребу.\n\nПлыву.", "я без связи,\nи я предатель")


@pytest.mark.parametrize(
    "typed",
    [
        "Order one: {}\nOrder two: {}",
        "Приказ №1. {}\nПриказ №2. {}",
        "Первый приказ: {}\nВторой приказ: {}",
        "Action I\n{}\nAction II\n{}",
        "1. {}\n2. {}",
        "Мои действия:\n1) {}\n\n2) {}",
    ],
)
def test_actions_that_are_only_counted(typed):
    assert actions(typed.format("Рублю лес.", "Строю плот.")) == [
        {"description": "Рублю лес."},
        {"description": "Строю плот."},
    ]


def test_a_numbered_plan_within_a_story_or_under_one_goal_is_one_action():
    plan = "1. Рублю лес.\n2. Строю плот."
    assert island.REQUEST.first_action(Text(text=f"План прост.\n{plan}")) is None
    assert actions(f"{plan}\nЦель: уплыть") == [{"description": plan, "goal": "уплыть"}]


def test_a_heading_over_a_label_is_no_part_of_the_action_above():
    first, second = actions("Ловлю рыбу\nЦель: улов\n\nДействие 2\nОтдых\nСтрасть: карты")
    assert first == {"description": "Ловлю рыбу", "goal": "улов"}
    assert second["passion"] == "карты"
