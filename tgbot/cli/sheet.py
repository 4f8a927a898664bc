"""`stolyk deck sheet` and `stolyk deck import`: a deck to and from a spreadsheet."""

from pathlib import Path

import typer

from tgbot.cli.deck import show_survey
from tgbot.cli.options import deck_mistakes_reported, locale_named
from tgbot.decks import load_editions
from tgbot.decks.art_folder import with_art
from tgbot.decks.edition import built_in
from tgbot.decks.findings import DeckError
from tgbot.games import GAMES
from tgbot.support.i18n import translator_for
from tgbot.workshop.saving import save
from tgbot.workshop.sheets.sheet import MAX_BYTES, Sheet
from tgbot.workshop.sheets.workbook import as_xlsx
from tgbot.workshop.spec import with_workshop

_FORMATS = {".xlsx": as_xlsx, ".csv": Sheet.as_csv}


def write_sheet(file: Path, deck: Path | None, lang: str, force: bool) -> None:
    locale, (spec, workshop) = locale_named(lang), with_workshop(GAMES.values())
    if not (written := _FORMATS.get(file.suffix.lower())):
        raise typer.BadParameter(f"{file} must end in {' or '.join(_FORMATS)}", param_hint="FILE")
    with deck_mistakes_reported():
        edition = load_editions(GAMES.values(), deck)[spec.game.id]
    content = written(workshop.sheet(edition, locale))
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("wb" if force else "xb") as out:
            out.write(content)
    except OSError as error:
        cause = "it exists; --force replaces it" if file.is_file() and not force else error.strerror
        raise typer.BadParameter(f"{file}: {cause}", param_hint="FILE") from error
    typer.echo(file)


def import_sheet(file: Path, directory: Path, lang: str | None) -> None:
    locale, (spec, workshop) = lang and locale_named(lang), with_workshop(GAMES.values())
    try:
        edition, own_locale, warnings = workshop.read(_content(file))
    except DeckError as error:
        tr = translator_for(locale or error.locale or "en")
        typer.echo("\n".join(f"{file}: {each.told(tr)}" for each in error.mistakes), err=True)
        raise typer.Exit(1) from error
    with deck_mistakes_reported():
        saved = save(spec, workshop, edition, directory)
    tr = translator_for(locale or own_locale)
    for path in saved.written:
        typer.echo(path)
    for path in saved.backups:
        typer.echo(tr("deck-backup", file=str(path)))
    for warning in warnings:
        typer.echo(f"⚠️ {warning.told(tr)}")
    for fault in with_art([spec], {spec.game.id: edition}, directory)[1]:
        typer.echo(f"⚠️ {fault}")
    show_survey(workshop, edition, [tr.locale])
    for line in workshop.left_out(built_in(spec), edition, tr.locale):
        typer.echo(line)


def _content(file: Path) -> bytes:
    try:
        if not file.is_file():  # reading a pipe could wait for ever
            raise typer.BadParameter(f"{file} is not a file", param_hint="FILE")
        with file.open("rb") as opened:
            return opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise typer.BadParameter(f"{file}: {error.strerror}", param_hint="FILE") from error
