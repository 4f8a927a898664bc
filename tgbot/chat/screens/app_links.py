"""The buttons that lead from the chat to the Mini App."""

from collections.abc import Collection
from typing import NamedTuple

from tgbot.chat.screens.screen import AppButton, Button
from tgbot.support.i18n import Translator


class AppLinks(NamedTuple):
    url: str
    is_main: bool  # the bot's main Mini App, which a link can open from a group
    games: Collection[str]  # those that it shows

    def from_hand(self, table_id: str, tr: Translator, *, short: bool = False) -> Button:
        label = tr("button-app.short") if short else tr("button-app")
        return AppButton(label, url=f"{self.url}?table={table_id}")

    def from_group(self, table_id: str, tr: Translator, bot: str) -> list[Button]:
        link = Button(tr("button-app.group"), url=f"https://t.me/{bot}?startapp={table_id}")
        return [link] if self.is_main else []
