"""Each player is dealt two cards and lays one. The lowest card takes the round."""

import json
from typing import NamedTuple

from pydantic import BaseModel

from engine.chance import Chance
from engine.game import (
    Decision,
    Event,
    Game,
    IllegalMoveError,
    InvalidMoveError,
    Outcome,
    RoundResult,
)


class Deck(BaseModel):
    cards: tuple[int, ...]


class Move(NamedTuple):
    code: str


class State(NamedTuple):
    deck: Deck
    seed: str
    rounds: int
    scores: list
    gone: list
    laid: list  # this round's seats and cards
    winners: list  # of the rounds so far
    decision: int


class View(NamedTuple):
    hand: list
    asked: bool
    laid: list
    scores: list
    winners: list


class Lowball(Game):
    id = "lowball"
    players = range(2, 5)
    lengths = (1, 3)
    deck_model = Deck

    def new(self, players, deck, options, seed):
        return State(deck, seed, options.length, [0] * players, [], [], [], 0)

    def decision(self, state):
        return Decision(state.decision, min(len(state.winners) + 1, state.rounds), "lay")

    def in_round(self, state):
        return tuple(seat for seat in range(len(state.scores)) if seat not in state.gone)

    def waiting_for(self, state):
        to_lay = [seat for seat in self.in_round(state) if seat not in dict(state.laid)]
        return () if self.outcome(state) else tuple(to_lay[:1])

    def _hand(self, state, seat):
        pile = Chance(f"{state.seed}:{len(state.winners)}").shuffled(state.deck.cards)
        return sorted(pile[2 * seat : 2 * seat + 2])

    def legal_moves(self, state, seat):
        cards = self._hand(state, seat) if seat in self.waiting_for(state) else []
        return [Move(str(card)) for card in cards]

    def parse_move(self, code):
        if not code.isdigit():
            raise InvalidMoveError(code)
        return Move(code)

    def apply(self, state, seat, move):
        if move not in self.legal_moves(state, seat):
            raise IllegalMoveError(move.code)
        laid = [*state.laid, [seat, int(move.code)]]
        return self._next(state._replace(laid=laid)), [Event("lay", seat, cards=(move.code,))]

    def leave(self, state, seat):
        if seat in state.gone or self.outcome(state):
            raise IllegalMoveError("gone")
        return self._next(state._replace(gone=[*state.gone, seat])), []

    def _next(self, state):
        state = state._replace(decision=state.decision + 1)
        if self.waiting_for(state) or self.outcome(state):
            return state
        winner, _ = min(state.laid, key=lambda pair: pair[1])
        scores = [score + (seat == winner) for seat, score in enumerate(state.scores)]
        return state._replace(scores=scores, laid=[], winners=[*state.winners, winner])

    def view(self, state, seat):
        hand = [] if seat is None else self._hand(state, seat)
        return View(hand, seat in self.waiting_for(state), state.laid, state.scores, state.winners)

    def default_move(self, view):
        return Move(str(view.hand[0]))

    computer_move = default_move

    def last_round(self, state):
        return RoundResult(len(state.winners), state.winners[-1]) if state.winners else None

    def outcome(self, state):
        present = self.in_round(state)
        if len(state.winners) < state.rounds and len(present) > 1:
            return None
        best = max(state.scores[seat] for seat in present)
        return Outcome(tuple(s for s in present if state.scores[s] == best), tuple(state.scores))

    def feats(self, events):
        return []

    def cards_played(self, move):
        return [move.code]

    def minutes(self, players, length):
        return length

    def dump(self, state):
        return json.dumps(state[1:])

    def load(self, stored, deck):
        return State(deck, *json.loads(stored))
