"""The verbs of a game under the GM's own rules. A dialog's is stored in its drafts, so its value stays."""

from tgbot.ui.verbs import AnyVerb


class OwnVerb(AnyVerb):
    ACCEPT = "accept"
    BUY = "buy"
    CALL_OFF = "call-off"
    CHART = "chart"
    DIFFICULTY = "difficulty"
    EDIT_RULES = "edit-rules"
    END = "end"
    FIELD = "field"
    JUDGE = "judge"
    MAP = "map"
    NPC = "npc"
    PRESET = "preset"
    PRICE = "price"
    PURCHASE = "purchase"
    PURCHASES = "purchases"
    RULEBOOK = "rulebook"
    RULES_FILE = "rules-file"
