import pytest
from aiogram.exceptions import (
    TelegramAPIError,
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramMigrateToChat,
)
from aiogram.types import (
    BufferedInputFile,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    ReplyParameters,
)

from tests.tgbot.playground.conftest import keyboard, picture
from tgbot.support.clock import HOUR


def refused(description, kind=TelegramBadRequest):
    return pytest.raises(kind, match=description)


def lone_button(**fields):
    return InlineKeyboardMarkup(inline_keyboard=[[InlineKeyboardButton(**fields)]])


async def test_a_message_is_sent_edited_and_deleted(bot, olya, clock):
    sent = await bot.send_message(olya.id, "<i>one</i>", reply_markup=keyboard(["a", "b"], ["c"]))
    message = olya.chat.last
    assert sent.html_text == "<i>one</i>"
    assert [[button.label for button in row] for row in message.keyboard] == [["a", "b"], ["c"]]
    clock.now += 5
    await bot(sent.edit_reply_markup(reply_markup=keyboard(["d"])))
    assert (message.text, message.buttons[0].label) == ("one", "d")
    await bot(sent.edit_text("two"))
    assert (message.text, message.buttons, message.edited_at - message.sent_at) == ("two", [], 5)
    await bot(sent.delete())
    assert olya.chat.messages == []
    with refused("message to edit not found"):
        await bot(sent.edit_text("three"))
    with refused("message to delete not found"):
        await bot(sent.delete())


async def test_limits_count_characters_after_parsing(bot, olya):
    await bot.send_message(olya.id, f"<b>{'&lt;' * 4096}</b>")
    await bot.send_photo(olya.id, picture(), caption="я" * 1024)
    with refused("message is too long"):
        await bot.send_message(olya.id, "я" * 4097)
    with refused("caption is too long"):
        await bot.send_photo(olya.id, picture(), caption="я" * 1025)
    with refused("message text is empty"):
        await bot.send_message(olya.id, "<b> </b>")
    assert len(olya.chat.messages) == 2


async def test_the_largest_keyboard_is_accepted(bot, olya):
    rows = [["я" * 32] * 8] * 12 + [["x"] * 4]
    await bot.send_message(olya.id, "hand", reply_markup=keyboard(*rows))
    assert len(olya.chat.last.buttons) == 100


@pytest.mark.parametrize(
    ("markup", "description"),
    [
        (keyboard(["я" * 32 + "x"]), "BUTTON_DATA_INVALID"),
        (keyboard(["x"] * 9), "reply markup is too long"),
        (keyboard(*[["x"]] * 101), "reply markup is too long"),
        (lone_button(text="x"), "text buttons are unallowed"),
        (lone_button(text="", callback_data="x"), "must have a text"),
        (lone_button(text="x", url="javascript:1"), "BUTTON_URL_INVALID"),
        (lone_button(text="x", callback_data="x", style="pink"), "invalid button style"),
    ],
)
async def test_a_bad_keyboard_is_refused(bot, olya, markup, description):
    with refused(description):
        await bot.send_message(olya.id, "hand", reply_markup=markup)


async def test_an_edit_must_change_what_is_shown(bot, olya):
    sent = await bot.send_message(olya.id, "<b>same</b>", reply_markup=keyboard(["a"]))
    with refused("message is not modified"):
        await bot(sent.edit_text("<strong>same</strong>\n", reply_markup=keyboard(["a"])))
    with refused("message is not modified"):
        await bot(sent.edit_reply_markup(reply_markup=keyboard(["a"])))
    await bot(sent.edit_text("<i>same</i>", reply_markup=keyboard(["a"])))


async def test_a_photo_is_reused_by_id_and_never_becomes_text(bot, olya):
    sent = await bot.send_photo(olya.id, picture(), caption="card")
    await bot.send_photo(olya.id, sent.photo[-1].file_id)
    first, second = olya.chat.messages
    assert first.photo.content == second.photo.content == picture().data
    await bot(sent.edit_media(InputMediaPhoto(media=picture("red"), caption="<b>next</b>")))
    assert (first.text, first.photo.content) == ("next", picture("red").data)
    with refused("no text in the message to edit"):
        await bot(sent.edit_text("text"))
    with refused("wrong file identifier"):
        await bot.send_photo(olya.id, "unknown")
    with refused("IMAGE_PROCESS_FAILED"):
        await bot.send_photo(olya.id, BufferedInputFile(b"text", "card.png"))


async def test_a_document_keeps_its_name_and_bytes(bot, olya):
    await bot.send_document(olya.id, BufferedInputFile(b"{}", "game.json"))
    document = olya.chat.last.document
    assert (document.name, document.content) == ("game.json", b"{}")


async def test_only_its_own_recent_messages_are_the_bots(telegram, bot, olya, group, clock):
    theirs = telegram.say(olya, "hello", group).message
    with refused("message can't be edited"):
        await bot.edit_message_text("mine", chat_id=group.id, message_id=theirs.id)
    with refused("message can't be deleted"):
        await bot.delete_message(group.id, theirs.id)
    sent = await bot.send_message(group.id, "old")
    clock.now += 48 * HOUR + 1
    with refused("message can't be deleted"):
        await bot(sent.delete())


async def test_users_who_cannot_be_reached(telegram, bot, olya):
    with refused("chat not found"):
        await bot.send_message(1, "hi")
    with refused("can't initiate conversation", TelegramForbiddenError):
        await bot.send_message(telegram.add_user("Тарас").id, "hi")
    telegram.block(olya)
    with refused("blocked by the user", TelegramForbiddenError):
        await bot.send_message(olya.id, "hi")
    olya.deactivated = True
    with refused("user is deactivated", TelegramForbiddenError):
        await bot.send_message(olya.id, "hi")


@pytest.mark.parametrize(
    ("action", "description"),
    [("remove_bot", "bot was kicked from"), ("mute_bot", "not enough rights")],
)
async def test_groups_that_cannot_be_written_to(telegram, bot, olya, group, action, description):
    sent = await bot.send_message(group.id, "hi")
    getattr(telegram, action)(group, olya)
    for call in (sent.answer("again"), sent.edit_text("again")):
        with refused(description, TelegramAPIError):
            await bot(call)


async def test_a_group_may_forbid_photos_and_hide_members(bot, olya, group):
    group.photos_allowed, group.hides_members = False, True
    with refused("not enough rights to send photos"):
        await bot.send_photo(group.id, picture())
    with refused("CHAT_ADMIN_REQUIRED"):
        await bot.get_chat_member(group.id, olya.id)


async def test_a_migrated_group_names_its_successor(telegram, bot, olya, group):
    telegram.migrate(group, olya)
    with pytest.raises(TelegramMigrateToChat) as error:
        await bot.send_message(group.id, "hi")
    await bot.send_message(error.value.migrate_to_chat_id, "hi")
    assert group.migrated_to.last.text == "hi"


async def test_closed_and_deleted_topics(telegram, bot, olya):
    forum = telegram.add_group("Форум", admins=[olya], forum=True)
    telegram.add_bot(forum, olya)
    topic = telegram.add_topic(forum)
    telegram.close_topic(forum, topic, olya)
    with refused("TOPIC_CLOSED"):
        await bot.send_message(forum.id, "hi", message_thread_id=topic)
    telegram.reopen_topic(forum, topic, olya)
    await bot.send_message(forum.id, "hi", message_thread_id=topic)
    telegram.delete_topic(forum, topic)
    assert forum.last is None
    with refused("message thread not found"):
        await bot.send_message(forum.id, "hi", message_thread_id=topic)


async def test_a_reply_needs_its_message_unless_told_otherwise(bot, olya):
    with refused("message to be replied not found"):
        await bot.send_message(olya.id, "hi", reply_parameters=ReplyParameters(message_id=9))
    optional = ReplyParameters(message_id=9, allow_sending_without_reply=True)
    assert (await bot.send_message(olya.id, "hi", reply_parameters=optional)).text == "hi"


async def test_a_tap_is_answered_once_briefly_and_soon(telegram, bot, olya, clock):
    await bot.send_message(olya.id, "hand", reply_markup=keyboard(["a"]))
    for _ in range(2):
        telegram.tap(olya, olya.chat.button("a")).send()
    first, second = (update.callback_query for update in await bot.get_updates())
    with refused("MESSAGE_TOO_LONG"):
        await bot(first.answer("x" * 201))
    with refused("URL_INVALID"):
        await bot(first.answer(url="https://t.me/OtherBot?start=1"))
    await bot(first.answer("x" * 200))
    with refused("query is too old"):
        await bot(first.answer())
    clock.now += 16
    with refused("query is too old"):
        await bot(second.answer())
