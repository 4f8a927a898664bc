"""Ducks behind the interface that all games share."""

from collections.abc import Iterable, Mapping, Sequence

from engine.ducks import beginner, computer, efforts, rules, storage
from engine.ducks.cards import PLAYERS, ROUNDS, Deck
from engine.ducks.feats import feats
from engine.ducks.moves import Move, parse_move
from engine.ducks.rounds import ALL_BANK, first_round
from engine.ducks.state import State
from engine.ducks.view import View, view
from engine.game import Decision, Effort, Event, Game, Options, Outcome, RoundResult, ranked

_TURNS_A_MINUTE = 4


class Ducks(Game[Deck, State, Move, View]):
    id = "ducks"
    players = PLAYERS
    lengths = (2, ROUNDS)
    switches = (ALL_BANK,)
    has_last_call = True
    deck_model = Deck

    def new(self, players: int, deck: Deck, options: Options, seed: str) -> State:
        return first_round(players, deck, options, seed)

    def decision(self, state: State) -> Decision:
        return Decision(state.decision, state.round, "turn")

    def waiting_for(self, state: State) -> tuple[int, ...]:
        return () if state.turn is None else (state.turn,)

    def in_round(self, state: State) -> tuple[int, ...]:
        return state.present

    def legal_moves(self, state: State, seat: int) -> Sequence[Move]:
        return rules.legal_moves(state, seat)

    def parse_move(self, code: str) -> Move:
        return parse_move(code)

    def apply(self, state: State, seat: int, move: Move) -> rules.Step:
        return rules.apply(state, seat, move)

    def leave(self, state: State, seat: int) -> rules.Step:
        return rules.leave(state, seat)

    def call_last_round(self, state: State) -> State:
        return rules.call_last_round(state)

    def is_last_round(self, state: State) -> bool:
        return state.round == state.rounds

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def default_move(self, view: View) -> Move:
        # Of the moves with one play, the draw from the centre is listed first.
        return next(move for move in view.moves if move.cards == view.hand[-1:])

    def computer_move(self, view: View) -> Move:
        return computer.choose(view)

    def easy_move(self, view: View) -> Move:
        return beginner.choose(view)

    def last_round(self, state: State) -> RoundResult | None:
        end = state.last_round
        return None if end is None else RoundResult(end.number, end.winner)

    def outcome(self, state: State) -> Outcome | None:
        return rules.outcome(state)

    def places(self, state: State) -> tuple[int, ...]:
        return ranked([(not player.gone, player.score) for player in state.players])

    def feats(self, events: Sequence[Event]) -> Iterable[tuple[int, str]]:
        return feats(events)

    def cards_played(self, move: Move) -> Sequence[str]:
        return move.cards

    def copies(self, deck: Deck) -> Mapping[str, int]:
        return {card: copies for card, copies in deck.cards.items() if copies}

    def minutes(self, players: int, length: int) -> int:
        turns_a_round = 2.5 * (players + 1)
        return round(length * turns_a_round / _TURNS_A_MINUTE)

    def effort(self, players: int, options: Options) -> Effort | None:
        figures = efforts.BY_TABLE.get((players, options.length, ALL_BANK in options.switches))
        return figures and Effort(*figures)

    def dump(self, state: State) -> str:
        return storage.dump(state)

    def load(self, stored: str, deck: Deck) -> State:
        return storage.load(stored, deck)
