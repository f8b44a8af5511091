"""What a screen is drawn with, and the screens that each rule set supplies."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar, overload

from markupsafe import Markup

from rules.core.basics import SeatId, Token, UserId
from rules.core.basics.model import Chore
from rules.core.kernel import RuleSet, SeatView
from rules.core.kernel.ruleset import none_of_them, nothing
from rules.core.kernel.views import TableView
from rules.core.state import Game, Stage, Wait
from states.queues.outbox import Picture
from states.stored.prose import Prose
from tgbot.parsing.results.books import Books
from tgbot.text.screen import Block, Button, Row, Screen
from tgbot.text.wording import Wording
from tgbot.ui.buttons import Press, Style, button, final, link
from tgbot.ui.notice import Notice
from tgbot.ui.verbs import AnyVerb, Verb

G = TypeVar("G", bound=Game)
V = TypeVar("V")
A = TypeVar("A")
D = TypeVar("D")
C = TypeVar("C")


@dataclass(frozen=True)
class ScreenContext:
    """Knows only what is public about the game. Anything private comes to a screen as a view or an event."""

    t: Wording
    table: TableView
    rule_set: RuleSetUI[Any]
    on_desk: Mapping[int, Callable[[ScreenContext, Any], DeskPart]]
    on_home: Mapping[int, Callable[[ScreenContext, SeatView], Row]]
    bot_name: str
    now: datetime
    away: bool = False
    """Whether the player who is being told of an event is away."""
    open_waits: frozenset[Token] | None = None
    """What that player still owes once the command is done. None on any other screen."""
    reader: UserId | None = None
    """Who is being told of an event in private."""

    @property
    def rules(self) -> RuleSet[Any]:
        return self.rule_set.rules

    def card(self, *blocks: Block, rows: Sequence[Row] = (), picture: Picture | None = None) -> Screen:
        """The same people play in several games, so every card names its game and turn."""
        heading = self.t("heading", title=self.table.title, turn=self.table.turn)
        return Screen([heading, *blocks], rows, self.table.id, picture)

    def press(self, verb: AnyVerb, subject: str | int = "", version: str = "", value: str | int = "") -> Press:
        return Press(verb=verb, game=self.table.id, subject=str(subject), version=version, value=str(value))

    @overload
    def button(self, key: AnyVerb, press: None = None, style: Style = None, /, **arguments: str | int) -> Button: ...
    @overload
    def button(self, key: str, press: Press, style: Style = None, /, **arguments: str | int) -> Button: ...
    def button(self, key: str, press: Press | None = None, style: Style = None, /, **arguments: str | int) -> Button:
        """Labelled "btn-<key>". With no `press`, the key is also the verb. A green or a red one is final."""
        made = button(self.t.plain(f"btn-{key}", **arguments), press or Press(verb=key, game=self.table.id), style)
        return final(made) if style in ("success", "danger") else made

    @property
    def goal_label(self) -> Markup:
        return self.t(self.rule_set.actions.goal_label)

    def link(self, key: str) -> Button:
        """Opens the private chat at this game: its desk for a GM, and a seat for anyone else."""
        return link(self.t.plain(f"btn-{key}"), f"https://t.me/{self.bot_name}?start={self.table.id}")

    def stage(self, place: str, stage: str, **arguments: int) -> Markup:
        """Worded "<place>-<stage>". Where nothing is ruled on, a filed action waits only for the phase to close."""
        unruled = stage == Stage.FILED and not self.table.has_rulings
        return self.t(f"{place}-{'awaits-close' if unruled else stage}", **arguments)

    def time(self, moment: datetime) -> Markup:
        return self.t.time(moment, self.table.zone)

    def asks(self, wait: Wait | None) -> bool:
        """Whether to prompt for an answer. An absence or a standing order may have given it in the same moment."""
        return wait is not None and (self.open_waits is None or wait.id in self.open_waits)

    def due(self, moment: datetime) -> Markup:
        """When a timer runs out, which nobody knows while the game is paused."""
        return self.t("due-after-pause") if self.table.paused else self.time(moment)


class DeskPart(NamedTuple):
    """What one feature has on the GM's desk."""

    lines: Sequence[Block] = ()
    rows: Sequence[Row] = ()
    comes_first: bool = False
    """Whether the game cannot go on before it, so that the desk shows little else."""


class RulingParts(NamedTuple):
    """The middle of a ruling card."""

    sheet: Sequence[Block]
    """For reference. It goes at the top, furthest from the buttons."""
    terms: Sequence[Block]
    """What the ruling turns on."""
    question: Markup
    """At most two lines of a phone."""
    choices: Sequence[Row]
    """At most five rows."""


@dataclass(frozen=True)
class BatchEntry:
    """What the batch document says of an action, besides its prose."""

    plan: Sequence[Block]
    verdict: Sequence[Block]
    """The ruling and the roll."""
    sheet: Sequence[Block]
    labels: Mapping[str, str]
    """The parts of a result that are due, by the names that `Books.split` gives them."""


def _never_asked(*_: object) -> NoReturn:
    raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class PlayerScreens(Generic[V]):
    """Each is drawn from `V`, the rule set's view for one seat, and never from the game."""

    sheet: Callable[[ScreenContext, V], Screen]
    world: Callable[[ScreenContext, V, str], Screen]
    """The string is the page."""
    wait_card: Callable[[ScreenContext, V, Wait], Notice] = _never_asked
    """The card on which a player answers one of the rule set's own waits."""
    wait_subject: Callable[[V, Wait], object] = lambda view, _: view
    """The part of the view that a wait's card is drawn from. While it stays the same, the card is not looked at."""
    other_live_cards: Callable[[ScreenContext, V], list[Notice]] | None = None
    """Cards that have working buttons and no wait. Like a wait's, each is redrawn when it changes."""
    verb_for: Callable[[V, Prose], AnyVerb | None] = nothing
    """The rule set's own dialog that a player's stray text is plainly meant for. Its button is "btn-as-<verb>"."""
    number_verbs: Mapping[str, AnyVerb] = field(default_factory=dict)
    """The dialog that takes a number typed under a wait's card, by the wait's kind."""
    reminder_verbs: Mapping[str, AnyVerb] = field(default_factory=dict)
    """The button that comes with a reminder, by the reminder's code."""


@dataclass(frozen=True, kw_only=True)
class GmScreens(Generic[G]):
    sheet: Callable[[ScreenContext, G, SeatId], Screen]
    world: Callable[[ScreenContext, G, str], Screen]
    application_card: Callable[[ScreenContext, G, SeatId], Screen]
    briefing: Callable[[ScreenContext, G], tuple[list[Block], list[Button | None]]] = lambda *_: ([], [])
    """What the GM should have before them, and can prepare, while writing the opening post."""
    batch_notes: Callable[[ScreenContext, G], list[Block]] = none_of_them
    """What players have done in this turn besides their actions."""
    npc_names: Callable[[G], list[str]] = none_of_them
    chore_button: Callable[[ScreenContext, G, Chore], Button] = _never_asked


@dataclass(frozen=True, kw_only=True)
class SetupScreens(Generic[G]):
    """The rules themselves: showing them, and the parts that the GM writes."""

    reference: Callable[[ScreenContext, G], list[Block]]
    """The rules in brief, with this game's own numbers. The group may read it."""
    written: Callable[[Wording, G], list[Block]] = none_of_them
    """All that the GM has written of them, secrets included, where that is more than some extra figures."""
    rules_button: Callable[[ScreenContext], Button] = lambda ui: ui.button(Verb.EXTRA_FIGURES)
    """The way from the settings to the part of the rules that the GM writes."""
    verb_for: Callable[[G, Prose], AnyVerb | None] = nothing
    """The rule set's own dialog that a GM's stray text is plainly meant for. Its button is "btn-as-<verb>"."""


@dataclass(frozen=True, kw_only=True)
class ActionScreens(Generic[G, A, D]):
    """An action `A` as the GM sees it. `D` is the draft of the rule set's result dialog."""

    goal_label: str = "label-goal"
    ruling: Callable[[ScreenContext, G, A], RulingParts]
    ruling_options: Callable[[ScreenContext, G, A], list[Row]]
    """The rule set's own rare choices for a ruling."""
    ruling_line: Callable[[ScreenContext, G, A], Markup]
    """A drafted ruling, in a few words."""
    number_asked: Callable[[ScreenContext, G, A], Press | None] = nothing
    """What takes a number that is typed under the ruling card, if the card asks for one."""
    extras: Callable[[ScreenContext, G, A], list[Row]] = none_of_them
    """Its own rare choices for a result."""
    may_publish: Callable[[A], bool] = lambda _: True
    result_lines: Callable[[ScreenContext, G, A], list[Block]]
    """A roll and its drafted result, in brief."""
    batch_entry: Callable[[ScreenContext, G, A], BatchEntry]
    result_as_typed: Callable[[ScreenContext, G, D], Prose]
    """A draft as one text, which the dialog's first step would read the same."""


@dataclass(frozen=True, kw_only=True)
class ChangeScreens(Generic[G, C]):
    """Changes `C` that are yet to be made, as the GM sees them."""

    line: Callable[[ScreenContext, G, C], Markup]
    warnings: Callable[[ScreenContext, G, Sequence[C]], list[Block]] = none_of_them
    """What they would bring about, or fail to, that their own lines do not show."""


@dataclass(frozen=True, kw_only=True)
class RuleSetUI(Generic[G]):
    rules: RuleSet[G]
    books: type[Books[G]]
    painters: Mapping[str, Callable[[str], bytes]] = field(default_factory=dict)
    player: PlayerScreens[Any]
    gm: GmScreens[G]
    setup: SetupScreens[G]
    actions: ActionScreens[G, Any, Any]
    changes: ChangeScreens[G, Any]
