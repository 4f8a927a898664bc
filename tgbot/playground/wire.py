"""The world as the Bot API's JSON objects."""

from aiogram.types import ChatMember, ChatMemberAdministrator, ChatMemberRestricted

from tgbot.playground.world import Chat, File, Group, Json, Message, User


def _flags(kind: type[ChatMember], value: bool) -> Json:
    fields = kind.model_fields.items()
    return {name: value for name, field in fields if field.annotation is bool}


_MEMBER_FIELDS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": _flags(ChatMemberAdministrator, True) | {"is_anonymous": False},
    "restricted": _flags(ChatMemberRestricted, False) | {"is_member": True, "until_date": 0},
    "kicked": {"until_date": 0},
}


def _present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}


def user_json(user: User) -> Json:
    optional = _present(username=user.username, language_code=user.language_code)
    return {"id": user.id, "is_bot": user.is_bot, "first_name": user.name} | optional


def chat_json(chat: Chat) -> Json:
    if isinstance(chat, Group):
        return _present(
            id=chat.id,
            type=chat.type,
            title=chat.title,
            is_forum=chat.is_forum,
            is_direct_messages=chat.is_direct_messages,
        )
    return {"id": chat.id, "type": chat.type, "first_name": chat.title}


def member_json(user: User, status: str) -> Json:
    return {"status": status, "user": user_json(user)} | _MEMBER_FIELDS.get(status, {})


def _file_json(file: File) -> Json:
    return {"file_id": file.id, "file_unique_id": file.id, "file_size": len(file.content)}


def _topic_creation(message: Message) -> Json:
    """What a topic's message answers when it answers nobody. Here its sender made the topic."""
    return {
        "message_id": message.topic,
        "from": user_json(message.sender),
        "chat": chat_json(message.chat),
        "date": int(message.sent_at),
        "forum_topic_created": {"name": "Topic", "icon_color": 0},
    }


def message_json(message: Message, *, with_reply: bool = True) -> Json:
    json: Json = {
        "message_id": message.id,
        "from": user_json(message.sender),
        "chat": chat_json(message.chat),
        "date": int(message.sent_at),
    }
    if message.photo:
        json["photo"] = [_file_json(message.photo) | {"width": 800, "height": 800}]
    if message.document:
        json["document"] = _file_json(message.document) | {"file_name": message.document.name}
    if message.photo or message.document:
        json |= _present(caption=message.text, caption_entities=list(message.entities))
    else:
        json |= _present(text=message.text, entities=list(message.entities))
    if message.markup:
        json["reply_markup"] = {"inline_keyboard": message.markup}
    if message.edited_at is not None:
        json["edit_date"] = int(message.edited_at)
    if message.reply_to and with_reply:
        json["reply_to_message"] = message_json(message.reply_to, with_reply=False)
    if message.topic:
        json |= {"message_thread_id": message.topic, "is_topic_message": True}
        if with_reply and not message.reply_to:
            json["reply_to_message"] = _topic_creation(message)
    elif message.reply_to and message.chat.type == "supergroup":
        json["message_thread_id"] = _thread_root(message).id
    return json | message.extras


def _thread_root(message: Message) -> Message:
    while message.reply_to:
        message = message.reply_to
    return message
