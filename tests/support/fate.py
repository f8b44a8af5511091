"""Fate, played through the chat and straight against the rules."""

from rules.core.features.mapping import DrawMap
from rules.core.sheets.changes import MakeChanges
from rules.core.turn.joining import Join, SubmitSheet
from rules.fate.actions.founding import AcceptColony
from rules.fate.actions.invokes import InvokeAspect, StopInvoking
from rules.fate.actions.result import loser
from rules.fate.actions.ruling import DraftRuling, Judge
from rules.fate.ruleset import FATE
from rules.fate.state.action import FatePlan, FateResult, FateRuling, Judgement
from rules.fate.state.change import change_of
from rules.fate.state.colony import Approach, Colony, Technology
from rules.fate.state.ratings import RATINGS, Executor, Goal
from rules.fate.state.world import colony_ref
from tests.support.island import apply, new_game, open_turn
from tests.support.rules import ANNA, BORIS, GM, VERA, Bench


def colony_sheet(name, region, aspects="Упрямцы; Мечтатели", technologies=""):
    return (
        f"Колония: {name}\nКапитан: Ирма Вольф\nАспекты: {aspects}\n"
        "Исполнители: Ополченцы +2, Управление 0, Исследователи +1, Пролы -1\n"
        "Цели: Создать +1, Разрушить -1, Захватить 0, Исследовать +2, Скрыть +1\n"
        f"Технологии: {technologies}\nРегион: {region}"
    )


async def colony_in_play(table):
    """A GM, and the player of Mars, in the first Action phase."""
    gm, irma = table.person("Мастер"), table.person("Ирма")
    await new_game(gm, table.group, rules="fate")
    await gm.says("/map Побережье: Пустыня")
    await apply(irma, table.group, colony_sheet("Марс", "Побережье"))
    await gm.presses("Принять")
    await open_turn(gm)
    return gm, irma


async def draft_order(player, aim, goal, executor, region):
    await player.says("/act")
    await player.writes("Караван уходит в пески.")
    await player.says(aim)
    await player.presses(goal, executor, region)


async def order(player, *arguments, against=None):
    await draft_order(player, *arguments)
    if against:
        await player.presses("Против кого", against)
    await player.presses("Отправить")


async def solids_of(player):
    await player.says("/sheet")
    return int(player.last_message.partition("Солиды: ")[2].split()[0])


HOMES = {ANNA: "Coast", BORIS: "Desert", VERA: "Peaks"}


class FateBench(Bench):
    """Coast, Desert and Peaks lie in a row. Every colony has Explore +2 and Researchers +1, and the rest at 0."""

    def __init__(self):
        super().__init__(FATE)
        self.do(GM, DrawMap([("Desert", ["Coast", "Peaks"]), ("Coast", ["Marsh"])]))
        for player, home in HOMES.items():
            self.do(player, Join("Player"))
            self.do(player, SubmitSheet(colony(f"Colony {player}", home)))
            self.do(GM, AcceptColony(player, self.play.applications[player].version))
        self.open_turn()

    def region(self, name):
        return next(each.id for each in self.play.regions.values() if each.name == name)

    def aspect(self, seat=ANNA, place=0):
        return self.play.aspects_on(colony_ref(seat))[place].id

    def change(self, kind, **fields):
        self.do(GM, MakeChanges([change_of(kind, **fields)]))

    def plan(self, region="Coast", **choices):
        approach = Approach(goal=Goal.EXPLORE, executor=Executor.RESEARCHERS)
        return FatePlan(description="description", goal="aim", approach=approach, region=self.region(region), **choices)

    def act(self, player=ANNA, **choices):
        return self.file(player, self.plan(**choices))

    def rule(self, action, difficulty=None, opponent=None, **judgement):
        version = self.play.actions[action].version
        self.do(GM, Judge(action, version, Judgement(**judgement)))
        self.do(GM, DraftRuling(action, version, FateRuling(difficulty=difficulty, opponent=opponent)))

    def rolled(self, *dice, difficulty=2, **choices):
        action = self.act(**choices)
        self.rule(action, difficulty)
        self.dice.load(*dice)
        self.send_rulings()
        return action

    def attack(self, *dice, **judgement):
        """Anna attacks Boris next door. He defends at +1 in all."""
        action = self.act(region="Desert", kind="attack")
        defence = Approach(goal=Goal.CREATE, executor=Executor.RESEARCHERS)
        self.rule(action, opponent=colony_ref(BORIS), defence=defence, **judgement)
        self.dice.load(*dice)
        self.send_rulings()
        return action

    def invoke(self, action, player, aspect, reroll=False):
        made = len(self.contest(action).side_of(player).invokes)
        return InvokeAspect(self.wait_of(player, action), aspect, reroll, made)

    def close(self, action):
        for wait in [wait for wait in self.play.waits.values() if wait.subject == action]:
            self.do(wait.seat, StopInvoking(wait.id))

    def finish(self, action, **result):
        self.close(action)
        self.send_result(action, FateResult(text="text", victim=loser(self.play.actions[action]), **result))

    def contest(self, action):
        return self.play.actions[action].contest

    def solids(self, player=ANNA):
        return self.play.free_solids(player)


def colony(name, home):
    ratings = dict.fromkeys(RATINGS, 0) | {Goal.EXPLORE: 2, Executor.RESEARCHERS: 1}
    drills = Technology(name="Drills", rating=Executor.RESEARCHERS, bonus=True)
    return Colony(
        name=name, captain="Captain", aspects=["one", "two"], home=home, ratings=ratings, technologies=[drills]
    )
