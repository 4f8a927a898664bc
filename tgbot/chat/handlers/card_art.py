"""A picture for a card: sent in private with the card's name, and then applied or taken off."""

import re
from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from tgbot.chat.handlers.context import UpdateContext, in_private
from tgbot.chat.handlers.deck import author_of, outliner_of, played_by
from tgbot.chat.handlers.double_tap import POSTS
from tgbot.chat.screens import card_art
from tgbot.chat.screens.buttons import ArtTap
from tgbot.chat.workshop import pictures
from tgbot.chat.workshop.jobs import WorkshopJobs
from tgbot.chat.workshop.sheets import Preview
from tgbot.decks import art
from tgbot.decks.card_names import card_named, closest
from tgbot.tables import rights
from tgbot.tables.actions import decks
from tgbot.tables.model.refusal import Refusal
from tgbot.workshop.spec import with_workshop

router = Router()

_PICTURE = re.compile(r"\.(png|jpe?g|webp|gif|bmp|tiff?|hei[cf]|avif|svg)$", re.IGNORECASE)


async def _is_picture(message: Message) -> bool:
    file = message.document
    is_typed = file and (file.mime_type or "").startswith("image/")
    return bool(file and (is_typed or _PICTURE.search(file.file_name or "")))


@router.message(in_private, _is_picture)
async def picture_sent(message: Message, ctx: UpdateContext, sheets: WorkshopJobs) -> None:
    file, uow, tr = message.document, ctx.uow, await ctx.translator()
    assert file
    group = await decks.drafted_group(uow, ctx.actor, Refusal("art-no-draft"))
    played = await played_by(ctx, group)
    dealt = outliner_of(ctx).card_ids(played.deck)
    named = message.caption or _PICTURE.sub("", (file.file_name or "")[:200])
    if not named:
        raise Refusal("art-no-caption")
    if not (card := card_named(played, dealt, named)):
        await _require_not_previewed(ctx, named)
        ctx.reply(card_art.no_such_card(played, named, closest(played, dealt, named), tr))
    elif (file.file_size or 0) > art.MAX_BYTES:
        ctx.reply(card_art.refused(played, card, art.TOO_LARGE.told(tr), tr))
    else:
        await decks.send_picture(uow, ctx.actor, group)
        author = await author_of(ctx, group)
        fit = partial(pictures.fit, sheets, author, played, card, file.file_id)
        sheets.begin(uow, author, fit, f"picture-{message.message_id}")


async def _require_not_previewed(ctx: UpdateContext, name: str) -> None:
    preview = await ctx.uow.tx.get(Preview, ctx.actor.id)
    made = await ctx.uow.core.decks.uploaded(preview.deck) if preview else None
    if made and card_named(made, outliner_of(ctx).card_ids(made.deck), name):
        raise Refusal("art-deck-first")


@router.callback_query(ArtTap.filter(), flags=POSTS)
async def apply_or_take_off(_: CallbackQuery, callback_data: ArtTap, ctx: UpdateContext) -> None:
    rights.require_private(ctx.actor, Refusal("unknown-button"))
    tap, (spec, _workshop) = callback_data, with_workshop(ctx.renderer.games.values())
    played = await decks.set_picture(ctx.uow, ctx.actor, tap.group, spec, tap.card, tap.image)
    ctx.show(card_art.changed(played, tap.card, tap.group, await ctx.translator()))
