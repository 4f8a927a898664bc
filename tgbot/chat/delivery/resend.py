"""When a hand or a table comes as a new message. An edit is silent, and a new message notifies."""

from tgbot.chat.delivery.chat_state import ChatState, LiveMessage
from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.screen_state import ScreenState, screen_state
from tgbot.nights import news
from tgbot.support.clock import MINUTE
from tgbot.tables import presence
from tgbot.tables.model.person import Person
from tgbot.tables.model.quiet_hours import QuietHours
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.view import OwnView, TableView

ATTENTIVE_SECONDS = 30  # a player who tapped this lately is looking, and needs no notification
TIME_LEFT = 2 / 3  # the share of the timer that a notification must leave
SENDING_SECONDS = 2  # for the chat's pace and the call itself
GLANCE_SECONDS = 5
REMINDER_SHARE = 1 / 6  # of a long timer, which is left when the reminder comes
RING_SECONDS = MINUTE  # slow games that call within so long of each other ring only once


async def send_again(uow: UnitOfWork, chat: ChatRef, *table_ids: str) -> None:
    """Someone has asked for these tables at the bottom of a chat."""
    for table_id in table_ids:
        (await screen_state(uow, table_id, chat.id)).resends += 1
        ChatWrites.of(uow.tx).repaint(chat)


async def heard_from(uow: UnitOfWork, person: Person, date: float) -> None:
    """Someone who can be written to again may have cleared the chat, so their hands come anew."""
    if await presence.person_reached(uow, person, date):
        ChatWrites.of(uow.tx).repaint(ChatRef("person", person.id))  # results may be waiting
        tables = await uow.tables(person)
        shown = [*await news.shown_to(uow, person.id), *(table.id for table in tables)]
        await send_again(uow, ChatRef("person", person.id), *shown)


async def tap_refused(uow: UnitOfWork, person: Person) -> None:
    """The button may be of a hand that has stood still while its table was watched elsewhere."""
    for table_id in (await uow.tx.watched(person.id)).keys() & person.tables:
        (await screen_state(uow, table_id, person.id)).tapped_at = uow.now
        ChatWrites.of(uow.tx).repaint(ChatRef("person", person.id))


def is_asked_for(screen: ScreenState, live: LiveMessage | None, now: float) -> bool:
    """Whether someone who watches the table elsewhere has turned to its hand in the chat."""
    tapping = now < screen.tapped_at + ATTENTIVE_SECONDS
    return tapping or screen.resends != (live.resends if live else 0)


def notify_at(
    table: TableView, screen: ScreenState, live: LiveMessage | None, now: float, *, muted: bool
) -> float | None:
    """Whoever must act is notified once: now, or when they stop tapping, but in good time."""
    if not (table.play and table.play.waits):
        return None
    decision = table.play.decision
    if decision.number in (screen.notified, live.notified if live else None):
        return None
    if decision.window and (muted or not table.play.can_interject):
        return None
    looks_away_at = screen.tapped_at + ATTENTIVE_SECONDS
    if table.options.has_long_timer:
        return max(now, looks_away_at)
    if decision.window or table.is_practice:
        # A window is too short for a later word, and alone one may think in peace.
        shown = live and live.decision == decision.number and (decision.window or not live.away)
        return None if shown or now < looks_away_at else now
    asked_at, deadline = table.play.asked_at, table.play.deadline
    if asked_at is None or deadline is None:
        return max(now, looks_away_at)
    latest = asked_at + (deadline - asked_at) * (1 - TIME_LEFT) - SENDING_SECONDS
    if screen.tapped_at > max(asked_at, latest - GLANCE_SECONDS):
        return None  # they are busy with this very prompt
    return max(now, min(looks_away_at, latest))


def remind_at(
    table: TableView, screen: ScreenState, live: LiveMessage | None, hours: QuietHours, now: float
) -> float | None:
    """From then on the hand bears the reminder. Ignoring a window is no miss, so it gets none."""
    play, options = table.play, table.options
    if not (play and play.waits and play.deadline and options.has_long_timer):
        return None
    if play.decision.window:
        return None
    if live and live.reminded == play.decision.number:
        return now
    due = hours.before(play.deadline, options.turn_seconds * REMINDER_SHARE)
    return hours.waking_from(max(now, due, screen.tapped_at + ATTENTIVE_SECONDS))


def has_just_rung(state: ChatState, table_id: str, now: float) -> bool:
    """For another slow game, as when several have waited for the morning."""
    others = (live for id, live in state.live.items() if id != table_id)
    return any(now < live.rang_at + RING_SECONDS for live in others)


def may_have_a_newer_copy(live: LiveMessage, own: OwnView) -> bool:
    """After a crash: whether the call that was under way may have been a notification.

    Its copy of the hand would stay at the bottom of the chat, so the true one must come below it.
    """
    return own.asked_in >= live.decision and own.asked_in != live.notified
