from importlib.resources import files

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from tgbot.text.catalogue import Catalogue
from tgbot.text.wording import LANGUAGES


def said(bundle, message):
    patterns = filter(None, (message.value, *message.attributes.values()))
    return [repr(bundle.format_pattern(pattern)) for pattern in patterns]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_parsed_on_demand_reads_as_it_does_in_its_whole_file(language):
    whole, catalogue, names = FluentBundle([language], use_isolating=False), Catalogue(language), []
    for file in (files("tgbot") / "locales" / language).iterdir():
        whole.add_resource(resource := FluentResource(file.read_text(encoding="utf-8")))
        names += [each.id.name for each in resource.body if isinstance(each, ast.Message)]
    assert names
    for name in names:
        assert said(catalogue.bundle, catalogue.message(name)) == said(whole, whole.get_message(name))
