"""/start, /help and /rules, and a word for whatever no other handler takes."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from tgbot.handlers import hand, history, membership, seating
from tgbot.handlers.visit import Visit, in_private
from tgbot.screens import rules, welcome
from tgbot.screens.buttons import HAND_LINK, JOIN_LINK, RECORD_LINK, WATCH_LINK
from tgbot.screens.rules import RulesPage
from tgbot.tables.refusal import Refusal

router = Router()


@router.message(in_private, Command("start", ignore_case=True))
async def start(message: Message, command: CommandObject, visit: Visit) -> None:
    link = command.args or ""
    if link.startswith(JOIN_LINK):
        table = await visit.desk.table(link.removeprefix(JOIN_LINK))
        if visit.user.id in table.people:
            table.people[visit.user.id].resends += 1
            visit.desk.tx.repaint(visit.user.id)
        else:
            await seating.join_if_member(visit, table)
    elif link.startswith(RECORD_LINK):
        await history.send_record(visit, link.removeprefix(RECORD_LINK))
    elif link == HAND_LINK and (await visit.person()).tables:
        await hand.resend_hands(message, visit)
    elif link == WATCH_LINK:
        await visit.say("watch-ready")
    else:
        visit.reply(welcome.start(await visit.words(), visit.username))


@router.message(Command("start", ignore_case=True))
async def start_in_group(message: Message, command: CommandObject, visit: Visit) -> None:
    # An "Add to a group" link sends /start with a payload, besides the news of being added.
    if not membership.greet(visit.desk, await visit.group(), visit.topic) and not command.args:
        await show_help(message, visit)


@router.message(Command("help", ignore_case=True))
async def show_help(_: Message, visit: Visit) -> None:
    visit.reply(welcome.help_page(await visit.words(), visit.username, private=visit.private))


@router.message(Command("rules", ignore_case=True))
async def look_up(_: Message, command: CommandObject, visit: Visit) -> None:
    locale = (await visit.words()).locale
    visit.reply(rules.look_up(visit.desk.house.shelf.current, locale, command.args or ""))


@router.callback_query(RulesPage.filter())
async def turn_page(_: CallbackQuery, callback_data: RulesPage, visit: Visit) -> None:
    locale = (await visit.words()).locale
    visit.show(rules.page(visit.desk.house.shelf.current, locale, callback_data))


@router.message(Command(*welcome.GROUP_COMMANDS, *welcome.PRIVATE_COMMANDS, ignore_case=True))
async def wrong_chat(_: Message, visit: Visit) -> None:
    raise Refusal("group-only") if visit.private else Refusal("private-only")


@router.message(in_private)
async def anything_else(_: Message, visit: Visit) -> None:
    await visit.say("not-understood")


@router.callback_query()
async def unknown_button(_: CallbackQuery) -> None:
    raise Refusal("unknown-button")
