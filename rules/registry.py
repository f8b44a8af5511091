"""Every rule set, by the name that `/newgame` takes."""

from typing import Any

from rules.core.kernel import RuleSet
from rules.fate.ruleset import FATE
from rules.island.ruleset import ISLAND
from rules.own.ruleset import OWN

RULE_SETS: dict[str, RuleSet[Any]] = {
    ISLAND.name: ISLAND,
    FATE.name: FATE,
    OWN.name: OWN,
}
