from datetime import timedelta

import pytest

from rules.core.refusal import Refusal
from tgbot.typed.duration import read_duration


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("15s", 15),
        ("120с", 120),
        ("90 мин.", 5400),
        ("48H", 48 * 3600),
        ("1,5 часа", 5400),
        ("через час", 3600),
        ("2д", 2 * 86400),
        ("1d 12h", 36 * 3600),
        ("1д12ч", 36 * 3600),
        ("in 3 days", 3 * 86400),
        ("неделя", 7 * 86400),
    ],
)
def test_a_duration(typed, seconds):
    assert read_duration(typed) == timedelta(seconds=seconds)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("48", "duration-unit"),
        ("9s", "deadline-range"),
        ("999999999 weeks", "deadline-range"),
        *((typed, "duration-unread") for typed in ("", "-2d", "21:00", "завтра", "2 месяца", "2d 5", "с", "1h" * 99)),
    ],
)
def test_anything_else_is_asked_about_and_never_guessed(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_duration(typed)
