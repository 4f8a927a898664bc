"""Makes one chore's call to Telegram, and keeps the chat's state true to how it went."""

import re
from base64 import b64decode
from typing import Any

import structlog
from aiogram import Bot
from aiogram.types import BufferedInputFile, InputMediaPhoto

from tgbot.chat.client import CALL_ERRORS, session_of
from tgbot.chat.delivery import late_calls
from tgbot.chat.delivery.chat_state import ChatState, FleetingMessage, LiveMessage, StaleMessage
from tgbot.chat.delivery.outbox import (
    Alert,
    Close,
    LeaveGroup,
    OutboxMessage,
    Replace,
    Seal,
    Send,
    SendFile,
)
from tgbot.chat.delivery.photo_cache import Photo, PhotoCache
from tgbot.chat.delivery.plan import Chore, Paint
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.failures import Failure, failure_of
from tgbot.chat.methods import (
    EditMedia,
    EditText,
    RemoveButtons,
    SendDocument,
    SendPhoto,
    SendText,
    Sent,
    SentPhoto,
    markup,
)
from tgbot.chat.screens import phone
from tgbot.chat.screens.plain import PLAINEST, plainer
from tgbot.chat.screens.screen import Screen
from tgbot.support.clock import MINUTE, Clock

log = structlog.get_logger()

FLEETING_SECONDS = 3 * MINUTE
PICTURE_PATIENCE = 10  # seconds that a message waits for its picture to be drawn
_COMMAND_HEIGHT = 2 * phone.LINE_HEIGHT  # of the message that a reply answers
PLAIN_SECONDS = 10 * MINUTE  # after which full markup is tried again
_MOMENT = re.compile(r'(?<=<tg-time unix=")\d+(?=" format="[rt]")')  # a date is no countdown
_WORTH_ANOTHER_TRY = (Failure.UNKNOWN, Failure.RATE_LIMITED, Failure.MIGRATED)

Written = Sent | bool  # False: the message to edit is gone


class MessageSender:
    """Failures of one message are handled here. Those of the whole chat are raised."""

    def __init__(
        self,
        bot: Bot,
        photos: PhotoCache,
        clock: Clock,
        chat: ChatRef,
        state: ChatState,
        home_topic: int,
    ) -> None:
        self._bot = bot
        self._photos = photos
        self._clock = clock
        self._chat = chat
        self._state = state
        self._home_topic = home_topic
        self.sent_to: int | None = None  # the topic, if the call was for a new message
        self._written: int | None = None  # the message that the call has sent or edited
        self._hushed = False  # a new message makes no sound
        if state.plain_until <= clock():
            state.plainness = 0

    async def take(self, chore: Chore, *, hushed: bool = False) -> tuple[str, ...]:
        """Returns the names of the messages that are finished with."""
        self._hushed = hushed
        if isinstance(chore, Paint):
            await self._paint(chore)
        elif isinstance(chore, StaleMessage):
            await self._remove(chore)
        elif await self._deliver(chore.outgoing):
            return chore.names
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
            if not self._tries_plainer(error):
                if live and self.sent_to is None and failure_of(error) is Failure.REFUSED:
                    live.give_up()  # the fault may be with that message
                else:
                    self._drop_if_hopeless(error)
                    state.refused[paint.table_id] = paint.digest
            return
        live.digest, live.painted_at = paint.digest, self._clock()
        live.decision, live.away = paint.decision, paint.away
        if live.buttons != paint.buttons:
            live.buttons, live.buttons_at = paint.buttons, live.painted_at

    async def _send_live(self, paint: Paint, old: LiveMessage | None) -> LiveMessage:
        if old:
            old.give_up()  # even a call that fails may leave a newer copy below it
        # A hand with no lobby before it is a latecomer's, who has been waiting for it.
        awaited = self._chat.private and not old and paint.decision >= 0
        loud = awaited or (paint.loud and (self._chat.private or not old))
        sent = await self._send(paint.screen, paint.topic, silent=not loud)
        self._state.discard(paint.table_id, self._clock())
        live = LiveMessage(message_id=sent.message_id, resends=paint.resends)
        live.notified = paint.decision if paint.notifies else (old or live).notified
        live.reminded = paint.decision if paint.reminds else (old or live).reminded
        if paint.is_slow and (paint.notifies or paint.reminds) and not self._hushed:
            live.rang_at = self._clock()
        self._state.live[paint.table_id] = live
        return live

    async def _deliver(self, outgoing: OutboxMessage) -> bool:
        """False if the message must be tried again, perhaps in another way."""
        action = outgoing.action
        if isinstance(action, LeaveGroup):
            await self._leave()
        if isinstance(action, LeaveGroup | Close):
            return True
        picture = None if self._state.no_photos else self._adapted(action.screen).picture
        try:
            photo = await self._photos.photo(picture) if picture else None
        except TimeoutError:
            if self._clock() - outgoing.posted_at < PICTURE_PATIENCE:
                return False
            photo = None
        shown = action.screen if photo else action.screen._replace(picture=None)
        try:
            sent = await self._carry_out(action, shown, outgoing.topic, photo)
        except CALL_ERRORS as error:
            failure = failure_of(error)
            if picture and photo:
                if failure is Failure.FILE_GONE:
                    await self._photos.remember(picture, None)
                # The wording for forbidden photos varies, so any plain refusal counts.
                if failure in (
                    Failure.NO_PHOTOS,
                    Failure.FILE_GONE,
                    Failure.CHAT_GONE,
                    Failure.REFUSED,
                ):
                    self._state.no_photos = True
                    return False
            if self._tries_plainer(error):
                return False
            self._drop_if_hopeless(error)
            return True
        if picture and not isinstance(photo, str) and isinstance(sent, SentPhoto) and sent.file_id:
            await self._photos.remember(picture, sent.file_id)
        if self._written:
            late_calls.remember(self._state, self._written, outgoing, shown)
        return bool(sent)

    async def _carry_out(
        self,
        action: Send | SendFile | Replace | Seal | Alert,
        shown: Screen,
        topic: int,
        photo: Photo | None,
    ) -> Written:
        state = self._state
        if isinstance(action, Alert):
            return await self._alert(action, topic)
        if isinstance(action, Seal) and action.table in state.live:
            return await self._seal(action, topic, photo)
        state.replied_at = self._clock()
        match action:
            case SendFile():
                return await self._send_file(action, topic)
            case Replace():
                return await self._replace(action, shown, topic, photo)
            case Seal():
                return await self._send(shown, topic, photo)
        target = state.live.get(action.points_to or "")
        sent = await self._send(shown, topic, photo, target.message_id if target else None)
        if buried := state.live.get(action.buries or ""):
            buried.give_up()
        if action.fleeting:
            self._make_fleeting(sent.message_id, shown, topic)
        return sent

    async def _seal(self, seal: Seal, topic: int, photo: Photo | None) -> Written:
        live = self._state.live[seal.table]
        if self._chat.private and (live.given_up or (seal.or_send and not live.digest)):
            # News or a newer copy of the hand may stand below it, and must not be the last word.
            sent = await self._send(seal.screen, topic)
            self._state.discard(seal.table, self._clock())
            return sent
        live.digest = ""
        sealed = await self._edit(live.message_id, seal.screen, photo)
        del self._state.live[seal.table]
        return sealed

    async def _alert(self, alert: Alert, topic: int) -> Written:
        alerts = self._state.alerts
        if alert.table not in alerts:
            alerts[alert.table] = (await self._send(alert.screen, topic)).message_id
            return True
        await self._edit(alerts[alert.table], alert.screen)
        if alert.is_last:
            del alerts[alert.table]
        return True

    async def _replace(
        self, old: Replace, shown: Screen, topic: int, photo: Photo | None
    ) -> Written:
        message_id = old.message_id
        # A text cannot become a photo everywhere, nor a photo a text anywhere.
        if old.is_photo == bool(photo) and old.only_by != "new-message":
            sent = await self._edit(message_id, shown, photo)
        elif old.only_by == "edit":
            return True
        else:
            sent = await self._send(shown, topic, photo, silent=True)
            self._state.stale.append(StaleMessage(message_id=message_id, since=0))
            message_id = sent.message_id
        if self._state.forget_fleeting(old.message_id) or old.fleeting:
            self._make_fleeting(message_id, shown, topic)
        return sent or True  # a message that is gone needs no edit

    def _make_fleeting(self, message_id: int, shown: Screen, topic: int) -> None:
        height, until = phone.height(shown) + _COMMAND_HEIGHT, self._clock() + FLEETING_SECONDS
        self._state.fleeting.append(
            FleetingMessage(message_id=message_id, topic=topic, height=height, until=until)
        )

    async def _send_file(self, file: SendFile, topic: int) -> Sent:
        screen, upload = (
            self._adapted(file.screen),
            BufferedInputFile(b64decode(file.content), file.name),
        )
        details = self._new_message(screen, topic, None, False) | {"caption": screen.text}
        if file.name.endswith(".jpg"):
            return await self._bot(SendPhoto(photo=upload, **details))
        return await self._bot(SendDocument(document=upload, **details))

    async def _leave(self) -> None:
        try:
            await self._bot.leave_chat(self._chat.id)
        except CALL_ERRORS as error:
            if failure_of(error) in _WORTH_ANOTHER_TRY:
                raise

    async def _remove(self, stale: StaleMessage) -> None:
        where: dict[str, Any] = {"chat_id": self._chat.id, "message_id": stale.message_id}
        try:
            if stale.too_old:
                await self._bot(RemoveButtons(**where))
            else:
                await self._bot.delete_message(**where)
        except CALL_ERRORS as error:
            if failure_of(error) in _WORTH_ANOTHER_TRY:
                raise
            if failure_of(error) is Failure.TOO_OLD and not stale.too_old:
                stale.too_old = True
                return
        self._state.stale.remove(stale)

    async def _send(
        self,
        screen: Screen,
        topic: int,
        photo: Photo | None = None,
        answers: int | None = None,
        *,
        silent: bool = False,
    ) -> Sent:
        screen = self._adapted(screen)
        details = self._new_message(screen, topic, answers, silent)
        sent: Sent
        if photo:
            sent = await self._bot(SendPhoto(photo=photo, caption=screen.text, **details))
        else:
            sent = await self._bot(SendText(text=screen.text, **details))
        self._written = sent.message_id
        return sent

    def _new_message(
        self, screen: Screen, topic: int, answers: int | None, silent: bool
    ) -> dict[str, Any]:
        topic = topic or self._home_topic
        self.sent_to = topic = 0 if topic in self._state.lost_topics else topic
        if topic < 0:  # only a reply appears among a post's comments
            topic, answers = 0, -topic
        return {
            "chat_id": self._chat.id,
            "reply_markup": markup(screen.keyboard),
            "message_thread_id": topic or None,
            "disable_notification": silent or self._hushed,
            "reply_parameters": answers
            and {"message_id": answers, "allow_sending_without_reply": True},
        }

    async def _edit(self, message_id: int, screen: Screen, photo: Photo | None = None) -> Written:
        screen = self._adapted(screen)
        details: dict[str, Any] = {
            "chat_id": self._chat.id,
            "message_id": message_id,
            "reply_markup": markup(screen.keyboard),
        }
        edited: Written
        try:
            if photo:
                media = InputMediaPhoto(media=photo, caption=screen.text)
                edited = await self._bot(EditMedia(media=media, **details))
            else:
                edited = await self._bot(EditText(text=screen.text, **details))
        except CALL_ERRORS as error:
            if failure_of(error) not in (Failure.NOT_MODIFIED, Failure.MESSAGE_GONE):
                raise
            edited = failure_of(error) is Failure.NOT_MODIFIED
        self._written = message_id if edited else None
        return edited

    def _adapted(self, screen: Screen) -> Screen:
        if skew := round(session_of(self._bot).skew):  # phones count down by Telegram's clock
            screen = screen._replace(
                text=_MOMENT.sub(lambda at: str(int(at[0]) - skew), screen.text)
            )
        return plainer(screen, self._state.plainness)

    def _tries_plainer(self, error: Exception) -> bool:
        state = self._state
        if failure_of(error) not in (Failure.BAD_CONTENT, Failure.REFUSED):
            raise error
        if state.plainness >= PLAINEST:
            return False
        log.warning("Telegram refuses a message's markup", chat=self._chat.id, cause=str(error))
        state.plainness, state.plain_until = state.plainness + 1, self._clock() + PLAIN_SECONDS
        return True

    def _drop_if_hopeless(self, error: Exception) -> None:
        """A plain new message that is refused for no fault of its own means a chat that is shut."""
        if self.sent_to is not None and failure_of(error) is Failure.REFUSED:
            self._state.plainness = 0
            raise error
        log.error("Telegram refuses a message", chat=self._chat.id, cause=str(error))
