"""The `turnkeeper` command. aiogram takes seconds to import, so only the commands that need it import it."""

import asyncio
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
import uvloop

from states.server.clock import Clock
from tgbot.chronicle.exports.verify import NotAnExport, check, load
from tgbot.hosting import backups, games, host_link, set_aside
from tgbot.hosting.doctor import Verdict, examine
from tgbot.playground.port import DEFAULT_PORT, listen
from tgbot.runtime.logs import set_up_logging
from tgbot.runtime.settings import NO_TOKEN, CannotStart, load_settings

# Typer's own tracebacks print local variables, and one of them is the token.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """A Telegram bot that runs play-by-post games. With no command: the bot if there is a token, or else the demo."""
    if context.invoked_subcommand is not None:
        return
    with _one_line_on_failure():
        settings = load_settings()
    if settings.bot_token:
        run()
    else:
        typer.echo(f"{NO_TOKEN}\nMeanwhile, here is the playground, which needs none.")
        demo()


@app.command()
def run() -> None:
    """Run the bot."""
    with _one_line_on_failure(), _stoppable():
        settings = load_settings()
        if not settings.bot_token:
            raise CannotStart(NO_TOKEN)
        set_up_logging(settings.secrets)

        from tgbot.runtime.launch import run_bot, until_stopped

        uvloop.run(until_stopped(run_bot(settings)))


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The page's port; 0 takes any free one.")] = DEFAULT_PORT,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Try the bot in a web page, with no token and no Telegram."""
    with _one_line_on_failure(), listen(port) as listener:
        typer.echo("Starting the playground...")
        set_up_logging([], logging.WARNING)

        from tgbot.playground.demo import run_demo
        from tgbot.runtime.launch import until_stopped

        asyncio.run(until_stopped(run_demo(listener, browser, typer.echo)))


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="Where to write it; - for standard output.")]) -> None:
    """Save every game to one file. The bot may be running."""
    with _one_line_on_failure():
        typer.echo(asyncio.run(backups.back_up(load_settings(), file, Clock())), err=file == backups.PIPE)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file that `backup` wrote; - for standard input.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the games that are here now.")] = False,
) -> None:
    """Bring every game back from a backup. Stop the bot first."""
    with _one_line_on_failure():
        typer.echo(asyncio.run(backups.restore(load_settings(), file, overwrite, Clock())))


@app.command()
def doctor(
    send: Annotated[
        int | None,
        typer.Option(min=1, metavar="USER_ID", help="Instead, send this user one of each kind of message."),
    ] = None,
    language: Annotated[str, typer.Option(help="The language of what --send sends: en or ru.")] = "en",
) -> None:
    """Check the token, Redis, the queues and the timers. Exit code 1 if the bot is not working."""

    async def report() -> bool:
        if send is None:
            findings = examine(load_settings(), Clock())
        else:
            from tgbot.hosting.samples import send_samples

            findings = send_samples(load_settings(), send, language, Clock())
        failed = False
        async for verdict, line in findings:
            typer.echo(f"{verdict:8}{line}")
            failed |= verdict is Verdict.FAILED
        return failed

    with _one_line_on_failure():
        raise typer.Exit(int(asyncio.run(report())))


@app.command("set-aside")
def handle_set_aside(
    operation: Annotated[set_aside.Operation, typer.Argument(help="What to do.")] = set_aside.Operation.LIST,
    ids: Annotated[list[str] | None, typer.Argument(help="Ids from the list, or `all`.")] = None,
) -> None:
    """List the updates and messages that could not be handled, or show, retry or drop them."""
    with _one_line_on_failure():
        typer.echo(asyncio.run(set_aside.handle(load_settings(), operation, ids or [], Clock())))


@app.command("host-link")
def print_host_link() -> None:
    """Print a one-time link. Whoever opens it becomes the bot's host, in place of the present one."""
    with _one_line_on_failure():
        typer.echo(asyncio.run(host_link.renew(load_settings(), Clock())))


@app.command("games")
def list_games() -> None:
    """List the games, with the room that each takes in Redis. The bot may be running."""
    with _one_line_on_failure():
        typer.echo(asyncio.run(games.list_games(load_settings(), Clock())))


@app.command("delete-game")
def delete_game(
    game: Annotated[str, typer.Argument(help="An id that `games` lists.")],
    live: Annotated[bool, typer.Option("--live", help="Delete it even if it has not ended.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete one game for good. The bot may be running."""

    def confirm(what: str) -> bool:
        typer.echo(what)
        return yes or typer.confirm("Delete it?")

    with _one_line_on_failure():
        typer.echo(asyncio.run(games.delete_game(load_settings(), game, live, confirm, Clock())))


@app.command()
def verify(file: Annotated[Path, typer.Argument(help="A game.json that /export sent.")]) -> None:
    """Recompute every roll in an exported game. Exit code 1 on a mismatch, and 2 if the file is no export."""
    try:
        report = check(load(file))
    except NotAnExport as failure:
        typer.echo(failure, err=True)
        raise typer.Exit(2) from None
    typer.echo(report.summary)
    raise typer.Exit(1 if report.mismatches else 0)


@contextmanager
def _one_line_on_failure() -> Iterator[None]:
    try:
        yield
    except CannotStart as failure:
        typer.echo(failure, err=True)
        raise typer.Exit(1) from None


@contextmanager
def _stoppable() -> Iterator[None]:
    """SIGTERM is a clean stop even in the seconds that aiogram takes to load, before the bot has its own handler."""
    before = signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
