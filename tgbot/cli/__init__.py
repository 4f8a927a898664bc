"""The `stolyk` command. Each command imports its own work, so that it starts quickly."""

from pathlib import Path
from typing import Annotated

import typer

from tgbot.cli.output import spell_out_what_cannot_be_encoded
from tgbot.support.i18n import LOCALES

app = typer.Typer(
    help="Stolyk: card games in a Telegram group.",
    no_args_is_help=True,
    add_completion=False,
    # A pretty traceback prints local variables, the token among them.
    pretty_exceptions_enable=False,
)
deck_app = typer.Typer(help="Make, check and look at a deck of your own.", no_args_is_help=True)
app.add_typer(deck_app, name="deck")
admin_app = typer.Typer(
    help="See how the bot is used, ban, and move its data.", no_args_is_help=True
)
app.add_typer(admin_app, name="admin")

_Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder of the decks.")]
_SheetFile = Annotated[Path, typer.Argument(metavar="FILE", help="An .xlsx or .csv file.")]
_Language = Annotated[str, typer.Option(help=f"One of {', '.join(LOCALES)}.")]


def _not_zero(chat_id: int) -> int:
    if not chat_id:
        raise typer.BadParameter("0 is nobody's id")
    return chat_id


_ChatId = Annotated[
    int,
    typer.Argument(
        metavar="ID", callback=_not_zero, help="A person's, or a group's with its minus."
    ),
]
_WITH_A_MINUS = {"ignore_unknown_options": True}


def _load_aiogram() -> None:
    from tgbot.support.quick_import import import_aiogram

    import_aiogram()


@app.command("run")
def _run(
    take_over: Annotated[
        bool, typer.Option("--take-over", help="Remove the bot's webhook, in order to poll.")
    ] = False,
) -> None:
    """Serve the bot. Without BOT_TOKEN, open the playground."""
    _load_aiogram()
    from tgbot.cli.run import run

    run(take_over)


@app.command("doctor")
def _doctor(
    chat: Annotated[
        int | None,
        typer.Option(metavar="ID", help="Also try each kind of call in this chat, and clean up."),
    ] = None,
) -> None:
    """Check the token, the webhook, the store and the decks. Exits with 1 on a fault."""
    _load_aiogram()
    from tgbot.cli.doctor import doctor

    doctor(chat)


@app.command("simulate")
def _simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="As in /play: prod, for example.")],
    players: Annotated[int, typer.Option(metavar="N", help="Players at the table.")] = 4,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="Games to play.")] = 200,
    deck: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder of your own decks.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed plays the same games.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    switch: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A table option, such as crunch.")
    ] = None,
    minutes: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=180, help="A time limit for each game.")
    ] = None,
    lang: _Language = "en",
) -> None:
    """Let computer players play full games, and show how the deck behaves."""
    from tgbot.cli.simulate import simulate

    switches = tuple(sorted(set(switch or ())))
    simulate(game, players, games, deck, seed, as_json, switches, minutes or 0, lang)


@app.command("replay")
def _replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The record that the bot sent.")],
    lang: _Language = "en",
) -> None:
    """Print a game's record move by move, with all hands open, and check it against the rules."""
    from tgbot.cli.replay import replay

    replay(file, lang)


@deck_app.command("export")
def _export(directory: _Folder) -> None:
    """Write the built-in decks and their texts to DIR, as a starting point."""
    from tgbot.cli.deck import export

    export(directory)


@deck_app.command("sheet")
def _sheet(
    file: _SheetFile,
    deck: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder of your own decks.")
    ] = None,
    lang: _Language = LOCALES[0],
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Write the deck of Prod Down as a spreadsheet."""
    from tgbot.cli.sheet import write_sheet

    write_sheet(file, deck, lang, force)


@deck_app.command("import")
def _import(
    file: _SheetFile,
    directory: _Folder,
    lang: Annotated[
        str | None, typer.Option(help="The language of the report; by default the sheet's.")
    ] = None,
) -> None:
    """Read a spreadsheet into a folder of decks."""
    from tgbot.cli.sheet import import_sheet

    import_sheet(file, directory, lang)


@deck_app.command("check")
def _check(
    directory: _Folder,
    lang: Annotated[
        str | None, typer.Option(help="Show the cards in this language; by default in their own.")
    ] = None,
) -> None:
    """List every mistake in the decks in DIR, or else what their new cards do."""
    from tgbot.cli.deck import check

    check(directory, lang)


@deck_app.command("pictures")
def _pictures(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the PNG files.")],
    lang: _Language = LOCALES[0],
    deck: Annotated[
        Path | None, typer.Option(metavar="DIR", envvar="DECK_DIR", help="A folder of decks.")
    ] = None,
    own: Annotated[
        bool, typer.Option("--own", help="Only your own cards, on one contact sheet.")
    ] = False,
) -> None:
    """Draw every card and diagram."""
    from tgbot.cli.deck import pictures

    pictures(out, lang, deck, own)


@deck_app.command("print")
def _print(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The .pdf to write.")],
    deck: Annotated[
        Path | None, typer.Option(metavar="DIR", envvar="DECK_DIR", help="A folder of decks.")
    ] = None,
    lang: Annotated[
        str | None, typer.Option(help="The language; by default that of your own cards, or uk.")
    ] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of paper.")] = "a4",
) -> None:
    """Write Prod Down as a PDF to cut out: cards, backs, tokens and rules."""
    from tgbot.cli.deck import print_deck

    print_deck(file, deck, lang, paper)


@admin_app.command("usage")
def _usage(
    days: Annotated[int, typer.Option(metavar="N", min=1, max=400, help="Days to show.")] = 14,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Show games, active groups and people by day, and the store's size."""
    _load_aiogram()
    from tgbot.cli.admin import show_usage

    show_usage(days, as_json)


@admin_app.command("ban", context_settings=_WITH_A_MINUS)
def _ban(chat_id: _ChatId) -> None:
    """Shut a person or a group out of the bot, and end their games."""
    _load_aiogram()
    from tgbot.cli.admin import ban

    ban(chat_id)


@admin_app.command("unban", context_settings=_WITH_A_MINUS)
def _unban(chat_id: _ChatId) -> None:
    """Lift a ban."""
    _load_aiogram()
    from tgbot.cli.admin import unban

    unban(chat_id)


@admin_app.command("bans")
def _bans(
    as_json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
) -> None:
    """List the people and groups that are banned."""
    _load_aiogram()
    from tgbot.cli.admin import show_bans

    show_bans(as_json)


@admin_app.command("move")
def _move() -> None:
    """Move the data in DATA_DIR to the Redis at REDIS_URL. Stop the bot first."""
    _load_aiogram()
    from tgbot.cli.admin import move

    move()


def main() -> None:
    spell_out_what_cannot_be_encoded()
    app(prog_name="stolyk")
