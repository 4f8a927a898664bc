"""Makes one step's call to Telegram, and keeps the chat's state true to how it went."""

from typing import Any

import structlog
from aiogram import Bot
from aiogram.types import BufferedInputFile, InputMediaPhoto, Message

from tgbot.chat.client import CALL_ERRORS, EditText, SendText, Sent, markup
from tgbot.chat.delivery.chat_state import ChatState, LiveMessage, StaleMessage
from tgbot.chat.delivery.outbox import OutboxMessage
from tgbot.chat.delivery.photo_cache import PhotoCache
from tgbot.chat.delivery.plan import Paint, Step
from tgbot.chat.failures import Failure, failure_of
from tgbot.chat.screens.screen import Screen
from tgbot.clock import Clock

log = structlog.get_logger()


class MessageSender:
    """Faults of one message are handled here. Those of the whole chat are raised."""

    def __init__(
        self,
        bot: Bot,
        photos: PhotoCache,
        clock: Clock,
        chat_id: int,
        state: ChatState,
    ) -> None:
        self._bot = bot
        self._photos = photos
        self._clock = clock
        self._chat_id = chat_id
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
        before = posted = state.posted.get(paint.table_id)
        if posted:
            posted.digest = ""
        try:
            if posted and posted.resends == paint.resends:
                if not await self._edit(posted.message_id, paint.screen):
                    posted.resends = -1  # sent anew, but not as a prompt seen for the first time
                    return
            else:
                sent = await self._send(
                    paint.screen, paint.topic, disable_notification=not paint.loud
                )
                state.discard(paint.table_id, self._clock())
                posted = state.posted[paint.table_id] = LiveMessage(message_id=sent.message_id)
        except CALL_ERRORS as error:
            self._give_up(error)
            state.refused[paint.table_id] = paint.digest
            return
        posted.digest, posted.resends, posted.painted_at = (
            paint.digest,
            paint.resends,
            self._clock(),
        )
        seen_before = before and before.decision == paint.decision
        posted.decision_shown_at = (
            before.decision_shown_at if before and seen_before else self._clock()
        )
        posted.decision = paint.decision

    async def _deliver(self, outgoing: OutboxMessage) -> bool:
        """False if the message must be tried again in another way."""
        try:
            if outgoing.seals and (posted := self._state.posted.get(outgoing.seals)):
                if self._chat_id > 0 and not posted.digest and not outgoing.only_seals:
                    # A newer copy of the hand may have landed, and must not be the last word.
                    await self._send(outgoing.screen, outgoing.topic)
                    self._state.discard(outgoing.seals, self._clock())
                    return True
                posted.digest = ""
                sealed = await self._edit(posted.message_id, outgoing.screen)
                del self._state.posted[outgoing.seals]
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
            self._give_up(error)
        return True

    async def _reply(self, outgoing: OutboxMessage) -> None:
        picture = None if self._state.no_photos else outgoing.picture
        photo = await self._photos.photo(picture) if picture else None
        # A text cannot become a photo everywhere, nor a photo a text anywhere.
        if outgoing.replaces and outgoing.replaces_photo == bool(photo):
            sent = await self._edit(outgoing.replaces, outgoing.screen, photo)
        else:
            sent = await self._send_letter(outgoing, photo)
            if outgoing.replaces:
                self._state.litter.append(StaleMessage(message_id=outgoing.replaces, since=0))
        if picture and not isinstance(photo, str) and isinstance(sent, Message) and sent.photo:
            await self._photos.remember(picture, sent.photo[-1].file_id)

    async def _send_letter(
        self, outgoing: OutboxMessage, photo: str | BufferedInputFile | None
    ) -> Message | Sent:
        silent = outgoing.replaces is not None
        if not (photo or outgoing.file):
            target = self._state.posted.get(outgoing.points_to or "")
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
            return await self._bot.send_document(self._chat_id, document, **details)
        assert photo
        return await self._bot.send_photo(self._chat_id, photo, **details)

    async def _remove(self, stale: StaleMessage) -> None:
        where: dict[str, Any] = {"chat_id": self._chat_id, "message_id": stale.message_id}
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
        self._state.litter.remove(stale)

    async def _send(self, screen: Screen, topic: int, **details: Any) -> Sent:
        return await self._bot(
            SendText(
                chat_id=self._chat_id,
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
            "chat_id": self._chat_id,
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

    def _give_up(self, error: Exception) -> None:
        """Drop a message that Telegram will never take; raise any other fault."""
        if failure_of(error) is not Failure.REFUSED:
            raise error
        log.error("Telegram refuses a message", chat=self._chat_id, cause=str(error))
