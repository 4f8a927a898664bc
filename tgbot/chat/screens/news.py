"""What has happened since a viewer's last move: as much of it as there is room for."""

from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.phone import line_count
from tgbot.chat.screens.screen import quoted
from tgbot.narration.game_words import Line
from tgbot.narration.story import story
from tgbot.narration.text import lines
from tgbot.tables.model.log import NOTE

OTHER_LINES = 3
GROUP_LINES = 5
MOST_OWN_LINES = 16  # a long absence leaves more than a message holds

_PASSES = (f"{NOTE}missed-window", f"{NOTE}auto-pass")  # that were made for the viewer

_Spot = tuple[int, int]  # a story, and a line of it


def own_news(ctx: TableContext, room: int) -> str:
    """All that touched the viewer, even beyond `room` lines; then the latest of the rest."""
    news = _News(ctx, room - 1, OTHER_LINES)  # a line is kept for saying what is left out
    news.take_own()
    news.take_latest()
    left_out = news.left_out if not ctx.play.outcome else 0  # History ends with the game
    return quoted(lines(news.text(), ctx.tr("news-more", count=left_out) if left_out else None))


def group_news(ctx: TableContext) -> str:
    """The last round has a message of its own there."""
    news = _News(ctx, 2 * GROUP_LINES, GROUP_LINES)
    news.take_latest()
    return quoted(lines(*news.chosen(news.this_round)))


class _News:
    def __init__(self, ctx: TableContext, room: int, quota: int) -> None:
        self._ctx, self._room = ctx, room
        self._quota = quota  # of lines that are not the viewer's
        entries = ctx.play.news
        self._lines: dict[_Spot, Line] = {}
        self._stories: list[list[_Spot]] = []
        ended = 0
        for at, entry in enumerate(entries):
            self._stories.append(spots := [])
            for index, line in enumerate(story(ctx, entry)):
                spots.append(spot := (at, index))
                self._lines[spot] = line
            ended = at + 1 if entry.decides else ended
        self.last_round, self.this_round = range(ended), range(ended, len(entries))
        self._taken: set[_Spot] = set()
        self._verdict = self._showdown = self._new_deal = ""

    def take_own(self) -> None:
        play, current = self._ctx.play, self._spots(self.this_round)
        own = [spot for spot in current if self._lines[spot].mine]
        missed = [spot for spot in own if play.news[spot[0]].events[0].kind in _PASSES]
        # The viewer knows their own last move, and a pass made for them can wait for their turn.
        minor = missed[-1:] if play.decision.window else []
        if own and own[0] == (0, 0) and play.news[0].events[0].seat == self._ctx.own.place:
            minor += [] if self._lines[0, 0].lasting else [(0, 0)]
        own = [spot for spot in own if spot not in (*minor, *missed[:-1])][-MOST_OWN_LINES:]
        for spot in own:
            self._take(spot, must=True)
        if self.last_round:
            self._take_last_round()
        if play.decision.window and current:
            self._take_other((current[-1][0], 0))  # what the window is about
        for at, _ in sorted([*own, *minor], reverse=True):
            (self._take if self._lines[at, 0].mine else self._take_other)((at, 0))
        if self.last_round:
            self._take_rest_of_last_round()

    def _take_last_round(self) -> None:
        """How it ended, and what the viewer must still know of it."""
        ctx, decider = self._ctx, self.last_round[-1]
        assert ctx.play.last_round
        self._verdict = ctx.words.verdict(ctx.render)
        if ctx.play.decision.round > ctx.play.last_round.number:
            self._new_deal = ctx.tr("news-round", round=ctx.play.decision.round)
        self._room -= line_count(lines(self._verdict, self._new_deal))
        for at, index in self._spots(self.last_round):
            line = self._lines[at, index]
            if line.lasting and (line.mine or at == decider):
                self._take((at, index), must=True)

    def _take_rest_of_last_round(self) -> None:
        showdown = self._ctx.words.showdown(self._ctx.render)
        if line_count(showdown) <= self._room:
            self._showdown = showdown
            self._room -= line_count(showdown)
        for spot in reversed(self._spots(self.last_round)):
            if (self._lines[spot].mine or spot[0] == self.last_round[-1]) and not self._take(spot):
                return

    def take_latest(self) -> None:
        for at in reversed(self.this_round):
            rest = [spot for spot in self._stories[at] if spot not in self._taken]
            # Half a story misleads, unless it is the only one to tell.
            if len(rest) > self._quota and at != self.this_round[-1] and (at, 0) in rest:
                return
            if not all(map(self._take_other, rest)):
                return

    @property
    def left_out(self) -> int:
        return len(self._lines) - len(self._taken)

    def text(self) -> str:
        """Each round under a heading of its own, and within it in the order of events."""
        past = self._verdict, *self.chosen(self.last_round), self._showdown
        return lines(*past, self._new_deal, *self.chosen(self.this_round))

    def chosen(self, stories: range) -> list[str]:
        return [self._lines[spot].text for spot in sorted(self._taken) if spot[0] in stories]

    def _spots(self, stories: range) -> list[_Spot]:
        return [spot for spot in self._lines if spot[0] in stories]

    def _take_other(self, spot: _Spot) -> bool:
        if spot in self._taken:
            return True
        taken = self._quota > 0 and self._take(spot)
        self._quota -= taken
        return taken

    def _take(self, spot: _Spot, *, must: bool = False) -> bool:
        """A line comes with the first of its story, which names its cause."""
        line, first, taken = self._lines[spot], (spot[0], 0), self._taken
        new = [] if spot in taken else [spot]
        size = line_count(line.text) if new else 0
        if not (line.alone or spot == first or first in taken):
            new.append(first)
            size += line_count(self._lines[first].text)
        if new and size > self._room and not must:
            return False
        taken.update(new)
        self._room -= size
        return True
