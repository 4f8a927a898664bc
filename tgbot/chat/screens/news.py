"""What has happened since a viewer's last move: as much of it as there is room for.

A turn, such as an attack with its answers, is told whole or not at all. What is left out between
two moves is marked there.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.phone import LINES, line_count
from tgbot.chat.screens.screen import quoted
from tgbot.narration.game_words import Line
from tgbot.narration.story import story
from tgbot.narration.text import lines
from tgbot.tables.model.log import NOTE, LogEntry

OTHER_LINES = 3
GROUP_LINES = 5
MOST_OWN_LINES = 16  # a long absence leaves more than a message holds
GAP = "…"

# That were made for the viewer.
_PASSES = (f"{NOTE}missed-window", f"{NOTE}auto-pass", f"{NOTE}passed-on")


class _Turn(NamedTuple):
    """Its lines are numbers: places in the whole of the news."""

    lines: list[int]
    moves: list[int]  # the first line of each
    is_past: bool


def own_news(ctx: TableContext, room: int) -> str:
    """All that touched the viewer, even beyond `room` lines; then the latest of the rest."""
    quota = LINES if ctx.table.options.slow else OTHER_LINES
    news = _News(ctx, room - 1, quota)  # a line is kept for saying what is left out
    news.take_own()
    news.take_latest()
    return quoted(news.text(room))


def group_news(ctx: TableContext) -> str:
    """The last round has a message of its own there."""
    news = _News(ctx, LINES, GROUP_LINES)
    news.take_latest()
    return quoted(lines(*(news.lines[at].text for at in sorted(news.taken))))


class _News:
    def __init__(self, ctx: TableContext, room: int, quota: int) -> None:
        self._ctx, self._room = ctx, room
        self._quota = quota  # of lines that are not the viewer's
        self.lines: list[Line] = []
        self._move_of: list[int] = []  # for each line, the first of its move
        self.taken: set[int] = set()
        self._turns: list[_Turn] = []
        self._known = 0  # the lines that only lead up to the viewer's last move
        self._ended = 0  # and those of the last round
        self._own_move: int | None = None
        self._passed: int | None = None
        self._decider: Sequence[int] | None = None
        self._verdict = self._showdown = self._new_deal = ""
        self._read(ctx.play.news)

    def _read(self, entries: Sequence[LogEntry]) -> None:
        # Only the last pass that was made for the viewer is told, and not in the next window.
        passed = next((entry for entry in reversed(entries) if _is_pass(entry)), None)
        if passed and (passed.is_past or self._ctx.play.decision.window):
            passed = None
        stories = [(e, story(self._ctx, e)) for e in entries if e is passed or not _is_pass(e)]
        turn = None
        if next((told[0].answers for _, told in stories if told and not told[0].alone), False):
            turn = self._read_lead_up(is_past=entries[0].is_past)
        for entry, told in stories:
            first = len(self.lines)
            if entry is passed:
                self._passed = first
                self._append(_Turn([], [], is_past=False), told)
            elif told and told[0].alone:  # a note, which may come in the middle of a turn
                self._append(self._new_turn(is_past=entry.is_past), told)
            elif told:
                turn = turn if turn and told[0].answers else self._new_turn(is_past=entry.is_past)
                self._append(turn, told)
                if entry is entries[0] and entry.events[0].seat == self._ctx.render.seat:
                    self._own_move = None if told[0].lasting else first
            if entry.decides:
                self._ended, self._decider = len(self.lines), range(first, len(self.lines))

    def _read_lead_up(self, *, is_past: bool) -> _Turn:
        """For news that begins in the middle of a turn."""
        stories: list[Sequence[Line]] = []
        for entry in reversed(self._ctx.play.lead_up):
            if (told := story(self._ctx, entry)) and not told[0].alone:
                stories.insert(0, told)
                if not told[0].answers:
                    break
        turn = self._new_turn(is_past=is_past)
        for told in stories:
            self._append(turn, told)
        self._known = len(self.lines)
        return turn

    def _new_turn(self, *, is_past: bool) -> _Turn:
        self._turns.append(_Turn([], [], is_past))
        return self._turns[-1]

    def _append(self, turn: _Turn, told: Sequence[Line]) -> None:
        turn.moves.append(len(self.lines))
        turn.lines.extend(range(len(self.lines), len(self.lines) + len(told)))
        self._move_of += [len(self.lines)] * len(told)
        self.lines += told

    def take_own(self) -> None:
        play = self._ctx.play
        current = [turn for turn in self._turns if not turn.is_past]
        own_move = self._own_move  # which they know, unless it was made for them
        mine = [
            (turn, at)
            for turn in current
            for at in turn.lines
            if self.lines[at].mine and at >= self._known and at != own_move
        ]
        for turn, at in reversed(mine):
            if len(self.taken) < MOST_OWN_LINES:
                self._take(self._with_cause(turn, at), must=True)
        if self._passed is not None:
            self._take([self._passed], must=True)
        if self._decider is not None:
            self._take_last_round(self._decider)
        if play.decision.window and current:  # what the window is about
            self._take_other(current[-1].lines, at_least=True)
        for turn in reversed(current):
            if own_move in turn.lines or any(turn is each for each, _ in mine):
                self._take(turn.lines if len(turn.moves) > 1 else turn.moves)
        if self._decider is not None:
            self._take_rest_of_last_round()

    def _with_cause(self, turn: _Turn, at: int) -> list[int]:
        """A line, and those without which it would mislead."""
        if self.lines[at].alone:
            return [at]
        if len(turn.moves) == 1:
            return [turn.moves[0], at]
        return [each for each in turn.lines if each >= self._known]

    def _take_last_round(self, decider: Sequence[int]) -> None:
        """How it ended, and what the viewer must still know of it."""
        ctx = self._ctx
        assert ctx.play.last_round
        self._verdict = ctx.words.verdict(ctx.past.render)
        if ctx.play.decision.round > ctx.play.last_round.number:
            self._new_deal = ctx.tr("news-round", round=ctx.play.decision.round)
        self._room -= line_count(lines(self._verdict, self._new_deal))
        for turn in self._past:
            for at in turn.lines:
                line = self.lines[at]
                if line.lasting and at >= self._known and (line.mine or at in decider):
                    self._take(self._with_cause(turn, at), must=True)

    def _take_rest_of_last_round(self) -> None:
        showdown = self._ctx.words.showdown(self._ctx.past.render)
        if line_count(showdown) <= self._room:
            self._showdown = showdown
            self._room -= line_count(showdown)
        for turn in reversed(self._past):
            mine = [at for at in turn.lines if self.lines[at].mine]
            if (mine or turn is self._past[-1]) and not self._take(turn.lines):
                return

    @property
    def _past(self) -> list[_Turn]:
        return [turn for turn in self._turns if turn.is_past]

    def take_latest(self) -> None:
        for turn in reversed(self._turns):
            is_headless = self.lines[turn.lines[0]].answers
            latest = turn is self._turns[-1]
            if turn.is_past or is_headless or not self._take_other(turn.lines, at_least=latest):
                return

    def _take_other(self, turn: Iterable[int], *, at_least: bool) -> bool:
        """`at_least`: it is the one turn to tell, whatever the quota."""
        others = [at for at in turn if at not in self.taken]
        if (len(others) > self._quota and not at_least) or not self._take(others):
            return False
        self._quota -= len(others)
        return True

    def _take(self, wanted: Collection[int], *, must: bool = False) -> bool:
        new = set(wanted) - self.taken
        size = sum(line_count(self.lines[at].text) for at in new)
        if new and size > self._room and not must:
            return False
        self.taken |= new
        self._room -= size
        return True

    def text(self, room: int) -> str:
        """Each round under a heading of its own, and within it in the order of events."""
        past = self._runs(range(self._ended))
        current = self._runs(range(self._ended, len(self.lines)))
        parts = [self._verdict, *past, self._showdown, self._new_deal, *current]
        parts = [part for part in parts if part]
        gaps = {at: part for at, part in enumerate(parts) if isinstance(part, int)}
        counted = {max(gaps, key=gaps.__getitem__)} if gaps else set()
        # Each mark has a line of its own, if there are lines to spare.
        for own_lines in (gaps, counted):
            if line_count(text := self._marked(parts, counted, own_lines)) <= room:
                return text
        return self._marked(parts, counted, counted & {0})

    def _marked(
        self, parts: Sequence[str | int], counted: Collection[int], own_lines: Collection[int]
    ) -> str:
        texts = []
        for at, part in enumerate(parts):
            if isinstance(part, str):
                texts.append(part)
            elif at in own_lines:
                texts.append(self._ctx.tr("news-more", count=part) if at in counted else GAP)
            elif texts:
                texts[-1] += f" {GAP}"
        return lines(*texts)

    def _runs(self, numbers: range) -> list[str | int]:
        """The lines that are taken, and between them how many are not.

        What a card does to several players has no order, so a move's gap comes at its end.
        """
        runs: list[str | int] = []
        for at in sorted(numbers, key=lambda at: (self._move_of[at], at not in self.taken)):
            if at in self.taken:
                runs.append(self.lines[at].text)
            elif runs and isinstance(runs[-1], int):
                runs[-1] += 1
            elif at >= self._known:
                runs.append(1)
        return runs


def _is_pass(entry: LogEntry) -> bool:
    return bool(entry.events) and entry.events[0].kind in _PASSES
