"""Where the cards of Prod Down are, and who may see them."""

from collections import Counter
from itertools import chain, islice


def cards_in(state):
    stack = state.attack.stack if state.attack else ()
    in_play = [state.review.card] if state.review else []
    return Counter(chain(*state.hands, *state.bugs, state.draw_pile, state.discard, stack, in_play))


def _closed_hands(state, seat):
    reviewed = state.review.target if state.review and seat == state.turn else None
    return [other for other in range(len(state.hands)) if other not in (seat, reviewed)]


def _hidden_cards(state, seat):
    return list(chain(state.draw_pile, *(state.hands[s] for s in _closed_hands(state, seat))))


def shuffle_hidden(state, seat, rng):
    """The same position to this viewer, with every card that they cannot see dealt anew."""
    hidden = _hidden_cards(state, seat)
    rng.shuffle(hidden)
    cards = iter(hidden)
    hands = list(state.hands)
    for other in _closed_hands(state, seat):
        hands[other] = tuple(islice(cards, len(hands[other])))
    return state._replace(hands=tuple(hands), draw_pile=tuple(cards))


def hidden_from(state, seat):
    """The ids of which this viewer can see no copy."""
    everywhere = cards_in(state)
    hidden = Counter(_hidden_cards(state, seat))
    return {card for card, copies in hidden.items() if copies == everywhere[card]}
