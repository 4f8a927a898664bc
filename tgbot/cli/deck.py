"""`stolyk deck`: the tools of a deck's author."""

from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track

from tgbot import decks
from tgbot.chat.screens.games import ENGINES
from tgbot.chat.screens.rules import pictures_of
from tgbot.cli.options import deck_mistakes_reported, locale_named
from tgbot.decks.edition import Edition, built_in
from tgbot.i18n import LOCALES
from tgbot.pictures import draw

app = typer.Typer(help="Make, check and look at a deck of your own.", no_args_is_help=True)

_Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder of the decks.")]


@app.command()
def export(directory: _Folder) -> None:
    """Write the built-in decks and their texts to DIR, as a starting point."""
    with deck_mistakes_reported():
        for path in decks.export(ENGINES, directory):
            typer.echo(path)


@app.command()
def check(directory: _Folder) -> None:
    """List every mistake in the decks in DIR."""
    with deck_mistakes_reported():
        editions = decks.load_editions(ENGINES, directory)
    for name, edition in editions.items():
        changed = edition.digest != built_in(edition.game).digest
        origin = "your own deck" if changed else "the same as the built-in deck"
        typer.echo(f"{name}: no mistakes; {origin} ({edition.digest})")


@app.command()
def pictures(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the PNG files.")],
    lang: Annotated[str, typer.Option(help=f"One of {', '.join(LOCALES)}.")] = LOCALES[0],
    deck: Annotated[
        Path | None, typer.Option(metavar="DIR", envvar="DECK_DIR", help="A folder of decks.")
    ] = None,
) -> None:
    """Draw every card and diagram."""
    locale = locale_named(lang)
    with deck_mistakes_reported():
        editions = decks.load_editions(ENGINES, deck)
    wanted = [(edition, name) for edition in editions.values() for name in pictures_of(edition)]
    try:
        for edition, name in track(wanted, description="Drawing", transient=True):
            _save(edition, name, locale, out)
    except OSError as error:
        raise typer.BadParameter(f"{out}: {error.strerror}", param_hint="--out") from error
    typer.echo(f"{len(wanted)} pictures are in {out}")


def _save(edition: Edition, name: str, locale: str, out: Path) -> None:
    folder = out / edition.game.id
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.png").write_bytes(draw(edition, name, locale))
