"""The verbs of a game under the GM's own rules. The values are in buttons already sent, so they never change."""

from tgbot.ui.verbs import AnyVerb


class OwnVerb(AnyVerb):
    ACCEPT = "accept"
    DIFFICULTY = "difficulty"
    EDIT_RULES = "edit-rules"
    END = "end"
    FIELD = "field"
    JUDGE = "judge"
    PRESET = "preset"
    PRICE = "price"
    RULEBOOK = "rulebook"
    RULES_FILE = "rules-file"
    RULING_OPTIONS = "ruling-options"
