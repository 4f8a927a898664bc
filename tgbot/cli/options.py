"""What several commands do with the same option."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from tgbot.decks import DeckError
from tgbot.support.i18n import LOCALES, known_locale


def locale_named(lang: str) -> str:
    if locale := known_locale(lang):
        return locale
    raise typer.BadParameter(f"{lang!r} is none of {', '.join(LOCALES)}", param_hint="--lang")


@contextmanager
def deck_mistakes_reported() -> Iterator[None]:
    try:
        yield
    except DeckError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from error
