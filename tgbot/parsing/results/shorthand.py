"""A GM's shorthand for a change, spelt out: `stab -1`, "halve the army", «Орда платит Союзу 40 казны».

This is guesswork, so what comes of it is only ever offered or previewed.
"""

import re
from difflib import get_close_matches

from tgbot.parsing.common.markup import comparable
from tgbot.parsing.common.money import MONEY, is_a_coin
from tgbot.parsing.common.number_words import with_digits
from tgbot.parsing.common.turns import LASTING, ONE_TURN, TIME_FIRST, lasting_as_typed, turns_in
from tgbot.parsing.common.vocabulary import Line, Vocabulary

_SHARES = {
    "= 0": r"обнул\w+|в ноль|до нуля|to zero|wiped|resets?",
    "× 2": r"удв[ао]\w+|doubl\w+",
    "-50%": r"halve[sd]?|(?:half|половин\w)(?=.*(?:gone|lost|пропа|сгор))|(?:los\w+|теря\w+|снима\w+|"
    r"пропал\w*) (?:half|половин\w)",
}
_HANDS_OVER = re.compile(
    r"pa(?:ys?|id)|gives?|gave|sends?|transfers?|перев[её]\w+|\w*пла[тч]\w+|(?:от|пере)?да(?:[её]т|ют|л\w?|й|ть)|\W+",
    re.I,
)
_FORMS = {
    r"(?P<a>W)(?P<verb>[wv>])t?(?P<b>W):?(?P<x>9)[bp]?(?P<n>C)": "{a}: {n} -{x}, {b}: {n} +{x}",
    r"(?P<a>W)(?P<verb>[wv])(?P<x>9)[bp]?(?P<n>C)[tb]?(?P<b>W)": "{a}: {n} -{x}, {b}: {n} +{x}",
    r"^(?P<verb>[wv])(?P<x>9)(?P<n>C)t?(?P<b>W)": "{own}{b}: {n} +{x}",
    r"^(?P<verb>[wv])(?P<b>W)(?P<x>9)(?P<n>C)": "{own}{b}: {n} +{x}",
    r"^(?P<b>W(?:,W)+):?(?P<x>[-+]9)b?(?P<n>C)e(?!\w)": "{b}: {n} {x}",
    r"^(?P<n>L)(?P<x>w{1,3})$": "+{n}: {x}",
    r"^\+?(?P<x>9)(?P<n>C)e(?!\w)": "all: {n} +{x}",
    r"(?P<x>9)[wp]{0,2}v(?=w?C)w?(?P<n>C)(?=[,!]|$)": "{n} -{x}",
}
"""By a line's shape. `a` gives `x` of the figure `n` to `b`, or the text's `own` character does."""
_ABOUT_ONE = {
    r"(?:take(?: away)?|remove|deduct) (?P<what>.+) from (?P<who>.+)": "-",
    r"(?:взять|снять|списать|отнять|забрать|убрать) [ус] (?P<who>\D+?) (?P<what>(?:[0-9].*|\w+))": "-",
    r"(?:у )?(?P<who>\D+?):? (?:отнять|забрать|убрать|снять) (?P<what>[^\W\d]+)": "-",
    r"(?:give|дать|дай|выдать) (?P<who>\D+?) (?P<what>(?:an? )?[^\W\d]+)": "+",
    r"(?P<who>\D+?):? (?:gets|gains|получает|дать) (?P<what>(?:an? )?[^\W\d]+)": "+",
    r"(?:у )?(?P<who>\D+?):? (?:теперь|осталось|now has|has now) (?P<what>[0-9].*)": "= ",
}
"""Whole lines that say `what` comes to one sheet, or goes from it, or is there now. With no number, it is one."""
_BUT_LAST = re.compile(r"(?i)^(всем|everyone|all):? (.+?),? ((?:кроме|except|but) [^\W\d][\w ,]*?)\.?$")
_NEXT_TURN = re.compile(
    r"(.*[-+−][0-9].*?) (?:next turn(?: only)?|в следующем ходу|в следующий ход|через ход)\.?", re.I
)
_FOR_ONE_TURN = re.compile(rf"(.*[-+−][0-9].*?) (?:{ONE_TURN.pattern.removeprefix('(?i)')})\.?", re.I)
_GRANT = re.compile(r"(?i)(?:^|(?<=: ))(?:give|grant|(?:вы)?да(?:ть|й|ю))(?: (?:him|her|them|ему|ей|им))? ")
_HEALTH = re.compile("hp|health|hit points|life|хп|хиты|здоровье|жизни|оз", re.I)
_WOUNDS = {
    r"(?:takes? |получа\w+ |^)([0-9]+) (?:\w+ )?(?:damage|dmg|урона)": "-",
    r"(?:heals?|лечит(?:ся|шь)|восстанавлива\w+) ([0-9]+)(?![0-9]| [^\W\d])": "+",
}


def spelt_out(vocabulary: Vocabulary, typed: str) -> str:
    """Its time, if it has one, goes last. A share for some turns is of the figure as it is, and is given back."""
    typed = TIME_FIRST.sub(_with_time_last, with_digits(typed))
    typed = _BUT_LAST.sub(r"\1 \3: \2", typed)
    if once := _FOR_ONE_TURN.fullmatch(typed):
        return f"{once[1]} {lasting_as_typed(once[1], 1, temporary=not re.search('next|следующ', typed))}"
    if later := _NEXT_TURN.fullmatch(typed):
        return f"{later[1]} {lasting_as_typed(later[1], 1, each_turn=True)}"
    time = LASTING.search(typed)
    what = typed[: time.start()] if time and time.end() == len(typed) else ""
    if time and not re.search("[0-9]", what) and (change := _spelt_out(vocabulary, what)) != what:
        return f"{change} {lasting_as_typed(change, turns_in(time['turns']), temporary=True)}"
    return _spelt_out(vocabulary, typed)


def _with_time_last(said: re.Match[str]) -> str:
    return f"{said['change']} {lasting_as_typed(said['change'], turns_in(said['turns']))}"


def _spelt_out(vocabulary: Vocabulary, typed: str) -> str:
    for health in [each.name for each in vocabulary.nouns if each.kind == "C" and _HEALTH.fullmatch(each.name)][:1]:
        for form, sign in _WOUNDS.items():
            typed = re.sub(rf"(?i)\b{form}\b", rf"{health} {sign}\1", typed)
    for form, plain in _ABOUT_ONE.items():
        if (said := re.fullmatch(form, typed.rstrip("."), re.I)) and vocabulary.read(said["who"]).shape == "W":
            what = vocabulary.read(re.sub("(?i)^an? ", "", said["what"]))
            if what.shape in ("C", "9C") and (what.shape == "9C" or "=" not in plain):
                amount = what.words(0, 1) if what.shape == "9C" else "1"
                return f"{said['who']}: {what.tokens[-1].nouns[0].name} {plain}{amount}"
    line = vocabulary.read(_with_whole_names(vocabulary, vocabulary.read(typed)))
    if line.shape.count("C") == 1 and "9" not in line.shape:
        name = line.tokens[line.shape.index("C")]
        for change in (change for change, words in _SHARES.items() if re.search(rf"(?i)\b(?:{words})\b", line.text)):
            owner = "".join(f"{line.text[each.start : each.end]}: " for each in line.tokens if each.seats)
            return f"{owner}{name.nouns[0].name} {change}"
    one = vocabulary.read(_GRANT.sub("+", re.sub("(?i) an? ", " ", line.text)))  # "Gains a market."
    if (thing := re.fullmatch("(W:)?([-+uv])(9)?(C),?", one.shape)) and (one.text != line.text or not thing[3]):
        noun, count = one.tokens[thing.start(4)].nouns[0], one.words(*thing.span(3)) or "1"
        if noun.is_trait or thing[3]:
            return f"{one.words(*thing.span(1))} {noun.name} {'+' if thing[2] in '+u' else '-'}{count}".strip()
    for form, plain in _FORMS.items():
        if found := re.search(form, line.shape):
            parts = {name: line.words(*found.span(name)) for name in found.groupdict()}
            if _HANDS_OVER.fullmatch(parts.get("verb", "pay")):
                is_grant = re.fullmatch("(?i)give|дай|дать", parts.get("verb", ""))
                parts["own"] = "" if is_grant else f"{parts['n']} -{parts['x']}, "
                start, end = line.tokens[found.start()].start, line.tokens[found.end() - 1].end
                return line.text[:start] + plain.format(**parts) + line.text[end:]
    return line.text


def _with_whole_names(vocabulary: Vocabulary, line: Line) -> str:
    """Beside a signed number, a word that begins one figure's name, is nearly it, or is its currency."""
    names = {comparable(each.name): each.name for each in vocabulary.nouns if each.kind == "C"}
    text = line.text
    for found in reversed(list(re.finditer(r"(w,?)(?=:?[-+]9)|(?<=[-+]9)(w)(?![wC])", line.shape))):
        first, last = line.tokens[found.start()], line.tokens[found.end() - 1]
        word, glued = comparable(text[first.start : first.end]), text[first.start - 1 : first.start].isdigit()
        begun = [each for each in names if each.startswith(word[:4]) and (glued or len(word) > 2)]
        fits = {names[each] for each in (begun if len(word) < 6 else ()) or get_close_matches(word, names, 2, 0.8)}
        fits = fits or {each for each in names.values() if MONEY.search(each) and is_a_coin(word, each)}
        if len(fits) == 1 and text[first.end : last.end] in ("", "."):
            text = f"{text[: first.start]}{' ' * glued}{fits.pop()}{text[last.end :]}"
    return text
