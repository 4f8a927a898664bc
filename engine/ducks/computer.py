"""The computer player. It decides from a view alone, and the same view gives the same move.

It weighs a hand by its burden, in card points: each set or run counts either as the points that
it holds or as the turn that it takes to shed, whichever is less. The weights were tuned by play.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from engine.ducks.cards import NEXT_IN_COLOUR, QUACK_LIMIT, VALUE, Cards, in_order, total, without
from engine.ducks.moves import CENTRE, QUACK, Move, runs_in, values_in
from engine.ducks.odds import quack_odds
from engine.ducks.view import View

_TURN = 5.0  # shedding a play, with the card drawn in its place
_CARD = 0.9  # holding a card, beyond its points
_DELAY = 0.08  # each point that waits to be shed
_WIN = 3.0  # a sure win on the next turn
_GIFT = 0.6  # leaving a neighbour a card that they want
_LOW_CARD = 3  # anyone wants a card below this value

_LEAST_ODDS = 0.3  # for a quack, when waiting promises nothing
_PATIENCE = 0.25  # how much the odds of the next turn add to that

_PLAYS_WEIGHED = 4


class _Prospect(NamedTuple):
    burden: float
    odds: float  # of winning on the next turn


def choose(view: View) -> Move:
    for move in view.moves:
        if len(move.cards) == len(view.hand):
            return move
    prospects = _prospects(view)
    wanted = _wanted_values(view)

    def cost(move: Move) -> float:
        burden, odds = prospects[move]
        return burden - _WIN * odds + _gift(move.cards[-1], wanted)

    best = min(prospects, key=cost)
    own, needed = total(view.hand), _LEAST_ODDS + _PATIENCE * prospects[best].odds
    return QUACK if own <= QUACK_LIMIT and quack_odds(view)[own] >= needed else best


def _prospects(view: View) -> dict[Move, _Prospect]:
    odds = quack_odds(view, turns_ahead=1)
    unseen = _unseen(view)
    rests = {move.cards: without(view.hand, move.cards) for move in view.moves if move != QUACK}
    # Weighing every possible blind draw is the slow part, so only the best plays get it.
    promising = sorted(dict.fromkeys(rests.values()), key=_burden)[:_PLAYS_WEIGHED]
    blind = {rest: _after_blind_draw(rest, unseen, odds) for rest in promising}
    prospects = {}
    for move in view.moves:
        if move.source == CENTRE:
            if rests[move.cards] in blind:
                prospects[move] = blind[rests[move.cards]]
        elif move.source is not None:
            prospects[move] = _after(rests[move.cards], view.places[move.source].pile[-1], odds)
    return prospects


def _after(rest: Cards, drawn: str, odds: list[float]) -> _Prospect:
    hand = in_order((*rest, drawn))
    spread = VALUE[hand[-1]] - VALUE[hand[0]]
    if spread == 0 or (spread == len(hand) - 1 and hand in runs_in(hand)):
        return _Prospect(_burden(hand), 1.0)
    points = total(hand)
    return _Prospect(_burden(hand), odds[points] if points <= QUACK_LIMIT else 0.0)


def _after_blind_draw(rest: Cards, unseen: Counter[str], odds: list[float]) -> _Prospect:
    burden = win = 0.0
    above, known = {NEXT_IN_COLOUR[card] for card in rest}, dict[str | int, _Prospect]()
    for card, copies in unseen.items():
        # Colour matters only in a run, so most cards of one value need weighing only once.
        key = card if card in above or NEXT_IN_COLOUR[card] in rest else VALUE[card]
        if not (prospect := known.get(key)):
            prospect = known[key] = _after(rest, card, odds)
        burden += copies * prospect.burden
        win += copies * prospect.odds
    return _Prospect(burden / unseen.total(), win / unseen.total())


def _unseen(view: View) -> Counter[str]:
    """The cards that a blind draw may bring."""
    seen = Counter(view.hand)
    for seat, player in enumerate(view.places):
        seen.update(player.pile + player.towel + (() if seat == view.seat else player.taken))
    return Counter(view.deck.pile) - seen or Counter(view.deck.pile)


def _wanted_values(view: View) -> set[int]:
    """The values that the neighbours are known to collect."""
    neighbours = (view.places[seat] for seat in (view.left, view.right) if seat is not None)
    return {VALUE[card] for player in neighbours for card in player.taken}


def _gift(top: str, wanted: set[int]) -> float:
    value = VALUE[top]
    return _GIFT * ((value in wanted) + max(0, _LOW_CARD - value) / _LOW_CARD)


@lru_cache(maxsize=8192)
def _burden(hand: Cards) -> float:
    """The least burden over all ways to part the hand into runs and sets."""
    burden = sum(map(_weight, values_in(hand)))
    for run in runs_in(hand):
        burden = min(burden, _weight(run) + _burden(without(hand, run)))
    return burden


@lru_cache(maxsize=1024)
def _weight(play: Cards) -> float:
    points = total(play)
    return min(points + _CARD * len(play), _TURN + _DELAY * points)
