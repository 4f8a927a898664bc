"""The Bot API methods about the bot itself: its menus and descriptions."""

import re

from tgbot.playground.errors import bad_request
from tgbot.playground.params import Params
from tgbot.playground.wire import user_json
from tgbot.playground.world import Chat, Group, Json, User, World

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_MENU_LIMIT = 100
_COMMAND_DESCRIPTION_LIMIT = 256
_DESCRIPTION_LIMITS = {"description": 512, "short_description": 120}

Scope = tuple[str, int, int]  # type, chat id, user id


class Profile:
    def __init__(self, world: World) -> None:
        self._world = world
        self.can_join_groups = True
        self.has_main_web_app = False
        self.menu_button: Json = {"type": "commands"}
        self._menus: dict[tuple[Scope, str], list[Json]] = {}
        self._descriptions: dict[tuple[str, str], str] = {}

    def get_me(self, _: Params) -> Json:
        rights = {"can_join_groups": self.can_join_groups, "can_read_all_group_messages": False}
        return user_json(self._world.bot) | rights | {"has_main_web_app": self.has_main_web_app}

    def set_menu_button(self, params: Params) -> bool:
        button = params.object("menu_button")
        if button.text("type") == "web_app" and not (
            button.text("text") and button.object("web_app")
        ):
            raise bad_request("can't parse menu button")
        self.menu_button = dict(button)
        self._world.changed()
        return True

    def get_menu_button(self, _: Params) -> Json:
        return self.menu_button

    @property
    def app_url(self) -> str | None:
        """The menu button's Mini App, which here is the main one too."""
        url: str | None = self.menu_button.get("web_app", {}).get("url")
        return url

    def set_my_commands(self, params: Params) -> bool:
        commands = params.array("commands") or []
        if len(commands) > _MENU_LIMIT:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not isinstance(command, dict) or not _COMMAND.fullmatch(command.get("command", "")):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 0 < len(command.get("description", "")) <= _COMMAND_DESCRIPTION_LIMIT:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        self._menus[_scope(params), _language(params)] = commands
        return True

    def get_my_commands(self, params: Params) -> list[Json]:
        return self._menus.get((_scope(params), _language(params)), [])

    def set_description(self, kind: str, params: Params) -> bool:
        if len(params.text(kind)) > _DESCRIPTION_LIMITS[kind]:
            raise bad_request(f"{kind} is too long")
        self._descriptions[kind, _language(params)] = params.text(kind)
        return True

    def get_description(self, kind: str, params: Params) -> Json:
        return {kind: self._descriptions.get((kind, _language(params)), "")}

    def description_for(self, user: User) -> str:
        """What an empty chat with the bot shows."""
        texts = (self._descriptions.get(("description", code)) for code in _languages(user))
        return next(filter(None, texts), "")

    def menu_for(self, user: User, chat: Chat) -> list[Json]:
        """The commands that Telegram offers: the narrowest scope that has any."""
        scopes = [("chat", chat.id, 0), ("all_private_chats", 0, 0)]
        if isinstance(chat, Group):
            scopes = [
                ("chat_member", chat.id, user.id),
                ("chat_administrators", chat.id, 0),
                ("chat", chat.id, 0),
                ("all_chat_administrators", 0, 0),
                ("all_group_chats", 0, 0),
            ]
            if chat.status(user.id) not in ("creator", "administrator"):
                scopes = [scope for scope in scopes if "administrators" not in scope[0]]
        scopes.append(("default", 0, 0))
        menus = (self._menus.get((scope, code)) for scope in scopes for code in _languages(user))
        return next(filter(None, menus), [])


def _scope(params: Params) -> Scope:
    scope = params.object("scope")
    return scope.text("type") or "default", scope.number("chat_id"), scope.number("user_id")


def _language(params: Params) -> str:
    code = params.text("language_code")
    if not re.fullmatch(r"([a-z]{2})?", code):
        raise bad_request("invalid language code specified")
    return code


def _languages(user: User) -> tuple[str, str]:
    return (user.language_code or "")[:2], ""
