"""The `turnkeeper` command. aiogram takes seconds to import, so only the commands that need it import it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from tgbot.logs import set_up_logging
from tgbot.settings import CannotStart, load_settings

NO_TOKEN = "No BOT_TOKEN. Send /newbot to @BotFather in Telegram, and put the token in .env as BOT_TOKEN=..."

# Typer's own tracebacks print local variables, and one of them is the token.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """A Telegram bot that runs play-by-post games."""
    if context.invoked_subcommand is None:
        run()


@app.command()
def run() -> None:
    """Run the bot."""
    with _one_line_on_failure():
        settings = load_settings()
        if not settings.bot_token:
            raise CannotStart(NO_TOKEN)
        set_up_logging(settings.secrets)

        from tgbot.launch import run_bot, until_stopped

        asyncio.run(until_stopped(run_bot(settings)))


@contextmanager
def _one_line_on_failure() -> Iterator[None]:
    try:
        yield
    except CannotStart as failure:
        typer.echo(failure, err=True)
        raise typer.Exit(1) from None
