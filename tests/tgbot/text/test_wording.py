"""The locale files agree with each other and with the code."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, visitor

from tgbot import registry  # noqa: F401 (it defines every verb)
from tgbot.text.wording import LANGUAGES, wording
from tgbot.ui.verbs import AnyVerb

ROOT = Path(__file__).parents[3]
SOURCE = "\n".join(
    path.read_text() for package in ("rules", "states", "tgbot") for path in (ROOT / package).rglob("*.py")
)


class Variables(visitor.Visitor):
    def __init__(self, node):
        self.names = set()
        self.visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def entries(language):
    found = {}
    for path in (ROOT / "tgbot/locales" / language).glob("*.ftl"):
        for entry in parse(path.read_text()).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, entry.id.name
                found[entry.id.name] = Variables(entry.value).names if entry.value else set()
                found |= {f"{entry.id.name}.{each.id.name}": Variables(each.value).names for each in entry.attributes}
    return found


def test_both_languages_have_the_same_messages_with_the_same_arguments():
    assert entries("ru") == entries("en")


@pytest.mark.parametrize(
    ("call", "prefix"),
    [(r"Refusal\(", "refusal-"), (r"\bt(?:\.plain)?\(", ""), (r"\bui\.(?:button|link)\(", "btn-")],
)
def test_every_key_that_the_code_names_has_wording(call, prefix):
    named = {prefix + key for key in re.findall(call + r'\s*"([a-z][a-z.-]*)"', SOURCE)}
    assert len(named) > 20
    assert named - entries("ru").keys() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_argument_of_any_length_stays_text(language):
    name = "<b>&{ $x }\U000f0000" * 400
    assert wording(language).plain("played-by", player=name).endswith(name)
    assert "<b>" not in wording(language)("played-by", player=name)


def test_every_verb_that_labels_its_own_button_has_wording():
    verbs = {f"{kind.__name__}.{verb.name}": verb for kind in AnyVerb.__subclasses__() for verb in kind}
    named = {f"btn-{verbs[name]}" for name in re.findall(r"\bui\.button\(\s*(\w*Verb\.\w+)", SOURCE)}
    assert len(named) > 20
    assert named - entries("ru").keys() == set()
