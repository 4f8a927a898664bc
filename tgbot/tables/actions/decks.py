"""A group's own deck: making one, trying it, and choosing which the group plays."""

from math import ceil

from tgbot.decks.edition import Edition
from tgbot.support.clock import DAY, HOUR, MINUTE
from tgbot.tables import rights
from tgbot.tables.actions import solo
from tgbot.tables.admin import admission
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.draft import Draft, SheetQuota
from tgbot.tables.model.group import Group
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.unit_of_work import UnitOfWork

SHEETS_AN_HOUR = 15  # for one person, those sent and those asked for together
PATIENCE = 5 * MINUTE  # with the work on one of them
DRAFT_SECONDS = DAY  # for which a deck is kept until someone applies it


async def ask_for_sheet(uow: UnitOfWork, actor: Actor, chat_id: int) -> Group:
    _require_uploads(uow)
    group = await administered_group(uow, actor, chat_id)
    await _take_turn(uow, actor)
    (await uow.tx.get_or(actor.id, Draft(group=0))).group = group.chat_id
    uow.tx.expire(Draft, actor.id, Draft.lifetime)
    return group


async def send_sheet(uow: UnitOfWork, actor: Actor) -> Group:
    """The group that it is for."""
    _require_uploads(uow)
    if not (draft := await uow.tx.get(Draft, actor.id)):
        raise Refusal("deck-no-draft")
    await _take_turn(uow, actor)
    return await uow.group(draft.group)


async def sheet_done(uow: UnitOfWork, user: int, made: Edition | None = None) -> None:
    if quota := await uow.tx.get(SheetQuota, user):
        quota.busy_until = 0
    if made:
        await uow.core.decks.keep(uow.tx, made, seconds=DRAFT_SECONDS)


async def try_solo(uow: UnitOfWork, actor: Actor, digest: str, locale: str) -> None:
    game = (await _uploaded(uow, digest)).game
    options = TableOptions(length=game.lengths[0], turn_seconds=0)
    await solo.start(uow, actor, game, options, locale, deck=digest)


async def choose(uow: UnitOfWork, actor: Actor, chat_id: int, digest: str) -> tuple[Group, str]:
    """The group, and the digest of the deck that it has thereby forgotten, if any.

    An empty digest is the bot's own deck. Open lobbies follow, and running games do not.
    """
    group = await administered_group(uow, actor, chat_id)
    if digest == group.deck:
        raise Refusal("deck-chosen")
    if digest != group.previous_deck and digest:
        _require_uploads(uow)
    decks, holder = uow.core.decks, Group.key(group.first_id)
    if digest:
        await decks.keep(uow.tx, await _uploaded(uow, digest), holder)
    dropped = group.previous_deck
    # The bot's own deck is always at hand, so it never takes the place of the previous one.
    group.previous_deck = group.deck or ("" if dropped == digest else dropped)
    group.deck = digest
    forgotten = "" if dropped in (group.deck, group.previous_deck) else dropped
    if forgotten:
        await decks.release(uow.tx, forgotten, holder)
    for table in await uow.tables(group):
        if not table.play:
            table.deck = digest
            uow.announce_to_all(table)
    return group, forgotten


async def deck_being_edited(uow: UnitOfWork, user: int) -> str:
    """The digest of what is played by the group that this person's sheets are for."""
    draft = await uow.tx.get(Draft, user)
    return (await uow.group(draft.group)).deck if draft else ""


async def _uploaded(uow: UnitOfWork, digest: str) -> Edition:
    if edition := await uow.core.decks.uploaded(digest):
        return edition
    raise Refusal("deck-gone")


def _require_uploads(uow: UnitOfWork) -> None:
    if not uow.core.deck_uploads:
        raise Refusal("deck-uploads-off")


async def _take_turn(uow: UnitOfWork, actor: Actor) -> None:
    quota = await uow.tx.get_or(actor.id, SheetQuota())
    if uow.now < quota.busy_until:
        raise Refusal("deck-busy")
    recent = [at for at in quota.asked_at if at > uow.now - HOUR]
    if len(recent) >= SHEETS_AN_HOUR:
        raise Refusal("deck-too-often", count=ceil((recent[0] + HOUR - uow.now) / MINUTE))
    quota.asked_at, quota.busy_until = [*recent, uow.now], uow.now + PATIENCE


async def administered_group(uow: UnitOfWork, actor: Actor, chat_id: int) -> Group:
    """A group of which the actor is an admin, wherever they act."""
    if not await rights.is_admin(uow, actor, group := await uow.group(chat_id)):
        raise Refusal("deck-admins-only")
    await admission.require_served(uow, group)
    return group
