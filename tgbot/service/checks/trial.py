"""`stolyk doctor --chat`: each kind of call and markup that the bot relies on, tried for real."""

import asyncio
import time
from collections.abc import AsyncIterator
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramRetryAfter
from aiogram.methods import DeleteMessage, TelegramMethod
from aiogram.types import BufferedInputFile, InputMediaPhoto

from tgbot.chat import methods
from tgbot.chat.client import CALL_ERRORS
from tgbot.chat.failures import Failure, cause_of, failure_of
from tgbot.chat.screens.screen import Button
from tgbot.decks.edition import built_in
from tgbot.games import GAMES
from tgbot.narration.article import pictures_in
from tgbot.pictures import draw
from tgbot.service.checks.finding import Finding, fault, fine, note
from tgbot.service.settings import Settings
from tgbot.support.clock import MINUTE
from tgbot.support.i18n import translator_for

_OPEN_THE_CHAT = "Press Start in the bot's chat, or add the bot to the group and let it write."
_PLAINER = "The bot will do without. If you run your own Bot API server, update it."
_AS_TEXT = "The bot will send text instead. Allow it photos, to show the cards."
_REPORT = "Check the bot's rights in the chat. If they are in order, report this line as a bug."


async def try_chat(bot: Bot, chat: int, settings: Settings) -> AsyncIterator[Finding]:
    trial = _Trial(bot, chat, settings)
    try:
        yield await trial.send("a message", _OPEN_THE_CHAT, needed=True)
        if trial.sent:
            async for finding in trial.rest(trial.sent[0]):
                yield finding
    finally:
        left = await trial.clean_up()
    if trial.sent:
        yield left


class _Trial:
    def __init__(self, bot: Bot, chat: int, settings: Settings) -> None:
        self._bot, self._chat, self._locale = bot, chat, settings.default_locale
        self._text = translator_for(self._locale)("trial-message")
        self._interval = (
            settings.group_chat_interval if chat < 0 else settings.private_chat_interval
        )
        self.sent: list[int] = []
        self._result: Any = None

    async def rest(self, first: int) -> AsyncIterator[Finding]:
        text, target = self._text, {"chat_id": self._chat, "message_id": first}
        when = int(time.time() + MINUTE)
        url = Button("t.me", url="https://t.me/share/url?url=https%3A%2F%2Ft.me")
        edits: dict[str, tuple[str, list[Button], bool]] = {
            "bold, italic and code": (f"<b>{text}</b> <i>…</i> <code>…</code>", [], False),
            "a quote": (f"<blockquote>{text}</blockquote>", [], False),
            "a countdown": (f'{text} <tg-time unix="{when}" format="r">…</tg-time>', [], False),
            "a time of day": (f'{text} <tg-time unix="{when}" format="t">…</tg-time>', [], False),
            "a coloured button": (text, [Button("…", "trial", style="primary")], False),
            "a button with a link": (text, [url], False),
            "a button": (text, [Button("…", "trial")], True),
        }
        for name, (html, row, needed) in edits.items():
            edit = methods.EditText(text=html, reply_markup=methods.markup([row]), **target)
            yield await self._try(f"an edit with {name}", edit, _PLAINER, needed=needed)
        yield await self._try("an edit that changes nothing", edit, _REPORT, needed=True)
        yield await self._try("taking buttons away", methods.RemoveButtons(**target), _REPORT)
        yield await self.send("a reply", _REPORT, reply_parameters={"message_id": first})

        new: dict[str, Any] = {"chat_id": self._chat, "caption": text, "disable_notification": True}
        yield await self._try("a picture", methods.SendPhoto(photo=self._card(), **new), _AS_TEXT)
        if isinstance(self._result, methods.SentPhoto) and self._result.file_id:
            media = InputMediaPhoto(media=self._result.file_id, caption=text)
            again = methods.EditMedia(media=media, **target)
            yield await self._try("turning a text into that picture", again, _AS_TEXT)
        record = methods.SendDocument(document=BufferedInputFile(b"{}", "trial.json"), **new)
        yield await self._try("a file", record, "Records go to private chats only, so try one.")
        if self._chat < 0:
            member = methods.GetMember(chat_id=self._chat, user_id=self._bot.id)
            yield await self._try("looking up a member", member, "Make the bot an admin.")

    def _card(self) -> BufferedInputFile:
        spec = next(spec for spec in GAMES.values() if spec.picture)
        edition = built_in(spec)
        name = pictures_in(spec.screens.articles(edition.deck, edition.translator(self._locale)))[0]
        return BufferedInputFile(draw(spec, edition, name, self._locale), "card.png")

    async def send(self, what: str, fix: str, *, needed: bool = False, **details: Any) -> Finding:
        call = methods.SendText(
            chat_id=self._chat, text=self._text, disable_notification=True, **details
        )
        return await self._try(what, call, fix, needed=needed)

    async def clean_up(self) -> Finding:
        findings = [
            await self._try(
                "deleting the trial's messages",
                DeleteMessage(chat_id=self._chat, message_id=message_id),
                "Delete them by hand.",
                needed=True,
            )
            for message_id in self.sent
        ]
        return next((each for each in findings if each.verdict != "ok"), fine("Chat: cleaned up"))

    async def _try(
        self, what: str, call: TelegramMethod[Any], fix: str, *, needed: bool = False
    ) -> Finding:
        self._result = None
        try:
            self._result = await self._patiently(call)
        except CALL_ERRORS as error:
            if failure_of(error) is not Failure.NOT_MODIFIED:
                said = isinstance(error, TelegramBadRequest | TelegramForbiddenError)
                cause = getattr(error, "message", "") if said else cause_of(error)
                return (fault if needed else note)(f"Chat: {what}: {cause}", fix)
        if isinstance(self._result, methods.Sent) and self._result.message_id not in self.sent:
            self.sent.append(self._result.message_id)
        return fine(f"Chat: {what}")

    async def _patiently(self, call: TelegramMethod[Any]) -> Any:
        await asyncio.sleep(self._interval if self.sent else 0)
        try:
            return await self._bot(call)
        except TelegramRetryAfter as error:
            await asyncio.sleep(min(error.retry_after, MINUTE))
            return await self._bot(call)
