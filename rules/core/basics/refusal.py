"""How the rules say no."""


class Refusal(Exception):
    """A command that cannot be carried out. `code` names the cause, and `details` fill in its wording."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class Outdated(Refusal):
    """The command was made for a state of things that has passed."""

    def __init__(self) -> None:
        super().__init__("outdated")


def within(value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refusal("out-of-range", value=value, low=low, high=high)
    return value
