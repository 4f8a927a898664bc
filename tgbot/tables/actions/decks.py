"""A group's own deck: making one, trying it, and choosing which the group plays."""

from math import ceil

from tgbot.decks.edition import Edition
from tgbot.decks.spec import DeckSpec, Outliner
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

SHEETS_AN_HOUR = 15  # for one person, with those asked for and decks to print
PATIENCE = 5 * MINUTE  # with the work on one of them
PICTURES_AN_HOUR = 100
DRAFT_SECONDS = DAY  # for which a deck is kept until someone applies it


async def ask_for_sheet(uow: UnitOfWork, actor: Actor, chat_id: int) -> Group:
    group = await begin_draft(uow, actor, chat_id)
    await _take_turn(uow, actor)
    return group


async def begin_draft(uow: UnitOfWork, actor: Actor, chat_id: int) -> Group:
    """The files that they send from now on are for this group."""
    _require_uploads(uow)
    group = await administered_group(uow, actor, chat_id)
    (await uow.tx.get_or(actor.id, Draft(group=0))).group = group.chat_id
    uow.tx.expire(Draft, actor.id, Draft.lifetime)
    return group


async def send_sheet(uow: UnitOfWork, actor: Actor) -> Group:
    """The group that it is for."""
    group = await drafted_group(uow, actor, Refusal("deck-no-draft"))
    await _take_turn(uow, actor)
    return group


async def drafted_group(uow: UnitOfWork, actor: Actor, refusal: Refusal) -> Group:
    _require_uploads(uow)
    if not (draft := await uow.tx.get(Draft, actor.id)):
        raise refusal
    return await uow.group(draft.group)


async def send_picture(uow: UnitOfWork, actor: Actor, group: Group) -> None:
    """It takes room that all groups share, so only an admin may."""
    await administered_group(uow, actor, group.chat_id)
    await uow.core.decks.art.require_room(uow.tx)
    quota = await uow.tx.get_or(f"{actor.id}:pictures", SheetQuota())
    _count_in(quota, uow.now, PICTURES_AN_HOUR)


async def ask_for_print(uow: UnitOfWork, actor: Actor, chat_id: int) -> Group:
    """Any member may. In the group, that also lets them ask again in private."""
    group = await uow.group(chat_id)
    await admission.require_served(uow, group)
    await rights.require_may_look_on(uow, actor, group.chat_id)
    if actor.group is not None:
        uow.tx.give_pass(group.chat_id, actor.id)
    if (await uow.person(actor.id)).reachable:
        await _take_turn(uow, actor)
    return group


async def end_turn(uow: UnitOfWork, user: int) -> None:
    if quota := await uow.tx.get(SheetQuota, user):
        quota.busy_until = 0


async def try_solo(uow: UnitOfWork, actor: Actor, digest: str, locale: str) -> None:
    game = (await _uploaded(uow, digest)).game
    options = TableOptions(length=game.lengths[0], turn_seconds=0)
    await solo.start(uow, actor, game, options, locale, deck=digest)


async def choose(
    uow: UnitOfWork, actor: Actor, chat_id: int, digest: str, outliner: Outliner
) -> tuple[Group, str]:
    """The group, and the digest of the deck that it has thereby forgotten, if any.

    An empty digest is the bot's own deck. A new one takes over the pictures that the group has.
    """
    group, decks = await administered_group(uow, actor, chat_id), uow.core.decks
    if digest not in ("", group.deck, group.previous_deck):
        made = await _uploaded(uow, digest)
        art = art_for(made, (await decks.with_uploaded(group.deck))[made.game.id], outliner)
        digest = digest if art == made.art else decks.with_art(made, art, made.name).digest
    if digest == group.deck:
        raise Refusal("deck-chosen")
    if digest != group.previous_deck and digest:
        _require_uploads(uow)
    holder = Group.key(group.first_id)
    if digest:
        await decks.keep(uow.tx, await _uploaded(uow, digest), holder)
    dropped = group.previous_deck
    # The bot's own deck is always at hand, so it never takes the place of the previous one.
    group.previous_deck = group.deck or ("" if dropped == digest else dropped)
    group.deck = digest
    forgotten = "" if dropped in (group.deck, group.previous_deck) else dropped
    if forgotten:
        await decks.release(uow.tx, forgotten, holder)
    await _change_lobbies(uow, group)
    return group, forgotten


def art_for(made: Edition, played: Edition, outliner: Outliner) -> dict[str, str]:
    cards = outliner.card_ids(made.deck)
    return {card: image for card, image in played.art.items() if card in cards}


async def set_picture(
    uow: UnitOfWork, actor: Actor, chat_id: int, spec: DeckSpec, card: str, image: str
) -> Edition:
    """By its hash; an empty one takes the picture off. The group's previous deck stays as it is."""
    group, decks = await administered_group(uow, actor, chat_id), uow.core.decks
    played, holder = (
        (await decks.with_uploaded(group.deck))[spec.game.id],
        Group.key(group.first_id),
    )
    if not (spec.outliner and card in spec.outliner.card_ids(played.deck)):
        raise Refusal("art-card-gone")
    if played.art.get(card, "") == image:
        return played
    if image:
        _require_uploads(uow)
        if not await decks.art.has(uow.tx, image):
            raise Refusal("art-gone")
    art = {each: name for each, name in {**played.art, card: image}.items() if name}
    edition, own = played.with_art(art, ""), decks.current[spec.game.id]
    if edition.digest == own.digest:
        edition = own
    else:
        edition = decks.with_art(played, art, played.name or group.title or spec.game.id)
        await decks.keep(uow.tx, edition, holder)
    if group.deck:
        await decks.release(uow.tx, group.deck, holder)
    group.deck = edition.digest if edition.name else ""
    if group.previous_deck == group.deck:
        group.previous_deck = ""
    await _change_lobbies(uow, group)
    return edition


async def _change_lobbies(uow: UnitOfWork, group: Group) -> None:
    """Open lobbies follow the group's deck, and running games do not."""
    for table in await uow.tables(group):
        if not table.play:
            table.deck = group.deck
            uow.announce_to_all(table)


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
    _count_in(quota, uow.now, SHEETS_AN_HOUR)
    quota.busy_until = uow.now + PATIENCE


def _count_in(quota: SheetQuota, now: float, most: int) -> None:
    recent = [at for at in quota.asked_at if at > now - HOUR]
    if len(recent) >= most:
        raise Refusal("deck-too-often", count=ceil((recent[0] + HOUR - now) / MINUTE))
    quota.asked_at = [*recent, now]


async def administered_group(uow: UnitOfWork, actor: Actor, chat_id: int) -> Group:
    """A group of which the actor is an admin, wherever they act."""
    if not await rights.is_admin(uow, actor, group := await uow.group(chat_id)):
        raise Refusal("deck-admins-only")
    await admission.require_served(uow, group)
    return group
