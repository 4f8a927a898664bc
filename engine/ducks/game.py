"""Ducks behind the interface that all games share."""

from collections.abc import Mapping, Sequence

from engine.ducks import beginner, computer, efforts, rules, storage
from engine.ducks.cards import PLAYERS, ROUNDS, Deck
from engine.ducks.feats import feats
from engine.ducks.guide import GUIDE
from engine.ducks.moves import Move, parse_move
from engine.ducks.rounds import ALL_BANK, first_round
from engine.ducks.state import State
from engine.ducks.view import View, view
from engine.game import Decision, Effort, Game, Options, RoundResult, ranked

_TURNS_A_MINUTE = 4


class Ducks(Game[Deck, State, Move, View]):
    id = "ducks"
    players = PLAYERS
    lengths = (2, ROUNDS)
    switches = (ALL_BANK,)
    has_last_call = True
    guide = GUIDE
    deck_model = Deck

    new = staticmethod(first_round)
    legal_moves = staticmethod(rules.legal_moves)
    parse_move = staticmethod(parse_move)
    apply = staticmethod(rules.apply)
    leave = staticmethod(rules.leave)
    call_last_round = staticmethod(rules.call_last_round)
    outcome = staticmethod(rules.outcome)
    view = staticmethod(view)
    computer_move = staticmethod(computer.choose)
    easy_move = staticmethod(beginner.choose)
    feats = staticmethod(feats)
    dump = staticmethod(storage.dump)
    load = staticmethod(storage.load)

    def decision(self, state: State) -> Decision:
        return Decision(state.decision, state.round, "turn")

    def waiting_for(self, state: State) -> tuple[int, ...]:
        return () if state.turn is None else (state.turn,)

    def in_round(self, state: State) -> tuple[int, ...]:
        return state.present

    def is_last_round(self, state: State) -> bool:
        return state.round == state.rounds

    def default_move(self, view: View) -> Move:
        # Of the moves with one play, the draw from the centre is listed first.
        return next(move for move in view.moves if move.cards == view.hand[-1:])

    def last_round(self, state: State) -> RoundResult | None:
        end = state.last_round
        return None if end is None else RoundResult(end.number, end.winner)

    def places(self, state: State) -> tuple[int, ...]:
        return ranked([(not player.gone, player.score) for player in state.players])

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
