"""Compares what a chat should show with what it does, and orders the calls that close the gap."""

from collections.abc import Collection, Mapping
from hashlib import blake2b
from typing import NamedTuple

from pydantic_core import to_json

from tgbot.delivery.canvas import Canvas, Litter
from tgbot.delivery.letter import Letter
from tgbot.screens import lobby, table
from tgbot.screens.screen import Screen
from tgbot.tables.sight import Sight


class Paint(NamedTuple):
    """A table's live message, as it should be."""

    table_id: str
    screen: Screen
    digest: str
    topic: int
    resends: int
    decision: int
    prompt: bool  # its reader is to move
    loud: bool  # as a new message, it should notify


class Deliver(NamedTuple):
    names: tuple[str, ...]  # of the letter and its repeats
    letter: Letter


Step = Paint | Deliver | Litter


def paint_of(sight: Sight, bot: str) -> Paint:
    game, seat = sight.game, sight.seat
    if seat:
        screen = table.hand(sight) if game else lobby.waiting(sight)
    else:
        screen = table.table(sight, bot) if game else lobby.lobby(sight, bot)
    prompt = bool(game and game.asked)
    return Paint(
        table_id=sight.table.id,
        screen=screen,
        digest=blake2b(to_json(screen), digest_size=8).hexdigest(),
        topic=0 if seat else sight.table.topic,
        resends=(seat or sight.table).resends,
        decision=game.decision.number if game else -1,
        prompt=prompt,
        loud=prompt or not (seat or game),
    )


def tidy(
    canvas: Canvas, letters: dict[str, Letter], live: Collection[str], now: float
) -> list[str]:
    """Drop what needs no call any more, and return the names of the dropped letters."""
    replaced = {litter.message_id for litter in canvas.litter}
    dropped = [
        name
        for name, letter in letters.items()
        if letter.expired(now)
        or letter.replaces in replaced
        or (letter.only_seals and letter.seals not in canvas.posted)
    ]
    for name in dropped:
        del letters[name]
    kept = {*live, *(letter.seals for letter in letters.values())}
    for table_id in canvas.posted.keys() - kept:
        canvas.discard(table_id, now)
    canvas.refused = {id: digest for id, digest in canvas.refused.items() if id in live}
    canvas.no_photos &= bool(letters)
    return dropped


def next_step(
    canvas: Canvas, paints: Collection[Paint], letters: Mapping[str, Letter]
) -> Step | None:
    """Results go first and prompts next. The rest take turns, so that nothing starves."""
    waiting: list[tuple[float, Step]] = []
    prompts: list[Step] = []
    for name, letter in letters.items():
        if letter.vital:
            return Deliver((name,), letter)
        if not waiting:
            names = (name, *(other for other in letters if letters[other].repeats(letter)))
            waiting.append((max(letter.posted_at, canvas.replied_at), Deliver(names, letter)))
    for paint in paints:
        posted = canvas.posted.get(paint.table_id)
        if canvas.refused.get(paint.table_id) == paint.digest:
            continue
        if not posted or (posted.digest, posted.resends) != (paint.digest, paint.resends):
            if paint.prompt:
                prompts.append(paint)
            waiting.append((posted.painted_at if posted else 0, paint))
    waiting += [(litter.since, litter) for litter in canvas.litter]
    waiting.sort(key=lambda pair: (pair[1] not in prompts, pair[0]))
    return waiting[0][1] if waiting else None
