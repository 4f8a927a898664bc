"""Where the cards of Prod Down are, and who may see them."""

from collections import Counter
from itertools import chain


def cards_in(state):
    stack = state.attack.stack if state.attack else ()
    in_play = [state.review.card] if state.review else []
    return Counter(chain(*state.hands, *state.bugs, state.draw_pile, state.discard, stack, in_play))


def _seen_places(state, seat):
    """In the deck and then in each hand, the places whose cards this viewer sees."""
    piles = [state.draw_pile, *state.hands]
    seen = [range(len(pile) if at - 1 == seat else 0) for at, pile in enumerate(piles)]
    if state.review and seat == state.turn:
        action, target = state.review.action(state.deck), state.review.target
        if action.source == "deck":
            seen[0] = range(len(state.draw_pile))[-action.count :]
        elif action.source == "hand":  # and to see those that fit is to know that the rest do not
            seen[target + 1] = range(len(state.hands[target]))
    return piles, seen


def _hidden_cards(state, seat):
    piles, seen = _seen_places(state, seat)
    return [
        card
        for pile, places in zip(piles, seen, strict=True)
        for at, card in enumerate(pile)
        if at not in places
    ]


def shuffle_hidden(state, seat, rng):
    """The same position to this viewer, with every card that they cannot see dealt anew."""
    hidden = _hidden_cards(state, seat)
    rng.shuffle(hidden)
    draw_pile, *hands = (
        tuple(card if at in places else hidden.pop() for at, card in enumerate(pile))
        for pile, places in zip(*_seen_places(state, seat), strict=True)
    )
    return state._replace(hands=tuple(hands), draw_pile=draw_pile)


def hidden_from(state, seat):
    """The ids of which this viewer can see no copy."""
    everywhere = cards_in(state)
    hidden = Counter(_hidden_cards(state, seat))
    return {card for card, copies in hidden.items() if copies == everywhere[card]}
