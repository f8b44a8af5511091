"""When a sentence says that its changes are made: on a condition, by chance, on one turn or from some turn on."""

import re
from typing import NamedTuple

from rules.core.basics.formula_names import TURN
from tgbot.own.likely.conditions import condition_in
from tgbot.own.likely.names import Names
from tgbot.own.likely.unclear import Doubt, Unclear
from tgbot.own.likely.verbs import has_a_verb
from tgbot.parsing.common.markup import DASHES
from tgbot.text.wording import Wording

_IF_FIRST = re.compile(
    r"(?i)(?:(?:if|when(?:ever)?|while|should|once(?= \D+ (?:is|are|hits|reaches) )|"
    r"если|коли|когда|пока) (?P<when>.+?)"
    r"(?:[,:]| то | then | (?=(?:you|u|they|it) (?!ha[sv]|own|run|is)))|"
    r"(?:anyone|anybody|whoever|(?:any?|a|every|each) \w+|everyone|\w+s) "
    r"(?:with|holding|holds|has|owning|(?:who|that) (?:ha(?:s|ve)|holds?|owns?)) "
    r"(?P<holding>no \w+|[^0-9]*[0-9]+(?: (?!loses?|gets?|gains?|pays?|receives?)\w+)?),? |"
    r"при (?P<at>.+?[0-9]+(?: и \w+е)?|отрицательн\w+ \w+)|(?P<asked>[^?:]+)\?|at (?P<zero>0 \w+)|"
    rf"(?P<label>[^:=]+?)(?::| =| ?-?>(?! ?[0-9])| →| [{DASHES}] ))(?P<changes>.+)"
)
_IF_LAST = re.compile(r"(?i)(?P<changes>.+?),? \(?(?:if|when|while|если|когда|пока) (?P<when>.+?)\)?")
_A_CHANCE = re.compile(
    r"(?i)(?:(?P<title>[^:0-9]{1,40}: ))?(?:(?:there is |with )?(?:an? )?(?P<before>[0-9]+)% (?:chance|шанс)|"
    r"с (?:шансом|вероятностью) (?P<after>[0-9]+)%)(?P<changes>.+)"
)
_SINCE = re.compile(
    r"(?i)(?:(?:starting )?from turn (?P<after>[0-9]+)(?: on)?|(?:начиная )?со? (?P<before>[0-9]+)(?:-?го)? хода)"
    r"(?P<changes>.+)"
)
_ON_A_TURN = re.compile(
    r"(?i)\b(?:on|in|at(?: the (?:start|beginning) of)?) turn ([0-9]+)\b[,:]?|"
    r"\b(?:на|в) ([0-9]+)(?:-?[мй])? ходу\b[,:]?"
)
_REACHES = re.compile(
    r"(?i)^(?!.*(?:turn|ход))(?:when|once|если|когда|как только) .*\b(?:hits|reach|дости|дойд)\w* (?:до )?[1-9]"
)
"""It may be a single event, or a state that lasts."""
_TO_HOLDERS = re.compile(
    r"(?i)(?P<changes>.*[0-9].*?),? (?:\w+(?:[ая]м|ем),? (?:у (?:кого|которых) (?:есть )?|с (?!кажд))|"
    r"(?:to|for) (?:\w+ ){1,2}(?:with|(?:who|that) (?:ha(?:s|ve)|owns?)) (?:an? )?)(?P<when>[^\W\d][^0-9,:]*)"
)
""""+5 fame to cities with a temple" is for having one, and not for each."""
_OR_MORE = re.compile(r"(?i)([0-9]+) or (?:(more)|fewer|less) (?!,)(?=(?!you|they|then|lose|ge|gain|rec|pay)\w)")


class Occasion(NamedTuple):
    when: str
    """As a rule begins, or ""."""
    changes: str
    """The rest of the sentence."""
    is_an_event: bool


def occasion_in(text: str, line: str, names: Names, t: Wording) -> Occasion:
    """The `text` is this `line` without the words for how often it applies."""
    text = _OR_MORE.sub(lambda said: f"at {'least' if said[2] else 'most'} {said[1]} ", text)
    text = _TO_HOLDERS.sub(lambda to: f"{to['changes']} if {_having(to['when'])}", text)
    said = _IF_FIRST.fullmatch(text)
    if not said or (said["label"] and not _is_a_condition(said["label"], names)):
        said = _IF_LAST.fullmatch(text) or said
    when, parts = "", said.groupdict() if said else {}
    is_conditional = parts and (not parts.get("label") or _is_a_condition(parts["label"], names))
    if parts and not parts.get("label") and (_A_CHANCE.match(text) or _SINCE.match(text) or _ON_A_TURN.search(text)):
        raise Unclear
    if chance := _A_CHANCE.fullmatch(text):
        when, text = f"{chance['before'] or chance['after']}% {t.plain('own-word.odds')}: ", chance["changes"]
        text = (chance["title"] or "") + text
    elif since := _SINCE.fullmatch(text):
        turn = TURN[t.language == "en"]
        when, text = f"{t.plain('own-word.if')} {turn} ≥ {since['before'] or since['after']}: ", since["changes"]
    elif once := _ON_A_TURN.search(text):
        when = f"{t.plain('own-word.if')} {TURN[t.language == 'en']} = {once[1] or once[2]}: "
        before, after = text.split(once[0], 1)
        text = before.rpartition(": ")[2] + after
    elif is_conditional:
        text, asked = parts.pop("changes"), next(filter(None, parts.values()))
        when = f"{t.plain('own-word.if')} {condition_in('at ' * bool(parts.get('zero')) + asked, names)}: "
        if _REACHES.search(line):
            when = when.replace("≥", names.leaning.either(Doubt.THRESHOLD, "≥", "="))
        tested = next((each.nouns[0].name for each in names.vocabulary.read(asked).tokens if each.nouns), "")
        text = re.sub(r"(?i)(?<=% )(?:of (?:it|them)|от (?:не[ёе]|него|них))\b", tested, text)
        text = re.sub(r"(?i)^(?:must )?pays? ", "loses ", text) if parts.get("holding") else text
    elif _REACHES.search(line):
        raise Unclear
    return Occasion(when, text, bool(chance or _ON_A_TURN.search(line)))


def _having(thing: str) -> str:
    return thing if re.match("(?i)no |нет ", thing) else f"has {thing}"


def _is_a_condition(label: str, names: Names) -> bool:
    """ "No food: …" is, while "Oil wells: …" and «Содержание армии — …» say what the change is for."""
    line = names.vocabulary.read(label)
    return "C" in line.shape and not (
        line.shape in ("C", "Cu", "Cv") or (line.shape in ("wC", "Cw") and has_a_verb(line.text))
    )
