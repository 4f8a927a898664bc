"""What the page shows: one group, and each player's private chat."""

from collections.abc import Awaitable, Callable

from tgbot.playground.telegram import Telegram
from tgbot.playground.world import BOT_ID, Chat, Group, Json, Message, User
from tgbot.support.i18n import Translator

InviteGuests = Callable[[Group, User], Awaitable[None]]  # to a game night with this host

MAX_PLAYERS = 12
_FIRST_PLAYERS = ("Оля", "Тарас")
_SHOWN_MESSAGES = 100


class Scene:
    def __init__(self, telegram: Telegram, tr: Translator) -> None:
        self.telegram = telegram
        self.tr = tr
        self.players = [telegram.add_user(name, "uk") for name in _FIRST_PLAYERS]
        title = tr("playground-group-title")
        self.group = telegram.add_group(title, self.players, admins=self.players[:1])
        self.invite_guests: InviteGuests | None = None

    def snapshot(self) -> Json:
        return {
            "bot": {"id": BOT_ID, "username": self.telegram.username},
            "full": len(self.players) >= MAX_PLAYERS,
            "group": self._chat(self.group)
            | {
                "title": self.group.title,
                "subtitle": self.tr("playground-members", count=len(self.group.statuses)),
            },
            "players": [self._player(player) for player in self.players],
        }

    def _player(self, player: User) -> Json:
        profile = self.telegram.profile
        return self._chat(player.chat) | {
            "name": player.name,
            "language": player.language_code,
            "started": player.started,
            "description": profile.description_for(player),
            "menu": profile.menu_for(player, player.chat),
            "app": profile.app_url and profile.menu_button["text"],
            "groupMenu": profile.menu_for(player, self.group),
        }

    def _chat(self, chat: Chat) -> Json:
        shown = chat.messages[-_SHOWN_MESSAGES:]
        return {"id": chat.id, "messages": [self._message(message) for message in shown]}

    def _message(self, message: Message) -> Json:
        for member in message.extras.get("new_chat_members", ()):
            return {
                "id": message.id,
                "service": self.tr("playground-joins", name=member["first_name"]),
            }
        if "write_access_allowed" in message.extras:
            return {"id": message.id, "service": self.tr("playground-writing-allowed")}
        document = message.document
        return {
            "id": message.id,
            "sender": {"id": message.sender.id, "name": message.sender.name},
            "sentAt": message.sent_at,
            "notifies": message.sender.is_bot and not message.silent,
            # Telegram's apps hide the payload of a start link.
            "text": "/start" if message.text.startswith("/start ") else message.text,
            "entities": message.entities,
            "keyboard": message.markup,
            "photo": message.photo and message.photo.id,
            "document": document and {"id": document.id, "name": document.name},
        }
