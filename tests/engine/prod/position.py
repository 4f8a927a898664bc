"""Positions of Prod Down in a line or two."""

import tomllib

from engine.game import Options
from engine.prod import GAME
from engine.prod.cards import Deck
from tgbot.decks.edition import built_in_source
from tgbot.games import GAMES as SPECS

SEED = "5eed" * 8
FULL = "infra_tool " * 2 + "security_tool " * 2 + "frontend_tool " * 2  # six, and nothing to play


def deck_with(**sections):
    """The built-in deck, with entries added to its sections or put in their place."""
    source = tomllib.loads(built_in_source(SPECS[GAME.id]))
    for name, entries in sections.items():
        source[name] = {**source[name], **entries} if isinstance(entries, dict) else entries
    return Deck.model_validate(source)


DECK = deck_with()


def with_card(**entry):
    """A deck that also has the Chaos card `custom`."""
    return deck_with(chaos={"custom": {"copies": 2, **entry}})


class Position:
    """A game in progress, with seat 0 to move. Cards are written by kind: `infra_bug hotfix`.

    `bugs` gives each seat a count of table Bugs, or their kinds. `top` lies on the deck, first card
    uppermost; the unnamed cards lie under it, unless `bare` leaves them out of the game.
    """

    def __init__(self, *hands, bugs=(), top="", discard="", bare=False, deck=DECK, out=(), **rest):
        self._left = list(deck.pack)
        self._cards = deck.cards
        held = tuple(map(self._take, hands))
        on_top, discarded = self._take(top)[::-1], self._take(discard)
        table = tuple(map(self._take, [*bugs, *[0] * (len(hands) - len(bugs))]))
        self.events = []
        self.state = GAME.new(len(hands), deck, Options(3, starter=0), SEED)._replace(
            hands=held,
            bugs=table,
            draw_pile=on_top if bare else (*self._left, *on_top),
            discard=discarded,
            playing=frozenset(range(len(hands))) - set(out),
            **rest,
        )

    def _take(self, cards):
        if isinstance(cards, int):
            return tuple(self._take_one(type="bug") for _ in range(cards))
        return tuple(self._take_one(kind=kind) for kind in cards.split())

    def _take_one(self, **wanted):
        ((field, value),) = wanted.items()
        card = next(c for c in reversed(self._left) if getattr(self._cards[c], field) == value)
        self._left.remove(card)
        return card

    def play(self, *moves):
        """Make moves, each written as `code`, or as `seat:code` where several may move."""
        for move in moves:
            seat, _, code = move.rpartition(":")
            (mover,) = [int(seat)] if seat else self.waiting
            self.state, self.events = GAME.apply(self.state, mover, GAME.parse_move(code))
        return self

    def leave(self, seat):
        self.state, self.events = GAME.leave(self.state, seat)
        return self

    def kinds(self, pile):
        return [self._cards[card].kind for card in pile]

    def hand(self, seat):
        return sorted(self.kinds(self.state.hands[seat]))

    def moves(self, seat):
        return {move.code for move in GAME.legal_moves(self.state, seat)}

    def view(self, seat):
        return GAME.view(self.state, seat)

    @property
    def waiting(self):
        return GAME.waiting_for(self.state)

    @property
    def decision(self):
        return GAME.decision(self.state)

    @property
    def playing(self):
        return GAME.in_round(self.state)

    @property
    def sizes(self):
        return [len(hand) for hand in self.state.hands]

    @property
    def bugs(self):
        return [len(bugs) for bugs in self.state.bugs]

    @property
    def stack(self):
        return self.kinds(self.state.attack.stack)

    @property
    def discard(self):
        return self.kinds(self.state.discard)
