"""A line of the record, in words."""

from markupsafe import Markup

from rules.core.state import Line
from tgbot.text.wording import Wording


def worded(t: Wording, line: Line) -> Markup:
    terms = {name: t(f"term-{term}") for name, term in line.terms.items()}
    if "what" in terms:  # A fact, which may lack a name or a value.
        named, valued = (bool(str(line.details.get(each, ""))) for each in ("name", "value"))
        return t(f"record-{line.code}", **line.details, **terms, named=named, valued=valued)
    return t(f"record-{line.code}", **line.details, **terms)
