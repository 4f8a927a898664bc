"""What past games leave: /stats, /top, records, and /forget."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from tgbot.delivery.letter import Letter
from tgbot.handlers.visit import Visit, in_private
from tgbot.screens import questions, standings
from tgbot.screens.buttons import RECORD_LINK, ForgetTap, RecordTap, TopTap, start_link
from tgbot.screens.screen import Screen
from tgbot.tables import ending, presence
from tgbot.tables.names import plain_name
from tgbot.tables.refusal import Refusal
from tgbot.tables.standings import Ladder, Stats

router = Router()


@router.message(Command("stats", ignore_case=True))
async def stats(_: Message, visit: Visit) -> None:
    figures = await visit.desk.tx.get_or(visit.user.id, Stats())
    visit.reply(standings.stats(plain_name(visit.guest.name), figures, await visit.words()))


@router.message(Command("top", ignore_case=True))
@router.callback_query(TopTap.filter())
async def top(
    _: Message | CallbackQuery, visit: Visit, callback_data: TopTap | None = None
) -> None:
    ladder = await visit.desk.tx.get_or((await visit.group()).first_id, Ladder())
    all_time = bool(callback_data and callback_data.all_time)
    rungs = ladder.all_time if all_time else ladder.of_month(visit.desk.now)
    visit.show(standings.top(rungs, await visit.words(), all_time=all_time))


@router.callback_query(RecordTap.filter())
async def record(
    query: CallbackQuery, callback_data: RecordTap, visit: Visit
) -> AnswerCallbackQuery:
    """The file goes to the private chat, so that the button cannot flood a group."""
    if visit.private or (await visit.person()).reachable:
        await send_record(visit, callback_data.table)
        return await visit.toast("record-sent")
    await ending.record_of(visit.desk, callback_data.table)
    return query.answer(url=start_link(visit.username, RECORD_LINK + callback_data.table))


async def send_record(visit: Visit, table_id: str) -> None:
    played = await ending.record_of(visit.desk, table_id)
    name = f"stolyk-{played.game}-{table_id}.json"
    caption = Screen((await visit.own_words())("record-caption", file=name))
    letter = Letter.of(caption, visit.desk.now, file=(name, played.model_dump_json()))
    visit.desk.tx.post(visit.user.id, f"record:{table_id}", letter)


@router.message(in_private, Command("forget", ignore_case=True))
async def ask_forget(_: Message, visit: Visit) -> None:
    visit.reply(questions.forget(await visit.words()))


@router.callback_query(ForgetTap.filter())
async def forget(_: CallbackQuery, callback_data: ForgetTap, visit: Visit) -> None:
    if not visit.private:
        raise Refusal("private-only")
    await visit.conclude("forgotten" if callback_data.sure else "cancelled")
    if callback_data.sure:
        await presence.forget(visit.desk, await visit.person())
