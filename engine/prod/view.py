"""What one seat may know, and what follows from that alone."""

from typing import NamedTuple

from engine.chance import Chance
from engine.prod.cards import FATAL_BUGS, HAND_SIZE, Deck
from engine.prod.effects import affected
from engine.prod.legal import legal_moves
from engine.prod.moves import Move
from engine.prod.state import Attack, Pile, Result, Review, Seats, State


class View(NamedTuple):
    deck: Deck
    seat: int | None
    hand: Pile
    reviewed: Pile  # another's hand, while the viewer chooses a card of it
    moves: tuple[Move, ...]
    lot: str  # seeds the viewer's lots; a hash, so it tells nothing of the game's seed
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

    def puts_me_out(self, move: Move) -> bool:
        """Whether the move gives the viewer a fatal Bug, supposing that one is left to get."""
        gained = int(move.verb == "accept")
        if move.verb == "play":
            card = self.deck.cards[move.what]
            if card.effect == "get_bugs" and self.me in self.affected_by(move):
                gained = card.amount
            elif card.effect == "audit" and self.me in self.affected_by(move):
                gained = int(not self.held(f"{move.pick}_tool"))
        return len(self.bugs[self.me]) + gained >= FATAL_BUGS

    @property
    def skip_redeals(self) -> bool:
        """Whether the viewer's skip would make everyone change hands (R8)."""
        return len(self.hand) >= HAND_SIZE and self.skipped | {self.me} >= self.playing


def view(state: State, seat: int | None) -> View:
    review = state.review
    return View(
        deck=state.deck,
        seat=seat,
        hand=() if seat is None else _in_order(state.hands[seat]),
        reviewed=_in_order(state.hands[review.target]) if review and seat == state.turn else (),
        moves=() if seat is None else legal_moves(state, seat),
        lot=f"{Chance(f'{state.seed}:{seat}', state.decision).below(2**64):x}",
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
    )


def _in_order(hand: Pile) -> Pile:
    # The order in which its cards were drawn is no business of the hand's next holder.
    return tuple(sorted(hand))
