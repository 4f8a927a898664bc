"""Makes one step's call to Telegram, and keeps the canvas true to how it went."""

from typing import Any

import structlog
from aiogram import Bot
from aiogram.types import BufferedInputFile, InputMediaPhoto, Message

from tgbot.clock import Clock
from tgbot.delivery.api import CALL_ERRORS, EditText, SendText, Sent, markup
from tgbot.delivery.canvas import Canvas, Litter, Posted
from tgbot.delivery.faults import Fault, fault_of
from tgbot.delivery.gallery import Gallery
from tgbot.delivery.letter import Letter
from tgbot.delivery.plan import Paint, Step
from tgbot.screens.screen import Screen

log = structlog.get_logger()


class Brush:
    """Faults of one message are handled here. Those of the whole chat are raised."""

    def __init__(
        self,
        bot: Bot,
        gallery: Gallery,
        clock: Clock,
        chat_id: int,
        canvas: Canvas,
    ) -> None:
        self._bot = bot
        self._gallery = gallery
        self._clock = clock
        self._chat_id = chat_id
        self._canvas = canvas

    async def take(self, step: Step) -> tuple[str, ...]:
        """Returns the names of the letters that are finished with."""
        if isinstance(step, Paint):
            await self._paint(step)
        elif isinstance(step, Litter):
            await self._sweep(step)
        elif await self._deliver(step.letter):
            return step.names
        return ()

    async def _paint(self, paint: Paint) -> None:
        canvas = self._canvas
        before = posted = canvas.posted.get(paint.table_id)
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
                canvas.discard(paint.table_id, self._clock())
                posted = canvas.posted[paint.table_id] = Posted(message_id=sent.message_id)
        except CALL_ERRORS as error:
            self._give_up(error)
            canvas.refused[paint.table_id] = paint.digest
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

    async def _deliver(self, letter: Letter) -> bool:
        """False if the letter must be tried again in another way."""
        try:
            if letter.seals and (posted := self._canvas.posted.get(letter.seals)):
                if self._chat_id > 0 and not posted.digest and not letter.only_seals:
                    # A newer copy of the hand may have landed, and must not be the last word.
                    await self._send(letter.screen, letter.topic)
                    self._canvas.discard(letter.seals, self._clock())
                    return True
                posted.digest = ""
                sealed = await self._edit(posted.message_id, letter.screen)
                del self._canvas.posted[letter.seals]
                return bool(sealed)
            self._canvas.replied_at = self._clock()
            await self._reply(letter)
        except CALL_ERRORS as error:
            fault = fault_of(error)
            if letter.picture and not self._canvas.no_photos:
                if fault is Fault.FILE_GONE:
                    await self._gallery.remember(letter.picture, None)
                # The wording for forbidden photos varies, so any plain refusal counts.
                if fault in (Fault.NO_PHOTOS, Fault.FILE_GONE, Fault.CHAT_GONE, Fault.REFUSED):
                    self._canvas.no_photos = True
                    return False
            self._give_up(error)
        return True

    async def _reply(self, letter: Letter) -> None:
        picture = None if self._canvas.no_photos else letter.picture
        photo = await self._gallery.photo(picture) if picture else None
        # A text cannot become a photo everywhere, nor a photo a text anywhere.
        if letter.replaces and letter.replaces_photo == bool(photo):
            sent = await self._edit(letter.replaces, letter.screen, photo)
        else:
            sent = await self._send_letter(letter, photo)
            if letter.replaces:
                self._canvas.litter.append(Litter(message_id=letter.replaces, since=0))
        if picture and not isinstance(photo, str) and isinstance(sent, Message) and sent.photo:
            await self._gallery.remember(picture, sent.photo[-1].file_id)

    async def _send_letter(
        self, letter: Letter, photo: str | BufferedInputFile | None
    ) -> Message | Sent:
        silent = letter.replaces is not None
        if not (photo or letter.file):
            target = self._canvas.posted.get(letter.points_to or "")
            answers = target and {
                "message_id": target.message_id,
                "allow_sending_without_reply": True,
            }
            return await self._send(
                letter.screen, letter.topic, reply_parameters=answers, disable_notification=silent
            )
        details: dict[str, Any] = {
            "caption": letter.text,
            "disable_notification": silent,
            "reply_markup": markup(letter.keyboard),
            "message_thread_id": letter.topic or None,
        }
        if letter.file:
            name, content = letter.file
            document = BufferedInputFile(content.encode(), name)
            return await self._bot.send_document(self._chat_id, document, **details)
        assert photo
        return await self._bot.send_photo(self._chat_id, photo, **details)

    async def _sweep(self, litter: Litter) -> None:
        where: dict[str, Any] = {"chat_id": self._chat_id, "message_id": litter.message_id}
        try:
            if litter.too_old:
                await self._bot.edit_message_reply_markup(**where)
            else:
                await self._bot.delete_message(**where)
        except CALL_ERRORS as error:
            if fault_of(error) in (Fault.UNKNOWN, Fault.RATE_LIMITED, Fault.MIGRATED):
                raise
            if fault_of(error) is Fault.TOO_OLD and not litter.too_old:
                litter.too_old = True
                return
        self._canvas.litter.remove(litter)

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
            if fault_of(error) in (Fault.NOT_MODIFIED, Fault.MESSAGE_GONE):
                return fault_of(error) is Fault.NOT_MODIFIED
            raise

    def _give_up(self, error: Exception) -> None:
        """Drop a message that Telegram will never take; raise any other fault."""
        if fault_of(error) is not Fault.REFUSED:
            raise error
        log.error("Telegram refuses a message", chat=self._chat_id, cause=str(error))
