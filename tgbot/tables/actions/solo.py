"""Practice against the computer."""

from collections.abc import Sequence

from engine.game import AnyGame
from tgbot.tables import rights
from tgbot.tables.admin import admission
from tgbot.tables.lobby import dealing
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.options import TableOptions, check
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.venue import SoloVenue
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
    rights.require_private(actor, Refusal("unknown-button"))
    await admission.require_may_host_in_private(uow, actor.id)
    person = await uow.person(actor.id)
    if any(table.venue.is_practice for table in await uow.tables(person)):
        raise Refusal("solo-running")
    # Nobody waits on someone who plays alone, so they may read and think at leisure.
    options = options.with_timer(0)
    check(options, game, uow.core.turn_seconds)
    table = dealing.new_table(uow, SoloVenue(), game, options, locale)
    table.deck = deck
    table.first = (await dealing.seat_person(uow, table, actor)).number
    count = min(max(person.solo_rivals, game.players[0] - 1), game.players[-1] - 1)
    dealing.seat_computers(uow, table, rivals or [bool(person.solo_easy)] * count)
    await dealing.deal(uow, table)
