"""The Bot API methods that act in chats, and all that they refuse."""

import re
from typing import Any

from tgbot.playground.errors import bad_request, forbidden
from tgbot.playground.markup import Formatted, parse_html, parse_plain, utf16_length
from tgbot.playground.params import Params, Upload
from tgbot.playground.wire import member_json, message_json
from tgbot.playground.world import (
    BOT_ID,
    BOT_USERNAME,
    Answer,
    Chat,
    File,
    Group,
    Json,
    Message,
    World,
)
from tgbot.support.clock import HOUR

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
ANSWER_LIMIT = 200
DATA_BYTES = 64
ROW_BUTTONS = 8
KEYBOARD_BUTTONS = 100
DELETABLE_SECONDS = 48 * HOUR
ANSWERABLE_SECONDS = 15

BOT_LINK = re.compile(
    rf"(?:https?://)?t\.me/{BOT_USERNAME}"
    r"(?:\?(?P<kind>start|startgroup)(?:=(?P<payload>[\w-]{0,64}))?)?",
    re.ASCII | re.IGNORECASE,
)
_IMAGE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")


class Messaging:
    def __init__(self, world: World) -> None:
        self._world = world

    def send_message(self, params: Params) -> Json:
        return self._send(self._writable_chat(params), params, _text(params))

    def send_photo(self, params: Params) -> Json:
        chat = self._writable_chat(params)
        photo = self._photo(chat, params, params.get("photo"))
        return self._send(chat, params, _caption(params) | {"photo": photo})

    def get_file(self, params: Params) -> Json:
        if not (file := self._world.files.get(str(params.get("file_id")))):
            raise bad_request("invalid file_id")
        return {"file_id": file.id, "file_unique_id": file.id, "file_path": f"documents/{file.id}"}

    def send_document(self, params: Params) -> Json:
        chat = self._writable_chat(params)
        document = self._file(params, params.get("document"))
        return self._send(chat, params, _caption(params) | {"document": document})

    def edit_message_text(self, params: Params) -> Json:
        message = self._editable(params)
        if message.photo or message.document:
            raise bad_request("there is no text in the message to edit")
        return self._edit(message, params, _text(params))

    def edit_message_reply_markup(self, params: Params) -> Json:
        return self._edit(self._editable(params), params, {})

    def edit_message_media(self, params: Params) -> Json:
        message, media = self._editable(params), params.object("media")
        if media.text("type") != "photo":
            raise bad_request("the stand-in edits media into photos only")
        photo = self._photo(message.chat, params, media.get("media"))
        return self._edit(message, params, _caption(media) | {"photo": photo, "document": None})

    def delete_message(self, params: Params) -> bool:
        chat = self._chat(params)
        message = chat.by_id.get(params.number("message_id"))
        if message is None:
            raise bad_request("message to delete not found")
        may_delete_all = not isinstance(chat, Group) or chat.status(BOT_ID) == "administrator"
        too_old = self._world.clock() - message.sent_at > DELETABLE_SECONDS
        if too_old or not (message.sender.id == BOT_ID or may_delete_all):
            raise bad_request("message can't be deleted")
        self._world.delete(message)
        return True

    def answer_callback_query(self, params: Params) -> bool:
        query_id, text, url = map(params.text, ("callback_query_id", "text", "url"))
        query = self._world.queries.get(query_id)
        if query is None or self._world.clock() - query.asked_at > ANSWERABLE_SECONDS:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        if utf16_length(text) > ANSWER_LIMIT:
            raise bad_request("MESSAGE_TOO_LONG")
        if url and not ((link := BOT_LINK.fullmatch(url)) and link["kind"] == "start"):
            raise bad_request("URL_INVALID")
        query.answer = Answer(text, params.flag("show_alert"), url or None)
        del self._world.queries[query_id]
        return True

    def get_chat_member(self, params: Params) -> Json:
        chat, user_id = self._chat(params), params.number("user_id")
        user = self._world.bot if user_id == BOT_ID else self._world.users.get(user_id)
        if user is None:
            raise bad_request("user not found")
        if not isinstance(chat, Group):
            return member_json(user, "member" if user_id in (chat.id, BOT_ID) else "left")
        if chat.hides_members and user_id != BOT_ID and chat.status(BOT_ID) != "administrator":
            raise bad_request("CHAT_ADMIN_REQUIRED")
        return member_json(user, "left" if user_id in chat.anonymous else chat.status(user_id))

    def joined_group(self, params: Params) -> Group:
        if not isinstance(chat := self._chat(params), Group):
            raise bad_request("chat member status can't be changed in private chats")
        return chat

    def _chat(self, params: Params) -> Chat:
        chat = self._world.chats.get(params.number("chat_id"))
        if chat is None:
            raise bad_request("chat not found")
        if isinstance(chat, Group):
            if chat.migrated_to:
                raise bad_request(
                    "group chat was upgraded to a supergroup chat",
                    migrate_to_chat_id=chat.migrated_to.id,
                )
            if chat.status(BOT_ID) == "kicked":
                raise forbidden(f"bot was kicked from the {chat.type} chat")
            if not chat.has(BOT_ID):
                raise forbidden(f"bot is not a member of the {chat.type} chat")
            return chat
        user = self._world.users[chat.id]
        if user.deactivated:
            raise forbidden("user is deactivated")
        if user.blocked:
            raise forbidden("bot was blocked by the user")
        if not user.started:
            raise forbidden("bot can't initiate conversation with a user")
        return chat

    def _writable_chat(self, params: Params) -> Chat:
        chat = self._chat(params)
        if isinstance(chat, Group) and chat.status(BOT_ID) == "restricted":
            raise bad_request("not enough rights to send text messages to the chat")
        if isinstance(chat, Group) and chat.refusal:
            raise bad_request(chat.refusal)
        return chat

    def _editable(self, params: Params) -> Message:
        message = self._writable_chat(params).by_id.get(params.number("message_id"))
        if message is None:
            raise bad_request("message to edit not found")
        if message.sender.id != BOT_ID:
            raise bad_request("message can't be edited")
        return message

    def _send(self, chat: Chat, params: Params, content: Json) -> Json:
        reply_to = _replied(chat, params)
        topic = reply_to.topic if reply_to else params.number("message_thread_id") or None
        if isinstance(chat, Group):
            topic = topic if chat.is_forum else None  # elsewhere a thread id is ignored
            if chat.general_closed and not topic:
                raise bad_request("TOPIC_CLOSED")
            if chat.is_direct_messages:
                raise bad_request("channel direct messages topic must be specified")
        if topic:
            if topic not in chat.topics:
                raise bad_request("message thread not found")
            if not chat.topics[topic]:
                raise bad_request("TOPIC_CLOSED")
        message = self._world.post(
            chat,
            self._world.bot,
            markup=_keyboard(params, chat),
            topic=topic,
            reply_to=reply_to,
            silent=params.flag("disable_notification"),
            **content,
        )
        return message_json(message)

    def _edit(self, message: Message, params: Params, content: Json) -> Json:
        content["markup"] = _keyboard(params, message.chat)
        if all(getattr(message, name) == new for name, new in content.items() if name != "html"):
            raise bad_request(
                "message is not modified: specified new message content and reply markup are "
                "exactly the same as a current content and reply markup of the message"
            )
        vars(message).update(content, edited_at=self._world.clock())
        self._world.changed(message.chat)
        return message_json(message)

    def _photo(self, chat: Chat, params: Params, source: object) -> File:
        if isinstance(chat, Group) and not chat.photos_allowed:
            raise bad_request("not enough rights to send photos to the chat")
        photo = self._file(params, source)
        if not photo.content.startswith(_IMAGE_SIGNATURES):
            raise bad_request("IMAGE_PROCESS_FAILED")
        return photo

    def _file(self, params: Params, source: object) -> File:
        files = self._world.files
        if isinstance(source, str) and source.startswith("attach://"):
            source = params.get(source.removeprefix("attach://"))
        if isinstance(source, Upload):
            if not source.content:
                raise bad_request("file must be non-empty")
            return self._world.add_file(*source)
        if not isinstance(source, str) or source not in files:
            raise bad_request("wrong file identifier/HTTP URL specified")
        return files[source]


def _formatted(params: Params, name: str) -> Formatted:
    match params.text("parse_mode").lower():
        case "html":
            return parse_html(params.text(name))
        case "":
            return parse_plain(params.text(name))
    raise bad_request("unsupported parse_mode")


def _text(params: Params) -> Json:
    formatted = _formatted(params, "text")
    if not formatted.text:
        raise bad_request("message text is empty")
    if utf16_length(formatted.text) > TEXT_LIMIT:
        raise bad_request("message is too long")
    linked = any(entity["type"] in ("url", "text_link") for entity in formatted.entities)
    preview = linked and not params.object("link_preview_options").flag("is_disabled")
    return {"html": params.text("text"), "formatted": formatted, "preview": preview}


def _caption(params: Params) -> Json:
    formatted = _formatted(params, "caption")
    if utf16_length(formatted.text) > CAPTION_LIMIT:
        raise bad_request("message caption is too long")
    return {"html": params.text("caption"), "formatted": formatted}


def _replied(chat: Chat, params: Params) -> Message | None:
    reply = params.object("reply_parameters")
    message_id = reply.number("message_id") or params.number("reply_to_message_id")
    optional = (reply or params).flag("allow_sending_without_reply")
    if message_id and message_id not in chat.by_id and not optional:
        raise bad_request("message to be replied not found")
    return chat.by_id.get(message_id)


def _keyboard(params: Params, chat: Chat) -> list[list[Json]]:
    rows = params.object("reply_markup").array("inline_keyboard") or []
    if not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    if sum(map(len, rows)) > KEYBOARD_BUTTONS or any(len(row) > ROW_BUTTONS for row in rows):
        raise bad_request("reply markup is too long")
    for row in rows:
        for key in row:
            _check_button(key, chat)
    return [row for row in rows if row]


def _check_button(key: Any, chat: Chat) -> None:
    if not isinstance(key, dict) or not key.get("text"):
        raise bad_request("can't parse inline keyboard button: a button must have a text")
    if key.get("style") not in (None, "danger", "success", "primary"):
        raise bad_request("can't parse inline keyboard button: invalid button style specified")
    if "web_app" in key:
        if isinstance(chat, Group):
            raise bad_request("BUTTON_TYPE_INVALID")
        if not Params(key).object("web_app").text("url").startswith(("https://", "http://")):
            raise bad_request("BUTTON_URL_INVALID")
    elif url := key.get("url"):
        if not str(url).startswith(("https://", "http://", "tg://")):
            raise bad_request("BUTTON_URL_INVALID")
    elif not (data := key.get("callback_data")):
        raise bad_request("text buttons are unallowed in the inline keyboard")
    elif len(str(data).encode()) > DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
