"""How far behind its table each chat is, judged by what the chats show.

Every hand and table shows the deadline of the open decision, so that tells which position a
screen is of. A chat is stale from the move that leads to a new position until it shows that
position or a later one. A result, or a call with an older screen, does not make it fresh.
"""

import re

from tests.bench.service.processes import TIMER_SECONDS

_DEADLINE = re.compile(r'<tg-time unix="(\d+)" format="r">')


class Staleness:
    """Of one table."""

    def __init__(self, chat_ids):
        self._moved_at = None
        self._numbers = {}  # of positions, in the order in which they were first shown
        self._began = []  # by a position's number
        self._shown = dict.fromkeys(chat_ids, -1)
        self._tapped = {}  # a pass changes the position of nobody but its player
        self._lags = []

    def forget_lags(self):
        self._lags.clear()

    def moved(self, chat_id, now):
        self._moved_at = now
        self._tapped.setdefault(chat_id, now)

    def painted(self, chat_id, html, now):
        deadline = _DEADLINE.search(html)
        if not (position := int(deadline[1]) if deadline else html.startswith("🏆")):
            return
        if position not in self._numbers or self._is_set_by_a_new_move(position):
            self._numbers[position] = len(self._began)
            self._began.append(self._moved_at or now)
        if (number := self._numbers[position]) > self._shown[chat_id]:
            self._lags.append(now - self._began[self._shown[chat_id] + 1])
        self._shown[chat_id] = number
        self._lags.append(now - self._tapped.pop(chat_id, now))

    def _is_set_by_a_new_move(self, deadline):
        """A round's first turn is given longer, so a later decision can have the same deadline."""
        moved_at = self._moved_at or 0
        return moved_at > self._began[-1] and abs(deadline - TIMER_SECONDS - moved_at) < 2

    @property
    def stale_since(self):
        """For each chat that is behind at the moment."""
        behind = [shown + 1 for shown in self._shown.values() if shown + 1 < len(self._began)]
        return [*(self._began[number] for number in behind), *self._tapped.values()]

    def worst(self, now):
        return max([0, *self._lags, *(now - since for since in self.stale_since)])
