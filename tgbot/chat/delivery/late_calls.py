"""Whatever lands late, a chat ends up true.

Telegram goes on with a call after its caller has hung up. So after a call with no clear answer the
chat is put right twice: all that was written since is written again, and if the call was a new
message, what belongs at the bottom is moved there.
"""

from collections.abc import Iterator

from tgbot.chat.chat_state import ChatState, Doubt
from tgbot.chat.delivery.outbox import OutboxMessage

CHECKS_AFTER = (20, 60)  # seconds from the last such call
MOST_REMEMBERED = 5


def raise_doubt(state: ChatState, now: float, *, sent: bool) -> None:
    state.doubt = state.doubt or Doubt(checks_at=[])
    state.doubt.checks_at = [now + seconds for seconds in CHECKS_AFTER]
    state.doubt.sent |= sent


def remember(state: ChatState, message_id: int, outgoing: OutboxMessage, *, photo: bool) -> None:
    if not (doubt := state.doubt) or outgoing.file:
        return
    if outgoing.vital or (outgoing.moves_down and outgoing.replaces == doubt.last_word):
        doubt.written.pop(outgoing.replaces or 0, None)
        doubt.last_word = max(message_id, doubt.last_word or 0)
    elif message_id != outgoing.replaces and not outgoing.calls_to:
        return  # no earlier call knew its id
    again = OutboxMessage.of(
        outgoing.screen if photo else outgoing.screen._replace(picture=None),
        0,
        topic=outgoing.topic,
        replaces=message_id,
        replaces_photo=photo,
    )
    doubt.written[message_id] = again.to_json().decode()
    state.redo.pop(message_id, None)  # which would bring back an older page
    doubt.written = dict(sorted(doubt.written.items())[-MOST_REMEMBERED:])


def check(state: ChatState, now: float) -> None:
    if not (doubt := state.doubt):
        return
    if not doubt.checks_at:
        state.doubt = doubt if state.redo else None
        return
    if doubt.checks_at[0] > now:
        return
    doubt.checks_at = [at for at in doubt.checks_at if at > now]
    for live in state.live.values():
        live.digest = ""
        if doubt.sent:
            live.give_up()
    for message_id, stored in doubt.written.items():
        changes = {"posted_at": now, "moves_down": doubt.sent}
        again = OutboxMessage.from_json(stored, message_id).model_copy(update=changes)
        state.redo[message_id] = again.to_json().decode()


def to_write_again(state: ChatState) -> Iterator[tuple[int, OutboxMessage]]:
    """Which one moves is settled only now, since a newer result may have gone out meanwhile."""
    last_word = state.doubt.last_word if state.doubt and not state.live else None
    for message_id, stored in state.redo.items():
        again = OutboxMessage.from_json(stored, message_id)
        if not (again.moves_down and message_id == last_word):
            again.moves_down, again.only_edits = False, True
        yield message_id, again
