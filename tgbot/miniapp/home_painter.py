"""Reads what the first page shows."""

from contextlib import suppress

from tgbot.miniapp import home, night
from tgbot.miniapp.context import context_of, night_context
from tgbot.miniapp.frames import Home, Section
from tgbot.miniapp.game_board import AppGames
from tgbot.nights import news
from tgbot.store import UnreadableError
from tgbot.support.i18n import Translator
from tgbot.tables.actions.solo import offers_guide
from tgbot.tables.model.ended_table import EndedTable
from tgbot.tables.model.person import Person
from tgbot.tables.model.table import Table
from tgbot.tables.standings.stats import Stats
from tgbot.tables.unit_of_work import UnitOfWork

MOST_ENDED = 2


async def page(uow: UnitOfWork, person: Person, games: AppGames, tr: Translator, note: str) -> Home:
    tables, editions = await uow.tables(person), uow.core.decks.current
    links = [
        home.link(await context_of(uow, games, table, person.id, tr.locale))
        for table in (*tables, *await _ended(uow, person))
    ]
    shown = await news.shown_to(uow, person.id)
    links += [
        night.link(night_context(games, each, person.id, tr.locale))
        for each in await news.nights_of(uow, person.id)
        if each.id in shown
    ]
    return {
        "locale": tr.locale,
        "note": note and tr(note),
        "tables": sorted(links, key=lambda link: not link["asked"]),
        "games": [
            home.offer(
                spec, editions[id], tr, has_guide=await offers_guide(uow, person.id, spec.game)
            )
            for id, spec in games.items()
            if spec.board
        ],
        "rivals": person.solo_rivals,
        "easy": person.solo_easy is not False,
        "solo": next((table.id for table in tables if table.venue.is_practice), ""),
    }


async def _ended(uow: UnitOfWork, person: Person) -> list[Table]:
    """The latest first. The page leaves out those that it has shown."""
    tables = []
    for table_id in list(person.former_seats)[: -MOST_ENDED - 1 : -1]:
        with suppress(UnreadableError):
            if (ending := await uow.tx.get(EndedTable, table_id)) and not ending.closed:
                tables.append(ending.unpacked(table_id))
    return [table for table in tables if person.id in table.people]


async def look(
    uow: UnitOfWork, user: int, games: AppGames, tr: Translator, name: str
) -> list[Section]:
    """`name` is "stats", or a game's id for its rules."""
    if name in games:
        return home.rules(games[name], uow.core.decks.current[name], tr.locale)
    return home.stats((await uow.tx.get_or(user, Stats())).by_game, games, tr)
