"""How a state comes about: a new game, a move, a player leaving, the call of the last round."""

from engine.game import Event, IllegalMoveError, Options
from engine.prod import attacks, playing, rounds
from engine.prod.cards import CRUNCH, PLAYERS, Deck
from engine.prod.legal import legal_moves
from engine.prod.moves import Move
from engine.prod.state import Attack, Crunch, Pile, State
from engine.prod.table import Table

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
    table = Table(
        State(deck, seed, options.length, zeros, empty, empty, crunch=crunch, outlasted=zeros)
    )
    rounds.deal(table, table.chance.below(players) if options.starter is None else options.starter)
    return table.state()


def apply(state: State, seat: int, move: Move) -> tuple[State, list[Event]]:
    if move not in legal_moves(state, seat):
        raise IllegalMoveError(f"Seat {seat} may not play {move.code} now")
    table = Table(state)
    own = table.hands[seat] if seat in table.playing else table.bugs[seat]  # or legacy Bugs
    played = table.take_all(own, move.kinds)
    if table.attack:
        _answer(table, table.attack, seat, move, played)
    elif table.review:
        playing.pick(table, table.review, move.what)
    elif move.verb == "play":
        playing.play(table, table.deck.cards[move.what], move)
    elif move.target is not None:
        attacks.open_attack(table, move.target, played)
    else:
        rounds.skip(table)
    return table.state(), table.events


def _answer(table: Table, attack: Attack, seat: int, move: Move, played: Pile) -> None:
    match move.verb:
        case "throw":
            attacks.throw_in(table, attack, seat, played)
        case "pass":
            table.passed |= {seat}
            attacks.close_if_all_passed(table, attack)
        case "tool":
            attacks.play_tool(table, attack, played[0])
        case "senior":
            attacks.play_senior_dev(table, attack, played[0])
        case "accept":
            attacks.accept(table, attack)


def leave(state: State, seat: int) -> tuple[State, list[Event]]:
    if state.winner is not None or seat in state.gone or seat not in range(len(state.hands)):
        raise IllegalMoveError(f"Seat {seat} is not in a running game")
    table = Table(state)
    table.note(Event("leave", seat))
    rounds.depart(table, seat)
    attack, review, alone = table.attack, table.review, len(table.playing) == 1
    if attack:
        if alone or seat == attack.target:
            attacks.end_attack(table, attack.stack)
        elif attack.window:
            attacks.close_if_all_passed(table, attack)
    elif review:
        if alone or seat in (table.turn, review.target):
            playing.end_review(table, review)
    elif alone or seat == table.turn:
        rounds.end_action(table)
    return table.state(), table.events


def call_last_round(state: State) -> State:
    if state.winner is not None or state.last_call:
        raise IllegalMoveError("The last round has been called, or the game is over")
    return state._replace(last_call=True)
