"""Practice against the computer."""

from collections.abc import Sequence

from engine.game import AnyGame
from tgbot.tables import guided, rights
from tgbot.tables.admin import admission
from tgbot.tables.lobby import dealing
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.options import TableOptions, check
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.model.venue import SoloVenue
from tgbot.tables.standings.stats import is_new_to
from tgbot.tables.unit_of_work import UnitOfWork


async def choose_rivals(
    uow: UnitOfWork, actor: Actor, *, count: int | None = None, easy: bool | None = None
) -> None:
    """For this person's solo games from now on. A game with fewer seats takes as many as it can."""
    person = await uow.person(actor.id)
    if count is not None:
        most = max(edition.game.players[-1] for edition in uow.core.decks.current.values())
        if not 0 < count < most:
            raise Refusal("unknown-button")
        person.solo_rivals = count
    if easy is not None:
        person.solo_easy = easy


async def start(
    uow: UnitOfWork,
    actor: Actor,
    game: AnyGame,
    options: TableOptions,
    locale: str,
    rivals: Sequence[bool] = (),
    deck: str = "",
) -> None:
    """`rivals` says of each whether it is Easy. Without them, the person's own choice holds."""
    # Nobody waits on someone who plays alone, so they may read and think at leisure.
    options = options.with_timer(0)
    table = await _sit_down(uow, actor, game, options, locale)
    check(options, game, uow.core.turn_seconds)
    table.deck = deck
    person = await uow.person(actor.id)
    count = min(max(person.solo_rivals, game.players[0] - 1), game.players[-1] - 1)
    dealing.seat_computers(uow, table, rivals or [bool(person.solo_easy)] * count)
    await dealing.deal(uow, table)


async def offers_guide(uow: UnitOfWork, user: int, game: AnyGame) -> bool:
    """To someone who has neither played the game nor begun its guided round."""
    return (
        game.id not in (await uow.person(user)).guides
        and await is_new_to(uow, user, game.id)
        and guided.has_guide(uow.core.decks.current[game.id])
    )


async def start_guided(uow: UnitOfWork, actor: Actor, game: AnyGame, locale: str) -> None:
    if not (game.guide and guided.has_guide(uow.core.decks.current[game.id])):
        raise Refusal("unknown-button")
    options = TableOptions(length=guided.OPTIONS.length, turn_seconds=0)
    table = await _sit_down(uow, actor, game, options, locale)
    table.is_guided = True
    table.people[actor.id].auto_answer = False  # each answer is a lesson, even a forced one
    (await uow.person(actor.id)).guides.setdefault(game.id, False)
    dealing.seat_computers(uow, table, [True] * (game.guide.players - 1))
    await dealing.deal(uow, table, game.guide.seed)


async def _sit_down(
    uow: UnitOfWork, actor: Actor, game: AnyGame, options: TableOptions, locale: str
) -> Table:
    """At a new table, in the first seat, and to move first."""
    rights.require_private(actor, Refusal("unknown-button"))
    await admission.require_may_host_in_private(uow, actor.id)
    if any(table.venue.is_practice for table in await uow.tables(await uow.person(actor.id))):
        raise Refusal("solo-running")
    table = dealing.new_table(uow, SoloVenue(), game, options, locale)
    table.first = (await dealing.seat_person(uow, table, actor)).number
    return table
