"""What one seat may know, and what follows from that alone."""

from typing import NamedTuple

from engine.chance import Chance
from engine.prod.cards import FATAL_BUGS, HAND_SIZE, Deck
from engine.prod.effects import affected
from engine.prod.legal import legal_moves
from engine.prod.moves import Move
from engine.prod.state import Attack, Crunch, Pile, Result, Review, Seats, State


class View(NamedTuple):
    deck: Deck
    seat: int | None
    hand: Pile
    reviewed: Pile  # another's hand, while the viewer chooses a card of it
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
    review: Review | None
    last_round: Result | None
    winner: int | None
    crunch: Crunch | None = None
    last_call: bool = False

    @property
    def me(self) -> int:
        if self.seat is None:
            raise ValueError("An onlooker has no seat")
        return self.seat

    def held(self, kind: str) -> int:
        cards = self.deck.cards
        return sum(cards[card].kind == kind for card in self.hand)

    def affected_by(self, move: Move) -> list[int]:
        """The targets of a Feature or Chaos."""
        card = self.deck.cards[move.what]
        return affected(card, self.me, move.target, self.playing, self.reputation)

    def on_probation(self, seat: int) -> bool:
        return self.crunch is not None and seat in self.crunch.probation

    def kept(self, seat: int, bugs: int) -> int:
        """How many of so many table Bugs stay with a player (C1)."""
        return min(bugs, FATAL_BUGS - 1) if self.on_probation(seat) else bugs

    def bugs_after(self, move: Move) -> list[int]:
        return [self.kept(seat, bugs) for seat, bugs in enumerate(self._bugs_aimed(move))]

    def spares(self, move: Move) -> list[int]:
        """The players whom probation would spare a Bug of this move."""
        aimed = self._bugs_aimed(move)
        if move.verb == "attack" and move.target is not None:
            aimed[move.target] += move.bugs
        elif move.verb == "throw" and self.attack:
            aimed[self.attack.target] += len(self.attack.stack) + 1
        return [seat for seat, bugs in enumerate(aimed) if self.kept(seat, bugs) < bugs]

    def _bugs_aimed(self, move: Move) -> list[int]:
        """Everyone's count of table Bugs after a move, as far as the viewer can be sure of it.

        An Audit of another's hand counts as passed, and a Bug to get is taken to be there.
        """
        me, bugs = self.me, list(map(len, self.bugs))
        bugs[me] += move.verb == "accept"
        if move.verb != "play":
            return bugs
        card, targets, before = self.deck.cards[move.what], self.affected_by(move), bugs.copy()
        for place, seat in enumerate(targets):
            match card.effect:
                case "discard_bugs":
                    bugs[seat] = max(0, bugs[seat] - card.amount)
                case "clear_bugs":
                    bugs[seat] = 0
                case "get_bugs":
                    bugs[seat] += card.amount
                case "audit" if seat == me and not self.held(f"{move.pick}_tool"):
                    bugs[seat] += 1
                case "move_bugs":
                    moved = min(card.amount, bugs[me])
                    bugs[me], bugs[seat] = bugs[me] - moved, bugs[seat] + moved
                case "swap_bugs":
                    bugs[me], bugs[seat] = bugs[seat], bugs[me]
                case "pass_bugs":
                    bugs[seat] = before[targets[place - 1]]
        return bugs

    def puts_me_out(self, move: Move) -> bool:
        return self.me in self.playing and self.bugs_after(move)[self.me] >= FATAL_BUGS

    @property
    def skip_redeals(self) -> bool:
        """Whether the viewer's skip would make everyone change hands (R8)."""
        return len(self.hand) >= HAND_SIZE and self.skipped | {self.me} >= self.playing


def view(state: State, seat: int | None, *, with_lot: bool = True) -> View:
    review = state.review
    return View(
        deck=state.deck,
        seat=seat,
        hand=() if seat is None else _in_order(state.hands[seat]),
        reviewed=_in_order(state.hands[review.target]) if review and seat == state.turn else (),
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
    )


def _in_order(hand: Pile) -> Pile:
    # The order in which its cards were drawn is no business of the hand's next holder.
    return tuple(sorted(hand))
