"""`stolyk deck`: the tools of a deck's author."""

from pathlib import Path

import typer
from rich.progress import track

from tgbot import decks
from tgbot.cli.options import deck_mistakes_reported, locale_named
from tgbot.decks.edition import Edition, built_in
from tgbot.games import GAMES
from tgbot.narration.article import pictures_in
from tgbot.pictures import draw


def export(directory: Path) -> None:
    with deck_mistakes_reported():
        for path in decks.export(GAMES.values(), directory):
            typer.echo(path)


def check(directory: Path) -> None:
    with deck_mistakes_reported():
        editions = decks.load_editions(GAMES.values(), directory)
    for name, edition in editions.items():
        changed = edition.digest != built_in(GAMES[name]).digest
        origin = "your own deck" if changed else "the same as the built-in deck"
        typer.echo(f"{name}: no mistakes; {origin} ({edition.digest})")


def pictures(out: Path, lang: str, deck: Path | None) -> None:
    locale = locale_named(lang)
    with deck_mistakes_reported():
        editions = decks.load_editions(GAMES.values(), deck)
    wanted = [
        (edition, name)
        for game, edition in editions.items()
        for name in pictures_in(
            GAMES[game].screens.articles(edition.deck, edition.translator(locale))
        )
    ]
    try:
        for edition, name in track(wanted, description="Drawing", transient=True):
            _save(edition, name, locale, out)
    except OSError as error:
        raise typer.BadParameter(f"{out}: {error.strerror}", param_hint="--out") from error
    typer.echo(f"{len(wanted)} pictures are in {out}")


def _save(edition: Edition, name: str, locale: str, out: Path) -> None:
    folder = out / edition.game.id
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.png").write_bytes(draw(GAMES[edition.game.id], edition, name, locale))
