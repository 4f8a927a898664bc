"""Makes one step's call to Telegram, and keeps the chat's state true to how it went."""

from typing import Any

import structlog
from aiogram import Bot
from aiogram.types import BufferedInputFile, InputMediaPhoto, Message

from tgbot.chat.chat_state import ChatState, LiveMessage, StaleMessage
from tgbot.chat.client import CALL_ERRORS, EditText, SendText, Sent, markup
from tgbot.chat.delivery.outbox import OutboxMessage
from tgbot.chat.delivery.photo_cache import PhotoCache
from tgbot.chat.delivery.plan import Paint, Step
from tgbot.chat.failures import Failure, failure_of
from tgbot.chat.screens.screen import Screen
from tgbot.clock import Clock
from tgbot.store import ChatRef

log = structlog.get_logger()


class MessageSender:
    """Failures of one message are handled here. Those of the whole chat are raised."""

    def __init__(
        self,
        bot: Bot,
        photos: PhotoCache,
        clock: Clock,
        chat: ChatRef,
        state: ChatState,
    ) -> None:
        self._bot = bot
        self._photos = photos
        self._clock = clock
        self._chat = chat
        self._state = state

    async def take(self, step: Step) -> tuple[str, ...]:
        """Returns the names of the messages that are finished with."""
        if isinstance(step, Paint):
            await self._paint(step)
        elif isinstance(step, StaleMessage):
            await self._remove(step)
        elif await self._deliver(step.outgoing):
            return step.names
        return ()

    async def _paint(self, paint: Paint) -> None:
        state = self._state
        live = state.live.get(paint.table_id)
        if live:
            live.digest = ""
        try:
            if live and paint.fits(live):
                if not await self._edit(live.message_id, paint.screen):
                    live.give_up()
                    return
            else:
                live = await self._send_live(paint, live)
        except CALL_ERRORS as error:
            self._drop_if_refused(error)
            state.refused[paint.table_id] = paint.digest
            return
        live.digest, live.painted_at = paint.digest, self._clock()
        live.decision, live.away = paint.decision, paint.away

    async def _send_live(self, paint: Paint, old: LiveMessage | None) -> LiveMessage:
        if old:
            old.give_up()  # even a call that fails may leave a newer copy below it
        sent = await self._send(paint.screen, paint.topic, disable_notification=not paint.loud)
        self._state.discard(paint.table_id, self._clock())
        live = LiveMessage(message_id=sent.message_id, resends=paint.resends)
        live.notified = paint.decision if paint.notifies else (old or live).notified
        self._state.live[paint.table_id] = live
        return live

    async def _deliver(self, outgoing: OutboxMessage) -> bool:
        """False if the message must be tried again in another way."""
        try:
            if outgoing.seals and (live := self._state.live.get(outgoing.seals)):
                if self._chat.private and not live.digest and not outgoing.only_seals:
                    # A newer copy of the hand may have landed, and must not be the last word.
                    await self._send(outgoing.screen, outgoing.topic)
                    self._state.discard(outgoing.seals, self._clock())
                    return True
                live.digest = ""
                sealed = await self._edit(live.message_id, outgoing.screen)
                del self._state.live[outgoing.seals]
                return bool(sealed)
            self._state.replied_at = self._clock()
            await self._reply(outgoing)
        except CALL_ERRORS as error:
            failure = failure_of(error)
            if outgoing.picture and not self._state.no_photos:
                if failure is Failure.FILE_GONE:
                    await self._photos.remember(outgoing.picture, None)
                # The wording for forbidden photos varies, so any plain refusal counts.
                if failure in (
                    Failure.NO_PHOTOS,
                    Failure.FILE_GONE,
                    Failure.CHAT_GONE,
                    Failure.REFUSED,
                ):
                    self._state.no_photos = True
                    return False
            self._drop_if_refused(error)
        return True

    async def _reply(self, outgoing: OutboxMessage) -> None:
        picture = None if self._state.no_photos else outgoing.picture
        photo = await self._photos.photo(picture) if picture else None
        # A text cannot become a photo everywhere, nor a photo a text anywhere.
        if outgoing.replaces and outgoing.replaces_photo == bool(photo):
            sent = await self._edit(outgoing.replaces, outgoing.screen, photo)
        else:
            sent = await self._send_new(outgoing, photo)
            if outgoing.replaces:
                self._state.stale.append(StaleMessage(message_id=outgoing.replaces, since=0))
        if picture and not isinstance(photo, str) and isinstance(sent, Message) and sent.photo:
            await self._photos.remember(picture, sent.photo[-1].file_id)

    async def _send_new(
        self, outgoing: OutboxMessage, photo: str | BufferedInputFile | None
    ) -> Message | Sent:
        silent = outgoing.replaces is not None
        if not (photo or outgoing.file):
            target = self._state.live.get(outgoing.points_to or "")
            answers = target and {
                "message_id": target.message_id,
                "allow_sending_without_reply": True,
            }
            return await self._send(
                outgoing.screen,
                outgoing.topic,
                reply_parameters=answers,
                disable_notification=silent,
            )
        details: dict[str, Any] = {
            "caption": outgoing.text,
            "disable_notification": silent,
            "reply_markup": markup(outgoing.keyboard),
            "message_thread_id": outgoing.topic or None,
        }
        if outgoing.file:
            name, content = outgoing.file
            document = BufferedInputFile(content.encode(), name)
            return await self._bot.send_document(self._chat.id, document, **details)
        assert photo
        return await self._bot.send_photo(self._chat.id, photo, **details)

    async def _remove(self, stale: StaleMessage) -> None:
        where: dict[str, Any] = {"chat_id": self._chat.id, "message_id": stale.message_id}
        try:
            if stale.too_old:
                await self._bot.edit_message_reply_markup(**where)
            else:
                await self._bot.delete_message(**where)
        except CALL_ERRORS as error:
            if failure_of(error) in (Failure.UNKNOWN, Failure.RATE_LIMITED, Failure.MIGRATED):
                raise
            if failure_of(error) is Failure.TOO_OLD and not stale.too_old:
                stale.too_old = True
                return
        self._state.stale.remove(stale)

    async def _send(self, screen: Screen, topic: int, **details: Any) -> Sent:
        return await self._bot(
            SendText(
                chat_id=self._chat.id,
                text=screen.text,
                reply_markup=markup(screen.keyboard),
                message_thread_id=topic or None,
                **details,
            )
        )

    async def _edit(
        self, message_id: int, screen: Screen, photo: str | BufferedInputFile | None = None
    ) -> Message | Sent | bool:
        """False if the message is gone."""
        details: dict[str, Any] = {
            "chat_id": self._chat.id,
            "message_id": message_id,
            "reply_markup": markup(screen.keyboard),
        }
        try:
            if photo:
                media = InputMediaPhoto(media=photo, caption=screen.text)
                return await self._bot.edit_message_media(media, **details)
            return await self._bot(EditText(text=screen.text, **details))
        except CALL_ERRORS as error:
            if failure_of(error) in (Failure.NOT_MODIFIED, Failure.MESSAGE_GONE):
                return failure_of(error) is Failure.NOT_MODIFIED
            raise

    def _drop_if_refused(self, error: Exception) -> None:
        """Drop a message that Telegram will never take; raise any other failure."""
        if failure_of(error) is not Failure.REFUSED:
            raise error
        log.error("Telegram refuses a message", chat=self._chat.id, cause=str(error))
