"""A working copy of a state. The rules change it in place, and it notes what happens."""

from collections.abc import Iterable, Sequence

from engine.chance import Chance
from engine.game import Event
from engine.prod.cards import FATAL_BUGS, HAND_SIZE
from engine.prod.state import Pile, State
from engine.prod.vocabulary import Category, Filter


class Table:
    def __init__(self, state: State) -> None:
        self.deck = state.deck
        self.chance = Chance(state.seed, state.lots)
        self.goal = state.goal
        self.reputation = list(state.reputation)
        self.hands = list(map(list, state.hands))
        self.bugs = list(map(list, state.bugs))
        self.draw_pile = list(state.draw_pile)
        self.discard = list(state.discard)
        self.decision = state.decision
        self.round = state.round
        self.starter = state.starter
        self.turn = state.turn
        self.extra_action = state.extra_action
        self.playing = state.playing
        self.gone = state.gone
        self.frozen = state.frozen
        self.in_meeting = state.in_meeting
        self.skipped = state.skipped
        self.passed = state.passed
        self.attack = state.attack
        self.review = state.review
        self.last_round = state.last_round
        self.winner = state.winner
        self.crunch = state.crunch
        self.last_call = state.last_call
        self.outlasted = list(state.outlasted)
        self.outlasted_now = list(state.outlasted_now)
        self.actions = state.actions
        self.events: list[Event] = []

    def state(self) -> State:
        return State(
            deck=self.deck,
            seed=self.chance.seed,
            goal=self.goal,
            reputation=tuple(self.reputation),
            hands=tuple(map(tuple, self.hands)),
            bugs=tuple(map(tuple, self.bugs)),
            draw_pile=tuple(self.draw_pile),
            discard=tuple(self.discard),
            lots=self.chance.count,
            decision=self.decision,
            round=self.round,
            starter=self.starter,
            turn=self.turn,
            extra_action=self.extra_action,
            playing=self.playing,
            gone=self.gone,
            frozen=self.frozen,
            in_meeting=self.in_meeting,
            skipped=self.skipped,
            passed=self.passed,
            attack=self.attack,
            review=self.review,
            last_round=self.last_round,
            winner=self.winner,
            crunch=self.crunch,
            last_call=self.last_call,
            outlasted=tuple(self.outlasted),
            outlasted_now=tuple(self.outlasted_now),
            actions=self.actions,
        )

    def note(self, event: Event) -> None:
        self.events.append(event)

    def ask(self) -> None:
        """Open a new question, which makes answers to the old one stale."""
        self.decision += 1

    def take(self, pile: list[str], kind: str) -> str | None:
        """Take the topmost card of a kind, if there is one."""
        for place in reversed(range(len(pile))):
            if self.deck.cards[pile[place]].kind == kind:
                return pile.pop(place)
        return None

    def take_all(self, pile: list[str], kinds: Iterable[str]) -> tuple[str, ...]:
        return tuple(card for kind in kinds if (card := self.take(pile, kind)))

    def take_by_lot(self, pile: list[str], count: int, only: Filter) -> list[str]:
        taken: list[str] = []
        while len(taken) < count and (places := self._places(pile, only)):
            taken.append(pile.pop(self.chance.pick(places)))
        return taken

    def take_topmost(self, pile: list[str], count: int | None, only: Filter) -> list[str]:
        return [pile.pop(place) for place in self._places(pile, only)[::-1][:count]]

    def _places(self, pile: list[str], only: Filter) -> list[int]:
        cards = self.deck.cards
        return [place for place, card in enumerate(pile) if only.fits(cards[card])]

    def nearest_bug(self, category: Category | None = None) -> str | None:
        """Take the Bug that a player gets (R6)."""
        for pile in (self.draw_pile, self.discard):
            if found := self.take_topmost(pile, 1, Filter("bug", category)):
                return found[0]
        return None

    def land(self, bugs: Sequence[str], seat: int, told_as: str = "") -> Pile:
        """Put Bugs on a table, and return those that stay. Probation discards a third (C1)."""
        room = len(bugs)
        if self.crunch and seat in self.crunch.probation:
            room = FATAL_BUGS - 1 - len(self.bugs[seat])
        landed, spared = tuple(bugs[:room]), tuple(bugs[room:])
        self.bugs[seat] += landed
        self.discard += spared
        if landed and told_as:
            self.note(Event(told_as, seat, cards=landed, amount=len(self.bugs[seat])))
        if spared:
            self.note(Event("spared", seat, cards=spared))
        return landed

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

    def top_up(self, seat: int, most: int = HAND_SIZE, told_as: str = "draw") -> None:
        """Draw, but only while the hand is not full (P12)."""
        if drawn := self.draw(seat, min(most, HAND_SIZE - len(self.hands[seat]))):
            self.note(Event(told_as, seat, cards=drawn, seen_by=(seat,)))

    def redraw(self, seats: list[int], count: int) -> None:
        for seat in seats:
            self.discard_all(self.hands[seat])
        for seat in seats:
            self.note(Event("redraw", seat, amount=len(self.draw(seat, count))))
