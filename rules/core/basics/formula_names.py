"""What a formula may name besides figures: the turn, the length of a list, a choice, a sum, an opponent's figure.

Each is one more name, with a value among the others. It is spelt in the language of the name that it is made from.
"""

import re

TURN = ("Ход", "Turn")
PLACES_OWNED = ("Места", "Places")
BUILT_IN = (*TURN, "число(Места)", "count(Places)")
_OPPONENTS = re.compile(r"(.+) противника|the target's (.+)")


def count_of(name: str) -> str:
    return f"{'число' if is_russian(name) else 'count'}({name})"


def sum_of(name: str) -> str:
    return f"{'сумма' if is_russian(name) else 'sum'}({name})"


def choice_is(name: str, option: str, so: bool = True) -> str:
    return f"{name} {'=' if so else '≠'} {option}"


def opponents(name: str) -> str:
    return f"{name} противника" if is_russian(name) else f"the target's {name}"


def spellings_of(name: str) -> list[str]:
    """The name, and the other ways in which people write it."""
    if found := _OPPONENTS.fullmatch(name):
        own = found[1] or found[2]
        after = (f"{own} {whose}" for whose in ("противника", "цели", "врага", "соперника"))
        before = (f"{the}{who}'s {own}" for the in ("the ", "") for who in ("target", "opponent", "enemy"))
        counted = re.fullmatch(r"(\w+)\((.+)\)", own)
        inside = (f"{counted[1]}({each})" for each in spellings_of(opponents(counted[2]))) if counted else ()
        return [*after, *before, *inside]
    if found := re.fullmatch(r"(.+) ([=≠]) (.+)", name):
        links = ("= ", "is ", "это ", "— ", "") if found[2] == "=" else ("≠ ", "is not ", "не ")
        return [f"{found[1]} {link}{found[3]}" for link in links]
    return [name]


def is_russian(text: str) -> bool:
    return bool(re.search("[а-яёА-ЯЁ]", text))
