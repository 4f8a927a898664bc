"""/leave, /kick and /stop. Each asks first, and rights are checked again with the answer."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from tgbot.handlers.visit import Visit, in_group, in_private
from tgbot.screens import questions
from tgbot.screens.buttons import AnswerTap
from tgbot.screens.parts import html, label_of
from tgbot.store import UnreadableError
from tgbot.tables import ending, lobby, presence
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import Table

router = Router()


@router.message(in_private, Command("leave", "stop", ignore_case=True))
async def leave_in_private(_: Message, visit: Visit) -> None:
    desk, user = visit.desk, visit.user.id
    tables = await desk.tables(await visit.person())
    if not tables:
        raise Refusal("no-hands")
    if len(tables) == 1:
        await _leave(visit, tables[0])
    else:
        sights = [await desk.sight(table, user) for table in tables]
        visit.reply(questions.leave_which(sights, user, await visit.words()))


@router.message(Command("leave", ignore_case=True))
async def leave_in_group(_: Message, visit: Visit) -> None:
    await _leave(visit, await visit.table())


async def _leave(visit: Visit, table: Table) -> None:
    seat = lobby.seat_of(table, visit.user.id)
    if table.play:
        visit.show(questions.leave(table, visit.user.id, await visit.words()))
        return
    if visit.private:
        await visit.conclude("parted-left")
    await presence.leave(visit.desk, table, seat, "left")


@router.message(in_group, Command("stop", ignore_case=True))
async def stop(_: Message, visit: Visit) -> None:
    try:
        table = await visit.table()
    except UnreadableError:
        if not await visit.is_admin():
            raise
        # The table stays in Redis for the operator; the group is free to play again.
        del (await visit.group()).tables[visit.topic]
        await visit.say("set-aside")
        return
    await _require_say(visit, table, or_idle=True)
    visit.reply(questions.stop(table, visit.asker, await visit.words()))


@router.message(in_group, Command("kick", ignore_case=True))
async def kick(message: Message, visit: Visit) -> None:
    table, words = await visit.table(), await visit.words()
    await _require_say(visit, table)
    reply = message.reply_to_message
    # In a forum, a message that answers nobody still answers its topic's creation.
    answered = reply.from_user if reply and not reply.forum_topic_created else None
    if answered and (seat := table.people.get(answered.id)):
        visit.reply(questions.kick(table, seat, visit.asker, words))
    else:
        visit.reply(questions.kick_who(table, visit.asker, words))


async def _require_say(visit: Visit, table: Table, *, or_idle: bool = False) -> None:
    if (await visit.group()).chat_id != table.chat_id:
        raise Refusal("unknown-button")
    host = table.seat_numbered(table.host)
    if (host and host.user == visit.asker) or (or_idle and visit.desk.now >= table.idle_at):
        return
    if not await visit.is_admin():
        raise Refusal("host-or-idle" if or_idle else "host-only")


@router.callback_query(AnswerTap.filter())
async def answer(_: CallbackQuery, callback_data: AnswerTap, visit: Visit) -> None:
    asker = callback_data.asker
    if asker != visit.user.id and (asker or not await visit.is_admin()):
        raise Refusal("not-your-question")
    if callback_data.answer == "cancel":
        await visit.conclude("cancelled")
        return
    desk, words = visit.desk, await visit.words()
    table = await desk.table(callback_data.table)
    match callback_data.answer:
        case "leave-which":
            await _leave(visit, table)
        case "leave" | "hand-over":
            seat = lobby.seat_of(table, visit.user.id)
            hand_over = callback_data.answer == "hand-over"
            name = html(label_of(seat, words))
            await visit.conclude("done-hand-over" if hand_over else "done-leave", name=name)
            await presence.leave(desk, table, seat, "handed-over" if hand_over else "left")
        case "stop":
            await _require_say(visit, table, or_idle=True)
            await visit.conclude("done-stop")
            await ending.close(desk, table, "stopped")
        case "kick-who" | "kick":
            await _require_say(visit, table)
            if not (target := table.seat_numbered(callback_data.seat)):
                raise Refusal("already-gone")
            if callback_data.answer == "kick-who":
                visit.show(questions.kick(table, target, asker, words))
            else:
                await visit.conclude("done-leave", name=html(label_of(target, words)))
                await presence.leave(desk, table, target, "kicked")
