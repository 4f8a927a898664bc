"""What `stolyk doctor` looks at. Its trials, in Redis and in a chat, clean up after themselves."""

from collections.abc import AsyncIterator

from tgbot.decks import DeckError, load_editions
from tgbot.decks.art_folder import with_art
from tgbot.decks.folder import unread_sheets
from tgbot.games import GAMES
from tgbot.service.checks.finding import Finding, Verdict, fault, fine, note
from tgbot.service.checks.storage import check_store
from tgbot.service.checks.telegram import check_telegram
from tgbot.service.settings import Settings

__all__ = ["Finding", "Verdict", "examine"]


async def examine(settings: Settings, chat: int | None = None) -> AsyncIterator[Finding]:
    for check in (check_telegram(settings, chat), check_store(settings)):
        async for finding in check:
            yield finding
    yield _check_decks(settings)


def _check_decks(settings: Settings) -> Finding:
    try:
        editions = load_editions(GAMES.values(), settings.deck_dir)
    except DeckError as error:
        return fault(
            f"DECK_DIR: {error.mistakes[0]}",
            f"Run `stolyk deck check {settings.deck_dir}`, which lists every mistake.",
        )
    if faults := with_art(GAMES.values(), editions, settings.deck_dir)[1]:
        return note(f"DECK_DIR: {faults[0]}", "Until that is mended, the card keeps its icon.")
    if settings.deck_dir and (sheets := unread_sheets(settings.deck_dir)):
        return note(f"DECK_DIR: {sheets[0]}", "Import it if it has changed, and restart the bot.")
    return fine(f"Decks: {settings.deck_dir or 'built in'}")
