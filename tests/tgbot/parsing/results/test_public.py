"""Where the public text of a result starts, and where it ends."""

import pytest

from rules.core.basics.refusal import Refusal
from states.stored.prose import Part, Prose, Text
from tests.support.books import FATE, ISLAND
from tgbot.parsing.results.results import read_result


def read_island(prose):
    return ISLAND.split(prose).fields


def read_fate(prose):
    return FATE.split(prose).fields


in_both = pytest.mark.parametrize("read", [read_island, read_fate], ids=["island", "fate"])


def typed(*messages):
    return Prose(parts=tuple(Part(body=Text(text=each)) for each in messages))


def parts(read, *messages):
    return {field: prose.body.text for field, prose in read(typed(*messages)).items() if prose}


@in_both
@pytest.mark.parametrize("label", ["Всем: ", "ВСЕМ:\n", "**Всем:** ", "📣 Для всех: ", "Everyone: ", "To all: "])
def test_a_label_starts_the_public_text(read, label):
    assert parts(read, f"Тайна.\n{label}Дым.") == {"text": "Тайна.", "public": "Дым."}


@in_both
@pytest.mark.parametrize(
    "label",
    ["Всем без подписи:", "Всем (анонимно):", "Всем: без подписи:", "Всем: (без подписи)", "Everyone, unsigned:"],
)
def test_a_wish_for_no_signature_is_read_on_either_side_of_the_colon(read, label):
    assert parts(read, f"Тайна.\n{label} Дым.") == {"text": "Тайна.", "unsigned": "Дым."}


@in_both
@pytest.mark.parametrize(
    "line", ["Всем страшно.", "Всем — привет", "— Всем: стоять!", "«Всем: стоять!»", "Всем (кроме Анны): дым"]
)
def test_speech_and_provisos_publish_nothing(read, line):
    assert parts(read, f"Тайна.\n{line}") == {"text": f"Тайна.\n{line}"}


@in_both
@pytest.mark.parametrize(
    "public",
    ["Дым.\n\nИ огонь.", "Глашатай кричит: сбор!", "Дым.\nСбор в 19:00.", "Он сказал лично: нет.", "Дым.\nТолько дым."],
)
def test_ordinary_prose_does_not_end_the_public_text(read, public):
    assert parts(read, f"Тайна.\nВсем: {public}") == {"text": "Тайна.", "public": public}


@in_both
@pytest.mark.parametrize(
    "end",
    [
        *("\nЛично: ", "\nПоследствие: ", "\nТолько для тебя: ", "\nАнне: ", "\nЗаметка для себя:\n", "\nSecretly: "),
        *("\nВсем кроме Анны: ", "\nВсем (кроме Анны): ", "\n(лично) ", "\nПоследствие. ", "\nПоследствие — "),
        *(" Лично: ", " Последствие: ", " тайно: ", " (лично) "),
    ],
)
def test_whatever_looks_like_a_label_ends_the_public_text(read, end):
    found = parts(read, f"Всем: Дым.{end}Клад под дубом.")
    assert found.pop("public") == "Дым."
    assert "Клад под дубом." in "".join(found.values())


@in_both
def test_the_public_text_ends_with_its_message(read):
    assert parts(read, "Всем: Дым.", "Тайна.") == {"text": "Тайна.", "public": "Дым."}


@in_both
@pytest.mark.parametrize("blank", ["-", "нет"])
def test_a_public_text_that_is_left_blank_takes_nothing_from_below(read, blank):
    assert parts(read, f"Всем: {blank}\nТайна.") == {"text": "Тайна."}


@in_both
def test_a_photo_stays_private(read):
    found = read(Prose(parts=(Part(body=Text(text="Всем: Дым."), photo="map"),)))
    assert (len(found["text"].photos), len(found["public"].photos)) == (1, 0)


def test_a_public_text_cannot_be_both_signed_and_unsigned():
    with pytest.raises(Refusal, match="public-twice"):
        read_result(ISLAND, [typed("Всем: Дым.\nВсем без подписи: Огонь.")], 1)


@pytest.mark.parametrize("change", ["Всем: стресс +10", "Everyone: stress +10", "Всем:\n\nстресс +10"])
def test_a_change_for_everyone_starts_no_public_text(change):
    assert parts(read_island, f"{change}\nТайна.") == {"text": f"{change}\nТайна."}


@pytest.mark.parametrize("change", ["Всем: стресс +10", "стресс +10", "+скрытый статус: проклят"])
def test_a_change_line_ends_the_public_text(change):
    assert parts(read_island, f"Всем: Дым.\n{change}\nТайна.") == {"public": "Дым.", "text": f"{change}\nТайна."}
