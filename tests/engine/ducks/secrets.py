"""Where the cards of Ducks are, and who may see them."""

from collections import Counter
from itertools import chain, islice

from engine.ducks.cards import in_order, without


def cards_in(state):
    return Counter(chain(state.centre, *(p.hand + p.pile + p.towel for p in state.players)))


def _closed_hands(state, seat):
    """The part of each other hand that was not taken openly. A leaver sees no hand."""
    return {
        other: without(player.hand, player.taken)
        for other, player in enumerate(state.players)
        if other != seat or player.gone
    }


def _hidden_cards(state, seat):
    return list(chain(state.centre, *_closed_hands(state, seat).values()))


def shuffle_hidden(state, seat, rng):
    hidden = _hidden_cards(state, seat)
    rng.shuffle(hidden)
    cards = iter(hidden)
    for other, closed in _closed_hands(state, seat).items():
        player = state.players[other]
        hand = in_order(chain(player.taken, islice(cards, len(closed))))
        state = state.with_player(other, player._replace(hand=hand))
    return state._replace(centre=tuple(cards))


def hidden_from(state, seat):
    hidden = Counter(_hidden_cards(state, seat))
    shown = [each.hand for each in state.last_round.hands] if state.last_round else []
    return hidden.keys() - (cards_in(state) - hidden).keys() - set(chain(*shown))
