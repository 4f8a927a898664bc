"""What one seat may know, and what follows from that alone."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.chance import Chance
from engine.prod.area import Pile
from engine.prod.cards import FATAL_BUGS, HAND_SIZE, MOST_ACTIONS, Deck
from engine.prod.forecast import Forecast
from engine.prod.legal import legal_moves
from engine.prod.moves import Move
from engine.prod.seating import Seats
from engine.prod.state import Attack, Crunch, PendingPick, RoundEnd, State


class View(NamedTuple):
    deck: Deck
    seat: int | None
    hand: Pile
    reviewed: Pile  # the cards that the viewer is picking from
    moves: tuple[Move, ...]
    lot: str  # seeds the viewer's lots. It comes of the game's seed, so a shown view has none
    goal: int
    round: int
    turn: int
    extra_action: bool
    reputation: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    bugs: tuple[Pile, ...]
    draw_pile_size: int
    discard: Pile
    playing: Seats
    gone: Seats
    frozen: Seats
    in_meeting: Seats
    skipped: Seats
    attack: Attack | None
    review: PendingPick | None
    last_round: RoundEnd | None
    winner: int | None
    crunch: Crunch | None = None
    last_call: bool = False
    actions: int = 0

    @property
    def me(self) -> int:
        if self.seat is None:
            raise ValueError("An onlooker has no seat")
        return self.seat

    def held(self, kind: str) -> int:
        cards = self.deck.cards
        return sum(cards[card].kind == kind for card in self.hand)

    def on_probation(self, seat: int) -> bool:
        return self.crunch is not None and seat in self.crunch.probation

    def kept(self, seat: int, bugs: int) -> int:
        """How many of so many table Bugs stay with a player (C1)."""
        return min(bugs, FATAL_BUGS - 1) if self.on_probation(seat) else bugs

    def bugs_after(self, move: Move) -> list[int]:
        """The table Bugs that each player is sure to have after a move."""
        if move.verb == "play":
            return list(map(min, Forecast(self, move).bugs))
        return [self.kept(seat, bugs) for seat, bugs in enumerate(self._bugs_accepted(move))]

    def own_bugs_at_worst(self, move: Move) -> int:
        if move.verb == "play":
            return max(Forecast(self, move).bugs[self.me])
        return self.kept(self.me, len(self.bugs[self.me]) + (move.verb == "accept"))

    def spares(self, move: Move) -> list[int]:
        """The players whom probation would spare a Bug of this move."""
        if move.verb == "play":
            return sorted(Forecast(self, move).spared)
        aimed = self._bugs_accepted(move)
        if move.verb == "attack" and move.target is not None:
            aimed[move.target] += move.bugs
        elif move.verb == "throw" and self.attack:
            aimed[self.attack.target] += len(self.attack.stack) + 1
        return [seat for seat, bugs in enumerate(aimed) if self.kept(seat, bugs) < bugs]

    def _bugs_accepted(self, move: Move) -> list[int]:
        bugs = list(map(len, self.bugs))
        bugs[self.me] += move.verb == "accept"
        return bugs

    def may_put_me_out(self, move: Move) -> bool:
        """A pick never does: by then its card is played."""
        at_stake = self.me in self.playing and not self.review
        return at_stake and self.own_bugs_at_worst(move) >= FATAL_BUGS

    def puts_me_out(self, move: Move) -> bool:
        return self.may_put_me_out(move) and self.bugs_after(move)[self.me] >= FATAL_BUGS

    @property
    def sensible_moves(self) -> list[Move]:
        """Those that a computer player weighs. Cards that act again could go round for ever."""
        cards, spent = self.deck.cards, self.actions >= MOST_ACTIONS
        return [
            move
            for move in self.moves
            if not (spent and move.verb == "play" and cards[move.what].extra_action)
            if not self.may_put_me_out(move)
        ]

    @property
    def may_be_last_round(self) -> bool:
        is_close = any(self.reputation[seat] + 1 >= self.goal for seat in self.playing)
        return is_close or self.last_call or self.deck.may_end_game

    @property
    def skip_redeals(self) -> bool:
        """Whether the viewer's skip would make everyone change hands (R8)."""
        return len(self.hand) >= HAND_SIZE and self.skipped | {self.me} >= self.playing


def view(state: State, seat: int | None, *, with_lot: bool = True) -> View:
    review, reviewed = state.review, []
    if review and seat == state.turn:
        reviewed = review.action(state.deck).offered(state, review.target)
    return View(
        deck=state.deck,
        seat=seat,
        hand=() if seat is None else _in_order(state.hands[seat]),
        reviewed=_in_order(reviewed),
        moves=() if seat is None else legal_moves(state, seat),
        lot=f"{Chance(f'{state.seed}:{seat}', state.decision).below(2**64):x}" if with_lot else "",
        goal=state.goal,
        round=state.round,
        turn=state.turn,
        extra_action=state.extra_action,
        reputation=state.reputation,
        hand_sizes=tuple(map(len, state.hands)),
        bugs=state.bugs,
        draw_pile_size=len(state.draw_pile),
        discard=state.discard,
        playing=state.playing,
        gone=state.gone,
        frozen=state.frozen,
        in_meeting=state.in_meeting,
        skipped=state.skipped,
        attack=state.attack,
        review=review,
        last_round=state.last_round,
        winner=state.winner,
        crunch=state.crunch,
        last_call=state.last_call,
        actions=state.actions,
    )


def _in_order(hand: Iterable[str]) -> Pile:
    # The order in which its cards were drawn is no business of the hand's next holder.
    return tuple(sorted(hand))
