"""How a state comes about: a new game, a move, a player leaving, the call of the last round."""

from engine.game import Event, IllegalMoveError, Options
from engine.prod import attacks, playing, rounds
from engine.prod.area import Pile
from engine.prod.cards import CRUNCH, PLAYERS, Deck
from engine.prod.legal import legal_moves
from engine.prod.moves import Move
from engine.prod.state import Attack, Crunch, State
from engine.prod.working_state import WorkingState

LENGTHS = (1, 2, 3)


def new(players: int, deck: Deck, options: Options, seed: str) -> State:
    if players not in PLAYERS:
        raise ValueError(f"Prod Down takes {PLAYERS[0]} to {PLAYERS[-1]} players, not {players}")
    if options.length not in LENGTHS:
        raise ValueError(f"Prod Down is played to 1, 2 or 3 Reputation, not {options.length}")
    if options.starter not in (None, *range(players)):
        raise ValueError(f"There is no seat {options.starter} to start from")
    empty = ((),) * players
    zeros, crunch = (0,) * players, Crunch() if CRUNCH in options.switches else None
    work = WorkingState(
        State(deck, seed, options.length, zeros, empty, empty, crunch=crunch, outlasted=zeros)
    )
    rounds.deal(work, work.chance.below(players) if options.starter is None else options.starter)
    return work.snapshot()


def apply(state: State, seat: int, move: Move) -> tuple[State, list[Event]]:
    if move not in legal_moves(state, seat):
        raise IllegalMoveError(f"Seat {seat} may not play {move.code} now")
    work = WorkingState(state)
    own = work.hands[seat] if seat in work.playing else work.bugs[seat]  # or legacy Bugs
    played = work.take_all(own, move.kinds)
    if work.attack:
        _answer(work, work.attack, seat, move, played)
    elif work.review:
        playing.pick(work, work.review, move.what)
    elif move.verb == "play":
        playing.play(work, work.deck.cards[move.what], move)
    elif move.target is not None:
        attacks.open_attack(work, move.target, played)
    else:
        rounds.skip(work)
    return work.snapshot(), work.events


def _answer(work: WorkingState, attack: Attack, seat: int, move: Move, played: Pile) -> None:
    match move.verb:
        case "throw":
            attacks.throw_in(work, attack, seat, played)
        case "pass":
            work.passed |= {seat}
            attacks.close_if_all_passed(work, attack)
        case "tool":
            attacks.play_tool(work, attack, played[0])
        case "senior":
            attacks.play_senior_dev(work, attack, played[0])
        case "accept":
            attacks.accept(work, attack)


def leave(state: State, seat: int) -> tuple[State, list[Event]]:
    if state.winner is not None or seat in state.gone or seat not in range(len(state.hands)):
        raise IllegalMoveError(f"Seat {seat} is not in a running game")
    work = WorkingState(state)
    work.note(Event("leave", seat))
    rounds.depart(work, seat)
    attack, review, alone = work.attack, work.review, len(work.playing) == 1
    if attack:
        if alone or seat == attack.target:
            attacks.end_attack(work, attack.stack)
        elif attack.window:
            attacks.close_if_all_passed(work, attack)
    elif review:
        if alone or seat in (work.turn, review.target):
            playing.end_pick(work, review)
    elif alone or seat == work.turn:
        rounds.end_action(work)
    return work.snapshot(), work.events


def call_last_round(state: State) -> State:
    if state.winner is not None or state.last_call:
        raise IllegalMoveError("The last round has been called, or the game is over")
    return state._replace(last_call=True)
