"""A game in progress: the table in the group, and a player's hand in private."""

from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from tgbot.screens.buttons import HAND_LINK, ComeBackTap, HintTap, MenuTap, MoveTap, start_link
from tgbot.screens.games import GAMES
from tgbot.screens.parts import stage_of, title_of
from tgbot.screens.screen import Button, Screen, lines, paragraphs
from tgbot.screens.stage import Choice, Stage
from tgbot.tables.sight import Sight
from tgbot.words import Words

EVENT_LINES = 4


def table(sight: Sight, bot: str) -> Screen:
    assert sight.game
    stage = stage_of(sight)
    keyboard = [[Button(stage.words("button-my-hand"), url=start_link(bot, HAND_LINK))]]
    if sight.game.paused:
        keyboard.insert(0, [_come_back(sight, stage.words("button-resume"))])
    return Screen(
        paragraphs(_head(sight, stage), recent_events(sight, stage), _board(sight, stage)), keyboard
    )


def hand(sight: Sight) -> Screen:
    assert sight.game and sight.seat
    game, seat, screens = sight.game, sight.seat, GAMES[sight.table.game]
    stage = stage_of(sight)
    words = stage.words
    # Until their first move of a round, a player still sees how the last one ended.
    recap = game.last_round and seat.moved_in_round <= game.last_round.number
    # The past gives way to a prompt, and wholly to an open menu, so that the hand fits a phone.
    events = EVENT_LINES - game.asked - bool(recap)
    past = paragraphs(
        f"<blockquote>{screens.round_result(stage)}</blockquote>" if recap else None,
        recent_events(sight, stage, events),
    )
    top = paragraphs(_head(sight, stage), None if seat.menu else past, _board(sight, stage))
    if seat.away:
        note = None if game.paused else words("hand-away")
        return Screen(paragraphs(top, note), [[_come_back(sight, words("button-back-again"))]])

    panel = screens.hand(stage, seat.menu)
    keyboard = [[_button(sight, choice) for choice in row] for row in panel.choices]
    if game.asked and not sight.table.chat_id:
        tap = HintTap(table=sight.table.id, decision=game.decision.number)
        keyboard.append([Button(words("button-hint"), tap.pack())])
    lesson = screens.lesson(stage) if game.asked and seat.learnt is not None else None
    notes = lines(
        words("lesson", line=lesson[1])
        if lesson and lesson[0] not in (seat.learnt or ())
        else None,
        words("hand-mute") if game.asked and game.decision.window and not seat.muted else None,
    )
    return Screen(paragraphs(top, panel.text, notes), keyboard)


def recent_events(sight: Sight, stage: Stage[Any], most: int = EVENT_LINES) -> str:
    assert sight.game
    told: list[str] = []
    for event in reversed(sight.game.events):
        if event.kind.startswith("table-") and event.seat is not None:
            # The name goes without the computer's mark, which these lines are about.
            line: str | None = stage.words(event.kind, name=stage.names[event.seat].lstrip("🤖 "))
        else:
            line = GAMES[sight.table.game].event(stage, event)
        if line:
            told.append(line)
        if len(told) == most:
            break
    return f"<blockquote>{lines(*reversed(told))}</blockquote>" if told else ""


def _head(sight: Sight, stage: Stage[Any]) -> str:
    return lines(title_of(sight), GAMES[sight.table.game].heading(stage))


def _board(sight: Sight, stage: Stage[Any]) -> str:
    assert sight.game
    clock = None
    if sight.game.paused:
        clock = stage.words("table-paused")
    elif deadline := sight.game.deadline:
        clock = _countdown(stage.words, int(deadline))
    return lines(GAMES[sight.table.game].board(stage), clock)


@lru_cache(maxsize=256)
def _countdown(words: Words, deadline: int) -> str:
    # Telegram counts this down by itself. Older apps show the text inside.
    plain = words("deadline-time", time=f"{datetime.fromtimestamp(deadline, UTC):%X}")
    return words("deadline", when=f'<tg-time unix="{deadline}" format="r">{plain}</tg-time>')


def _come_back(sight: Sight, label: str) -> Button:
    return Button(label, ComeBackTap(table=sight.table.id).pack(), style="primary")


def _button(sight: Sight, choice: Choice) -> Button:
    assert sight.game
    table_id, decision = sight.table.id, sight.game.decision.number
    if choice.kind == "move":
        data = MoveTap(table=table_id, decision=decision, code=choice.value).pack()
    else:
        step = decision if choice.kind == "step" else None
        data = MenuTap(table=table_id, decision=step, menu=choice.value).pack()
    return Button(choice.label, data, style=choice.style)
