"""A button that nothing answers stops the bot at start-up, where a user would only read that it is outdated."""

import pytest

from tgbot.island.ui import ISLAND_ROUTES
from tgbot.island.verbs import IslandVerb
from tgbot.registry import bot_config
from tgbot.ui.routes import Routes
from tgbot.ui.verbs import Verb


@pytest.mark.parametrize("verb", [Verb.EXTRAS, IslandVerb.GRID])
def test_routes_that_leave_a_verb_unanswered_are_refused(verb):
    routes = Routes.merged(ISLAND_ROUTES)
    del routes.verbs[verb]
    with pytest.raises(LookupError, match=f"Nothing answers these verbs: {verb}$"):
        routes.checked(IslandVerb)


def test_a_verb_cannot_be_answered_twice():
    with pytest.raises(LookupError, match="routed twice"):
        Routes.merged(ISLAND_ROUTES, ISLAND_ROUTES)


def test_some_rule_set_answers_every_slash_command():
    answered = {verb for routes in bot_config("bot").routes.values() for verb in routes.verbs}
    assert {command.verb for command in bot_config("bot").commands.values()} <= answered
