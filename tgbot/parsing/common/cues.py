"""The kinds of word by which a GM steps out of the story. No one word decides anything: see `asides`."""

import re
from enum import StrEnum, auto
from functools import lru_cache

SIGNS = "[🙈🤫🤐🔒🔐📝]\ufe0f?"


class Cue(StrEnum):
    SIGN = auto()
    WITHHELD = auto()
    """Somebody does not know, or is not to be told."""
    TO_SELF = auto()
    TO_ONE = auto()
    """One reader is singled out."""
    SECRET = auto()
    NOTE = auto()
    GM = auto()
    MEMO = auto()
    """It may head a note, or a word to the players."""
    ME = auto()
    ONLY = auto()
    PLAYERS = auto()
    THEM = auto()
    TRUTH = auto()
    LATER = auto()
    OF_THIS = auto()
    """What is not known is what the text has just said."""
    TURNS = auto()
    """Time as the game counts it, and the story does not."""
    PLOTTING = auto()
    MEANWHILE = auto()
    MUSING = auto()
    YOU = auto()
    TABLE_TALK = auto()
    """It is said to the players, out of the game."""
    BOOKING = auto()
    """Something goes on a sheet or comes off it."""
    IF = auto()
    SUPPOSING = auto()


_KNOW = "знает|знают|знать|узна[её]т|узнают|вид[ия]т|видно|в курсе|подозрева[ею]т|догадыва[ею]тся"
_TELL = "говорить|говори|постить|палить|слать|(?:показыва|сообща|озвучива|раскрыва|отправля|чита)(?:ть|й|йте|ю)"
_NOT = "not|no way of|no idea|(?:do|does|can|must|should)n?'?t"
_WORDS = {
    Cue.WITHHELD: f"""(?<!никто )не (?:долж* |надо |нужно )?(?:{_KNOW}|{_TELL}|догада*|публик*|копир*|пробол*), не для,
        ни слова, не при всех, не в (?:чат|пост|общ*|группу), (?:знать|говорить) (?:рано|не надо|нельзя), эту строку,
        this line, (?:{_NOT}) (?:yet |get )?(?:know|knows|knowing|notice|learn|suspect|told),
        (?:can't|cannot) see, (?:{_NOT}) (?:need to know|find out), not for, not a word,
        (?:^do not|^don'?t|^never|others don'?t) (?:tell|show|reveal|post|send|publish|mention|share|read|let),
        keep (?:* )?(?:out of|from|back), unaware, unknown to, unbeknownst, перед отправкой, before (?:send|post)ing""",
    Cue.TO_SELF: """(?:для|само[мй]у?|сам|это|это я|напомн*|записать|зы|(?<=p\\.)s\\.) (?:себ[ея]|мне),
        (?:только|зы) для меня, для меня:, для (?:мастера|[гд]ма?|ведущего), не забыть, держать в уме,
        я не забыла?, на память, моих глаз,
        (?:ей|ему|им) (?:отдельно |потом )?(?:напишу|отпишу|скажу), туду, to-?do, n[t2]s, self note, for me:,
        for (?:the )?[gd]m, (?:to|for|future) (?:my)?self, (?:remind|future) me, so I remember, I don'?t forget,
        ^remember to, must remember, my (?:own )?(?:ref*|records?|notebook|notes|eyes)""",
    Cue.TO_ONE: """лично, отдельно, онли, в (?:личку|лс|приват), на ухо, на ушко, (?:теб[ея]|вам|вас) одн*, между нами,
        только (?:ты|теб[ея]), you alone, only you, для (?:* )?глаз, ^лс, pss+t, ^[pd]m (?:to|for), ^pm, (?<=/)w,
        whisper, (?:eyes|ears) (?:only|alone), (?:eyes|ears):, keep (?:it|this)(?: one)? (?:to yourself|quiet),
        between (?:you and me|us), in confidence, ш[её]потом(?= [^ ]+:), side message""",
    Cue.SECRET: """(?:скрыт|секретн|тайн|невидим|приватн|конфиденциальн|закулисн|закадров)(?:[ыо][йе]|ая|[оаыь])?,
        скрытно, секрет[уы]?, спойлер*, в ?тайне, втихую, дсп, закулисье, за ?(?:кадром|ширмой|кулисами), hidden, hide,
        secrets?, spoilers?, (?:secret|private|confidential)(?:ly)?, backstage, off-?(?:screen|stage),
        behind the (?:screen|scenes|curtain), off the record""",
    Cue.NOTE: """заметк*, пометк*, блокнот*, шпаргалк*, (?:мо*|my) (?:запис|архив|план|plan)*, (?:gm|dm)?notes?,
        scratch*pad, cheat sheet""",
    Cue.GM: "мастер(?:[аум]|ск*)?, [гд]м[аум]?, (?:со)?ведущ*, (?:[gd]m|keeper|mod|ref|referee)(?:'?s)?",
    Cue.MEMO: """примечани*, прим, напомина(?:лка|ние), памятка, черновик*, на будущее, на потом, планы?, иде[яи],
        задумка, задел, мысли, memo, nb, reminder, remember, draft, plans?, ideas?, prep, for later,
        ^next (?:turn|scene|time):, ^на след*[.]? ход:, по плану""",
    Cue.ME: "я, мне, меня, мо[йяёе], себ[ея], I(?:'ll|'m|'d)?, me, my, mine, myself, self",
    Cue.ONLY: "только, лишь, одному, одной, only, alone, just for",
    Cue.PLAYERS: "игрок*, players?, pcs?",
    Cue.THEM: "он, они, его, ему, их, им, (?:he|they)(?:'*)?, him, his, them, their",
    Cue.TRUTH: """на (?:самом )?деле, реальн*, настоящ*, по факту, правда, вр[её]т, лж[её]т, блеф*, обман*, подстав*,
        предат*, предад*, шпион, (?:убийца|killer)(?!:| [—–-]), spy, cultist,
        разгадка, фальшив*, поддельн*, forged, planted, actual(?:ly)?, real(?:ly)?,
        in (?:reality|fact), truth, lying, bluff*, fake, forgery, traitor, betray*, impostor, solution""",
    Cue.OF_THIS: "(?:этого|об этом)(?= (?:пока )?(?:не знает|узнает))",
    Cue.TURNS: """к * ходу, через (?:* )?ход*, на (?:след*|[0-9]*) ход[уе]?, next (?:scene|session|turn),
        (?:on|at|by) (?:turn |t)[0-9]+, in * (?:turns|posts|sessions)""",
    Cue.LATER: "потом, позже, пока, later, yet, for now, eventually, until, till, next time",
    Cue.PLOTTING: """сюжет*, арк[ауи], твист*, зацепк*, крюч*, нпс, раскро*, раскрыть, ввести, введу, придума(?:ть|ю),
        (?:s?he|they) (?:rolled|failed * (?:roll|check)), (?:он|она) (?:выкинул|выбросил)а? [0-9]+,
        ^если (?:не )?(?!будет|нет|хват|повез|стан)*[еёи]т(?= |\\W), (?:^|сама? )не *[аяие]ть(?=\\W*$),
        ^if(?= they), кидать против, (?:сюда )?вставить, insert * here,
        финал*, подкин*, решу, пусть, догадается, twist, foreshadow*, reveal*, arc, hook, hints?, finale, npcs?, bbeg,
        big bad, fudge, reskin, stat up, spring it, (?:let|have) (?:him|her|them), скажу, отпишу""",
    Cue.MEANWHILE: "тем временем, в это время, между тем, meanwhile, elsewhere",
    Cue.MUSING: """хм+, думаю, надо бы(?:ло)?, надо будет, посмотрим, hm+, thinking, I (?:should|might|want),
        (?:I |^)need to""",
    Cue.YOU: """ты, теб[яе], тобой, тво*, вы, ва[см]и?, ваш*, *[еёи]шь, *[аяе]ете, *[йьи]те(?:сь)?,
        you(?:rs?|rself|'*)?, ur?""",
    Cue.TABLE_TALK: """оос, оф+топ, вне игры, сор+и, извин*, прости*, спасибо, пожалуйста, жду, дедлайн, заявк*,
        your orders, ребят*, народ, всем, можно, апд, upd, ooc, edit(?:ed)?, sorry, please, pls, thanks, deadline, due,
        guys, folks, (?:nice|lovely|great) post,
        every(?:one|body), нивелир*, ослабить, negated, weakened, resisted""",
    Cue.BOOKING: """лист[ае]?, запи(?:ш|сыва|са[лнт])*, вычерк*, ставлю, двигаю, сбрасыва*, уд[вт][ао]*, переход*,
        переда[её]*, отда[её]*, отныне, открыта, больше нет?, sheet, list, mark, strike, cross, swap, doubl*, halv*,
        passes, unlock*, no longer, wiped""",
    Cue.IF: "если, if",
    Cue.SUPPOSING: "будет, would, could, might, *'d, wants?, offers?",
}
"""Each is a list of patterns, in which `*` stands for any letters, `^` opens a clause and `:` ends a label."""
_SHORTHAND = {", ": "|", "*": r"\w*", "'": "['’]", "^": r"(?<!\w )", ":|": r"(?=\W*$| ?[:\])—–-])|"}


def _pattern(words: str) -> str:
    pattern = " ".join(words.split())
    for short, long in _SHORTHAND.items():
        pattern = pattern.replace(short, long)
    return pattern


_ANY = re.compile(
    rf"(?P<{Cue.SIGN}>{SIGNS})|"
    rf"(?<![\w'’])(?=\w)(?:{'|'.join(f'(?P<{c}>{_pattern(w)})' for c, w in _WORDS.items())})(?!\w)",
    re.I,
)
_LITTLE = _pattern(
    """[авикс], н[аоу], по, для, от, об?, эт*, так, же, ещ[её], зы, она, ей, вид*, зна*, личн*, инфо*, часть, убрать,
        [aps], ps, to, for, from, of, in, by, is, it, the, this, that, do, she, just, own, sees?, knows?, eyes, info*,
        aside, part"""
)
_ONLY_LITTLE = re.compile(rf"(?:\W|\b(?:{_LITTLE})\b)*+", re.I)
_ITS_SUBJECT = re.compile(
    r"(?<=\w) (?:(?i:от|from|про|об?|по|about|on|re|for next|на (?:след\w*|ход)) [^:]*$|[A-ZА-Я][a-zа-я]+)"
)


@lru_cache(256)
def cues_in(text: str) -> frozenset[Cue]:
    return frozenset(Cue(str(each.lastgroup)) for each in _ANY.finditer(text))


def has_only_cues(label: str) -> bool:
    """Whether it has nothing else but little words, names and what it is about: «Заметка для себя про капитана»."""
    return bool(_ONLY_LITTLE.fullmatch(_ANY.sub(" ", _ITS_SUBJECT.sub("", label))))
