"""The part of a game that an effect may touch: the piles, and the marks on players.

A state holds its deck, and a deck its effects, so effects are written against this and not a state.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Protocol

from engine.chance import Chance
from engine.game import Event
from engine.prod.seating import Seats
from engine.prod.vocabulary import Category, Face, Filter

Pile = tuple[str, ...]  # card ids; the last is the top, or the newest


class ReadOnlyArea(Protocol):
    """A `State` or a `PlayArea`."""

    @property
    def cards(self) -> Mapping[str, Face]: ...
    @property
    def hands(self) -> Sequence[Sequence[str]]: ...
    @property
    def bugs(self) -> Sequence[Sequence[str]]: ...
    @property
    def draw_pile(self) -> Sequence[str]: ...
    @property
    def discard(self) -> Sequence[str]: ...
    @property
    def turn(self) -> int: ...
    @property
    def in_meeting(self) -> Seats: ...
    @property
    def reputation(self) -> Sequence[int]: ...


def fitting(area: ReadOnlyArea, pile: Iterable[str], only: Filter) -> list[str]:
    cards = area.cards
    return [card for card in pile if only.fits(cards[card])]


class PlayArea(ABC):
    cards: Mapping[str, Face]
    chance: Chance
    hands: list[list[str]]
    bugs: list[list[str]]
    draw_pile: list[str]
    discard: list[str]
    turn: int
    frozen: Seats
    in_meeting: Seats
    reputation: list[int]
    events: list[Event]

    @abstractmethod
    def land(self, bugs: Sequence[str], seat: int, told_as: str = "") -> Pile:
        """Give a player table Bugs, and return those that stay."""

    def note(self, event: Event) -> None:
        self.events.append(event)

    def take(self, pile: list[str], kind: str) -> str | None:
        """Take the topmost card of a kind, if there is one."""
        for at in reversed(range(len(pile))):
            if self.cards[pile[at]].kind == kind:
                return pile.pop(at)
        return None

    def take_all(self, pile: list[str], kinds: Iterable[str]) -> tuple[str, ...]:
        return tuple(card for kind in kinds if (card := self.take(pile, kind)))

    def take_by_lot(self, pile: list[str], count: int, only: Filter) -> list[str]:
        taken: list[str] = []
        while len(taken) < count and (found := list(self._from_top(pile, only))):
            taken.append(pile.pop(self.chance.pick(found[::-1])))
        return taken

    def take_topmost(self, pile: list[str], count: int | None, only: Filter) -> list[str]:
        return [pile.pop(at) for at in list(islice(self._from_top(pile, only), count))]

    def _from_top(self, pile: list[str], only: Filter) -> Iterator[int]:
        return (at for at in reversed(range(len(pile))) if only.fits(self.cards[pile[at]]))

    def nearest_bug(self, category: Category | None = None) -> str | None:
        """Take the Bug that a player gets (R6)."""
        for pile in (self.draw_pile, self.discard):
            if found := self.take_topmost(pile, 1, Filter("bug", category)):
                return found[0]
        return None

    def throw_away(self, cards: list[str], seat: int, told_as: str = "discard") -> None:
        if cards:
            self.discard += cards
            self.note(Event(told_as, seat, cards=tuple(cards)))

    def discard_all(self, pile: list[str]) -> None:
        self.discard += pile
        pile.clear()

    def refill_deck(self) -> None:
        if not self.draw_pile:
            self.draw_pile, self.discard = self.chance.shuffled(self.discard), []

    def draw(self, seat: int, count: int) -> Pile:
        held = len(self.hands[seat])
        for _ in range(count):
            self.refill_deck()
            if self.draw_pile:
                self.hands[seat].append(self.draw_pile.pop())
        return tuple(self.hands[seat][held:])

    def redraw(self, seats: list[int], count: int) -> None:
        for seat in seats:
            self.discard_all(self.hands[seat])
        for seat in seats:
            self.note(Event("redraw", seat, amount=len(self.draw(seat, count))))
