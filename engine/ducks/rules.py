"""What a player may do on their turn, and what comes of it."""

from enum import StrEnum
from functools import lru_cache

from engine.chance import Chance
from engine.ducks.cards import QUACK_LIMIT, Cards, in_order, total, without
from engine.ducks.moves import CENTRE, QUACK, Move, plays_in
from engine.ducks.rounds import end_round
from engine.ducks.state import Ending, State
from engine.game import Event, IllegalMoveError, Outcome

TURN_LIMIT = 30

_Transition = tuple[State, tuple[Event, ...]]


class Happening(StrEnum):
    """The kinds of event within a round. The event that ends one has its Ending as its kind."""

    PLAY = "play"  # `cards` are played, and the draw is from the centre
    DRAW = "draw"  # that card, told only to its player
    SWAP = "swap"  # all `cards` but the last are played, and the last is taken from `target`
    RESHUFFLE = "reshuffle"
    LEAVE = "leave"


def legal_moves(state: State, seat: int) -> tuple[Move, ...]:
    if seat != state.turn:
        return ()
    neighbours = dict.fromkeys((state.left_of(seat), state.right_of(seat)))
    sources = (CENTRE, *(other for other in neighbours if state.players[other].pile))
    return _moves(state.players[seat].hand, sources)


@lru_cache(maxsize=256)  # one tap asks several times: to check the move, and to draw the hand
def _moves(hand: Cards, sources: tuple[int, ...]) -> tuple[Move, ...]:
    plays = [
        Move(play, source)
        for play in plays_in(hand)
        for source in (sources if len(play) < len(hand) else (None,))
    ]
    return (*plays, QUACK)


def apply(state: State, seat: int, move: Move) -> _Transition:
    if seat != state.turn:
        raise IllegalMoveError("it is not this player's turn")
    if move not in legal_moves(state, seat):
        raise IllegalMoveError(f"{move.code} is not among this player's moves")
    state = state._replace(decision=state.decision + 1)
    if move == QUACK:
        return _quack(state, seat)
    player = state.players[seat]
    played = player._replace(
        hand=without(player.hand, move.cards),
        pile=player.pile + move.cards,
        taken=without(player.taken, move.cards),
        turns=player.turns + 1,
    )
    state = state.with_player(seat, played)
    if move.source is None:
        return end_round(state, Ending.LAST_CARD, seat), (
            Event(Ending.LAST_CARD, seat, cards=move.cards),
        )
    if move.source == CENTRE:
        state, events = _draw(state, seat)
        return _pass_turn(state, seat, (Event(Happening.PLAY, seat, cards=move.cards), *events))
    card = state.players[move.source].pile[-1]
    swap = Event(Happening.SWAP, seat, move.source, (*move.cards, card))
    return _pass_turn(_take(state, seat, move.source), seat, (swap,))


def leave(state: State, seat: int) -> _Transition:
    if state.turn is None or seat not in state.present:
        raise IllegalMoveError("this player is not in the game")
    state = state.with_player(seat, state.players[seat]._replace(gone=True))
    events = (Event(Happening.LEAVE, seat),)
    if len(state.present) == 1:
        return state._replace(turn=None, decision=state.decision + 1), events
    if seat == state.turn:
        return _pass_turn(state._replace(decision=state.decision + 1), seat, events)
    # A move names the seat that it draws from, so the open question keeps its meaning.
    return state, events


def call_last_round(state: State) -> State:
    if state.turn is None or state.round == state.rounds:
        raise IllegalMoveError("this round is the last already, or the game is over")
    return state._replace(rounds=state.round)


def outcome(state: State) -> Outcome | None:
    if state.turn is not None:
        return None
    scores = tuple(player.score for player in state.players)
    best = max(scores[seat] for seat in state.present)
    return Outcome(tuple(seat for seat in state.present if scores[seat] == best), scores)


def _quack(state: State, seat: int) -> _Transition:
    own = total(state.players[seat].hand)
    lowest = min(total(state.players[other].hand) for other in state.present if other != seat)
    ending = Ending.RIGHT_QUACK if own <= QUACK_LIMIT and own < lowest else Ending.WRONG_QUACK
    return end_round(state, ending, seat), (Event(ending, seat, amount=own),)


def _draw(state: State, seat: int) -> _Transition:
    events: tuple[Event, ...] = ()
    if not state.centre:
        state, events = _reshuffle(state), (Event(Happening.RESHUFFLE),)
    player, card = state.players[seat], state.centre[-1]
    state = state.with_player(seat, player._replace(hand=in_order((*player.hand, card))))
    drawn = Event(Happening.DRAW, seat, cards=(card,), seen_by=(seat,))
    return state._replace(centre=state.centre[:-1]), (*events, drawn)


def _reshuffle(state: State) -> State:
    chance = Chance(state.seed, state.lots)
    centre = chance.shuffled(card for player in state.players for card in player.pile[:-1])
    players = tuple(player._replace(pile=player.pile[-1:]) for player in state.players)
    return state._replace(lots=chance.count, centre=tuple(centre), players=players)


def _take(state: State, seat: int, source: int) -> State:
    player, neighbour = state.players[seat], state.players[source]
    card = neighbour.pile[-1]
    player = player._replace(
        hand=in_order((*player.hand, card)), taken=in_order((*player.taken, card))
    )
    state = state.with_player(source, neighbour._replace(pile=neighbour.pile[:-1]))
    return state.with_player(seat, player)


def _pass_turn(state: State, seat: int, events: tuple[Event, ...]) -> _Transition:
    following = state.left_of(seat)
    if state.players[following].turns >= TURN_LIMIT:
        return end_round(state, Ending.TURN_LIMIT, seat), (*events, Event(Ending.TURN_LIMIT))
    return state._replace(turn=following), events
