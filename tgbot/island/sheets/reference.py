"""`/rules`: Island in brief, with this game's own numbers."""

from rules.island.state.tables import NEGATE_PRICE, REST_CLEARS, WEAKEN_PRICE, Effect, IslandSettings, Risk
from tgbot.text.screen import GAP, Block
from tgbot.ui import ScreenContext


def reference(ui: ScreenContext, settings: IslandSettings) -> list[Block]:
    t = ui.t
    effects = [
        t(
            "reference-effect",
            effect=t(f"effect-{effect}"),
            target=settings.target(effect),
            rest=REST_CLEARS[effect],
            segments=settings.segments(effect),
        )
        for effect in Effect
    ]
    risks = [
        t(
            "reference-risk",
            risk=t(f"risk-{risk}"),
            threshold=settings.threshold(risk),
            weaken=WEAKEN_PRICE[risk],
            negate=NEGATE_PRICE[risk],
        )
        for risk in Risk
    ]
    return [
        GAP,
        t("reference-roll", actions=settings.actions_per_turn),
        *effects,
        GAP,
        t("reference-consequence"),
        *risks,
        GAP,
        t("reference-at-once") if settings.roll_at_once else None,
        GAP if settings.roll_at_once else None,
        t("reference-rest", rests=settings.rests_per_turn, zero=settings.rest_target_zero),
        GAP,
        t(
            "reference-passions",
            limit=settings.stress_limit,
            upkeep=settings.upkeep,
            last=settings.passions_to_retire,
            base=int(settings.base_passion_charged),
        ),
        GAP,
        t("reference-others", residents=settings.residents, legacy=settings.starting_legacy),
    ]
