"""Prod Down behind the interface of every game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from engine.game import Effort, Event, Game, Options, Outcome, RoundResult
from engine.prod import beginner, computer, efforts, legal, moves, places, rules, storage, timeouts
from engine.prod.cards import CRUNCH, PLAYERS, Deck
from engine.prod.guide import GUIDE
from engine.prod.moves import Move
from engine.prod.state import State, involved
from engine.prod.view import View, view

_TURNS_A_ROUND_PER_PLAYER = 6.5
_TURNS_A_MINUTE = 3


class ProdDown(Game[Deck, State, Move, View]):
    id = "prod"
    players = PLAYERS
    lengths = rules.LENGTHS
    switches = hurry_switches = (CRUNCH,)
    has_last_call = True
    has_windows = True
    guide = GUIDE
    deck_model = Deck

    new = staticmethod(rules.new)
    apply = staticmethod(rules.apply)
    leave = staticmethod(rules.leave)
    call_last_round = staticmethod(rules.call_last_round)
    decision = staticmethod(legal.decision)
    waiting_for = staticmethod(legal.waiting_for)
    legal_moves = staticmethod(legal.legal_moves)
    parse_move = staticmethod(moves.parse_move)
    view = staticmethod(view)
    default_move = staticmethod(timeouts.default_move)
    computer_move = staticmethod(computer.computer_move)
    easy_move = staticmethod(beginner.easy_move)
    places = staticmethod(places.places)
    dump = staticmethod(storage.dump)
    load = staticmethod(storage.load)

    def shown_view(self, state: State, seat: int | None) -> View:
        return view(state, seat, with_lot=False)

    def in_round(self, state: State) -> tuple[int, ...]:
        return tuple(sorted(state.playing))

    def involved(self, state: State) -> tuple[int, ...]:
        return tuple(sorted(involved(state.playing, state.bugs)))

    def in_game(self, state: State) -> tuple[int, ...]:
        if self.shown_view(state, None).may_be_last_round:
            return self.in_round(state)
        return tuple(seat for seat in range(len(state.hands)) if seat not in state.gone)

    def is_last_round(self, state: State) -> bool:
        return state.last_call

    def forced_answer(self, state: State, seat: int) -> Move | None:
        answers = legal.legal_moves(state, seat) if state.attack else ()
        return answers[0] if len(answers) == 1 else None

    def last_round(self, state: State) -> RoundResult | None:
        last = state.last_round
        return RoundResult(last.number, last.winner) if last else None

    def outcome(self, state: State) -> Outcome | None:
        return None if state.winner is None else Outcome(places.winners(state), state.reputation)

    def feats(self, events: Sequence[Event]) -> Iterator[tuple[int, str]]:
        for event in events:
            match event:
                case Event("throw_in" | "senior_dev" | "chaos" | "accept", int(seat)):
                    yield seat, event.kind
                case Event("tool", int(seat)):
                    yield from [(seat, "fix")] * event.amount
                case Event("out", int(seat), int(culprit)):
                    yield culprit, "own_goal" if culprit == seat else "knockout"

    def cards_played(self, move: Move) -> Sequence[str]:
        """Bugs and Tools count by kind, such as `infra_bug`: a move does not name the copy."""
        return move.kinds

    def copies(self, deck: Deck) -> Mapping[str, int]:
        return Counter(deck.copies_by_kind)

    def minutes(self, players: int, length: int) -> int:
        # Fitted to simulated games: to 3 Reputation, 2, 4 and 6 players take 4, 7 and 10 rounds.
        rounds = 1 + (length - 1) * players * 0.75
        minutes = rounds * players * _TURNS_A_ROUND_PER_PLAYER / _TURNS_A_MINUTE
        return 5 * round(minutes / 5)

    def effort(self, players: int, options: Options) -> Effort | None:
        figures = efforts.BY_TABLE.get((players, options.length, CRUNCH in options.switches))
        return figures and Effort(*figures)
