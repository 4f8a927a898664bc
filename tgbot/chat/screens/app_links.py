"""The buttons that lead from the chat to the Mini App."""

from collections.abc import Collection
from typing import NamedTuple

from aiogram.filters.callback_data import CallbackData

from tgbot.chat.screens.buttons import JOIN_LINK, invitation_link, start_link
from tgbot.chat.screens.screen import APP, Button
from tgbot.support.i18n import Translator
from tgbot.tables.view import TableView

WATCH_LINK = "w_"


class WatchTap(CallbackData, prefix="W"):
    table: str


class AppLinks(NamedTuple):
    url: str
    is_main: bool  # the bot's main Mini App, which a link can open from a group
    games: Collection[str]  # those that it shows

    def from_hand(self, table_id: str, tr: Translator, *, short: bool = False) -> Button:
        label = tr("button-app.short") if short else tr("button-app")
        return Button(label, url=f"{self.url}?table={table_id}", style=APP)

    def from_group(self, table_id: str, tr: Translator, bot: str) -> list[Button]:
        link = Button(tr("button-app.group"), url=f"https://t.me/{bot}?startapp={table_id}")
        return [link] if self.is_main else []

    def to_watch(self, table_id: str, tr: Translator, link_secret: str = "") -> Button:
        """For a private chat."""
        return Button(
            tr("button-watch"), url=f"{self.url}?table={_named(table_id, link_secret)}", style=APP
        )

    def to_share(self, bot: str, table: TableView) -> str:
        """The link that brings a friend to a lobby."""
        if self.is_main:
            return f"https://t.me/{bot}?startapp={_named(table.id, table.invitation)}"
        if table.invitation:
            return invitation_link(bot, table.id, table.invitation)
        return start_link(bot, JOIN_LINK + table.id)


def _named(table_id: str, link_secret: str) -> str:
    """As the app's address names a table."""
    return f"{table_id}_{link_secret}" if link_secret else table_id
