"""`stolyk deck`: the tools of a deck's author."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar, get_args

import typer
from rich.console import Console
from rich.progress import track

from tgbot import decks
from tgbot.cli.options import deck_mistakes_reported, locale_named
from tgbot.decks.art_folder import with_art
from tgbot.decks.edition import Edition, built_in
from tgbot.decks.folder import unread_sheets
from tgbot.games import GAMES
from tgbot.narration.article import pictures_in
from tgbot.pictures import draw, draw_together
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.workshop.spec import Paper, Workshop, with_workshop

T = TypeVar("T")


def export(directory: Path) -> None:
    with deck_mistakes_reported():
        for path in decks.export(GAMES.values(), directory):
            typer.echo(path)


def check(directory: Path, lang: str | None) -> None:
    locales = [locale_named(lang)] if lang else []
    with deck_mistakes_reported():
        editions = decks.load_editions(GAMES.values(), directory)
        editions, faults = with_art(GAMES.values(), editions, directory)
        if faults:
            raise decks.DeckError(*faults)
        for sheet in unread_sheets(directory):
            typer.echo(f"warning: {sheet}")
    for name, edition in editions.items():
        changed = edition.digest != built_in(GAMES[name]).digest
        origin = "your own deck" if changed else "the same as the built-in deck"
        typer.echo(f"{name}: no mistakes; {origin} ({edition.digest})")
    spec, workshop = with_workshop(GAMES.values())
    edition = editions[spec.game.id]
    show_survey(workshop, edition, locales or list(edition.texts) or ["en"])


def show_survey(workshop: Workshop, edition: Edition, locales: Sequence[str]) -> None:
    """Each of the author's texts once, beside what the bot will do, and then the totals."""
    shown, warnings = set(), []
    for locale in locales:
        tr = translator_for(locale)
        for card in workshop.own_cards(edition, locale):
            if (card.picture, card.name, card.text) not in shown:
                shown.add((card.picture, card.name, card.text))
                typer.echo("\n" + "\n  ".join(card.lines(tr)))
                warnings += card.warnings(tr)
    totals = workshop.totals(edition.deck, translator_for(locales[0]))
    typer.echo("\n".join(["", *warnings, totals]))


def illustrated(directory: Path | None) -> dict[str, Edition]:
    """With a warning for each picture that is left out."""
    with deck_mistakes_reported():
        editions = decks.load_editions(GAMES.values(), directory)
    editions, faults = with_art(GAMES.values(), editions, directory)
    for fault in faults:
        typer.echo(f"warning: {fault}", err=True)
    return editions


def print_deck(file: Path, deck: Path | None, lang: str | None, paper: str) -> None:
    from tgbot.workshop.printing import as_pdf

    if file.suffix.lower() != ".pdf":
        raise typer.BadParameter(f"{file} must end in .pdf", param_hint="FILE")
    if (size := next((each for each in get_args(Paper) if each == paper.lower()), None)) is None:
        raise typer.BadParameter(f"{paper!r} is neither a4 nor letter", param_hint="--paper")
    asked, (spec, workshop) = lang and locale_named(lang), with_workshop(GAMES.values())
    edition = illustrated(deck)[spec.game.id]
    locale = asked or edition.language(LOCALES[0])
    kit = workshop.print_kit(edition, locale)
    content = as_pdf(spec, edition, kit, locale, size, _with_progress)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    except OSError as error:
        raise typer.BadParameter(f"{file}: {error.strerror}", param_hint="FILE") from error
    typer.echo(f"{len(kit.cards)} cards are in {file}\n{translator_for(locale)('print-how')}")


def pictures(out: Path, lang: str, deck: Path | None, own: bool) -> None:
    locale, editions = locale_named(lang), illustrated(deck)
    try:
        (_draw_own if own else _draw_all)(editions, locale, out)
    except OSError as error:
        raise typer.BadParameter(f"{out}: {error.strerror}", param_hint="--out") from error


def _draw_all(editions: Mapping[str, Edition], locale: str, out: Path) -> None:
    wanted = [
        (edition, name)
        for edition in editions.values()
        for name in pictures_in(
            GAMES[edition.game.id].screens.articles(edition.deck, edition.translator(locale))
        )
    ]
    for edition, name in _with_progress(wanted):
        path = _folder(out, edition) / f"{name}.png"
        path.write_bytes(draw(GAMES[edition.game.id], edition, name, locale))
    typer.echo(f"{len(wanted)} pictures are in {out}")


def _draw_own(editions: Mapping[str, Edition], locale: str, out: Path) -> None:
    spec, workshop = with_workshop(GAMES.values())
    edition = editions[spec.game.id]
    if not (names := [card.picture for card in workshop.own_cards(edition, locale)]):
        raise typer.BadParameter("this deck has no cards of your own", param_hint="--own")
    path = _folder(out, edition) / "own-cards.png"
    draw_together(spec, edition, _with_progress(names), len(names), locale).save(path)
    typer.echo(f"{len(names)} cards are in {path}")


def _with_progress(items: Sequence[T]) -> Iterator[T]:
    """A bar on a terminal, and a line for each ten elsewhere."""
    console = Console(stderr=True)
    if console.is_terminal:
        yield from track(items, "Drawing", console=console, transient=True)
        return
    for done, item in enumerate(items):
        if done % 10 == 0:
            typer.echo(f"Drawing {done + 1} of {len(items)}", err=True)
        yield item


def _folder(out: Path, edition: Edition) -> Path:
    (folder := out / edition.game.id).mkdir(parents=True, exist_ok=True)
    return folder
