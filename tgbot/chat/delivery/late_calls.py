"""Whatever lands late, a chat ends up true.

Telegram goes on with a call after its caller has hung up. So after a call with no clear answer the
chat is put right twice: all that was written since is written again, and if the call was a new
message, what belongs at the bottom is moved there.
"""

from collections.abc import Iterator

from tgbot.chat.delivery.chat_state import ChatState, LateCall
from tgbot.chat.delivery.outbox import Alert, OutboxMessage, Replace
from tgbot.chat.screens.screen import Screen

CHECKS_AFTER = (20, 60)  # seconds from the last such call
MOST_REMEMBERED = 5


def expect(state: ChatState, now: float, *, sent: bool) -> None:
    state.late_call = late = state.late_call or LateCall(checks_at=[])
    late.checks_at = [now + seconds for seconds in CHECKS_AFTER]
    late.sent |= sent


def remember(state: ChatState, message_id: int, outgoing: OutboxMessage, shown: Screen) -> None:
    if not (late := state.late_call):
        return
    action = outgoing.action
    replaced = action.message_id if isinstance(action, Replace) else 0
    moved_down = isinstance(action, Replace) and action.only_by == "new-message"
    if outgoing.vital or (moved_down and replaced == late.last_word):
        late.written.pop(replaced, None)
        late.last_word = max(message_id, late.last_word or 0)
    elif message_id != replaced and not isinstance(action, Alert):
        return  # no earlier call knew its id
    again = Replace(screen=shown, message_id=message_id, is_photo=bool(shown.picture))
    stored = OutboxMessage(action=again, posted_at=0, topic=outgoing.topic).to_json().decode()
    state.redo.pop(message_id, None)  # which would bring back an older page
    late.written = dict(sorted((late.written | {message_id: stored}).items())[-MOST_REMEMBERED:])


def check(state: ChatState, now: float) -> None:
    if not (late := state.late_call):
        return
    if not late.checks_at:
        state.late_call = late if state.redo else None
        return
    if late.checks_at[0] > now:
        return
    late.checks_at = [at for at in late.checks_at if at > now]
    for live in state.live.values():
        live.digest = ""
        if late.sent:
            live.give_up()
    for message_id, stored in late.written.items():
        again, replace = _opened(stored, message_id)
        again.posted_at, replace.only_by = now, "new-message" if late.sent else "edit"
        state.redo[message_id] = again.to_json().decode()


def to_write_again(state: ChatState) -> Iterator[tuple[int, OutboxMessage]]:
    """Which one moves is settled only now, since a newer result may have gone out meanwhile."""
    last_word = state.late_call.last_word if state.late_call and not state.live else None
    for message_id, stored in state.redo.items():
        again, replace = _opened(stored, message_id)
        if not (replace.only_by == "new-message" and message_id == last_word):
            replace.only_by = "edit"
        yield message_id, again


def _opened(stored: str, message_id: int) -> tuple[OutboxMessage, Replace]:
    again = OutboxMessage.from_json(stored, message_id)
    assert isinstance(again.action, Replace)
    return again, again.action
