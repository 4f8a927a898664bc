"""All that there is to know about a game, secrets included."""

from enum import StrEnum
from typing import NamedTuple

from engine.ducks.cards import Cards, Deck, Lifebuoy, total


class Player(NamedTuple):
    hand: Cards = ()  # sorted
    pile: Cards = ()  # the last card is the top
    taken: Cards = ()  # the part of the hand that everyone saw come from a neighbour's pile
    turns: int = 0  # in this round
    towel: Cards = ()
    lifebuoys: int = 0  # the points of those under the towel, green and red together
    gone: bool = False

    @property
    def score(self) -> int:
        return self.lifebuoys + total(self.towel)


class Ending(StrEnum):
    RIGHT_QUACK = "right-quack"
    WRONG_QUACK = "wrong-quack"
    LAST_CARD = "last-card"
    TURN_LIMIT = "turn-limit"


class Shown(NamedTuple):
    """A hand as it was laid open when a round ended."""

    seat: int
    hand: Cards
    banked: Cards  # the card that went under the towel, if any


class RoundEnd(NamedTuple):
    number: int
    ending: Ending
    seat: int  # who made the last move
    lifebuoy: int  # the points that it brought them
    hands: tuple[Shown, ...]

    @property
    def winner(self) -> int | None:
        return self.seat if self.ending in (Ending.RIGHT_QUACK, Ending.LAST_CARD) else None


class State(NamedTuple):
    deck: Deck
    seed: str
    lots: int  # how many were drawn from the seed
    rounds: int
    all_bank: bool
    players: tuple[Player, ...]
    centre: Cards  # the last card is the top
    round: int
    starter: int
    turn: int | None  # None when the game is over
    decision: int
    last_round: RoundEnd | None

    @property
    def lifebuoy(self) -> Lifebuoy:
        return self.deck.lifebuoys[self.round - 1]

    @property
    def present(self) -> tuple[int, ...]:
        return tuple([seat for seat, player in enumerate(self.players) if not player.gone])

    def left_of(self, seat: int) -> int:
        return self._nearest(seat, 1)

    def right_of(self, seat: int) -> int:
        return self._nearest(seat, -1)

    def with_player(self, seat: int, player: Player) -> "State":
        return self._replace(players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def _nearest(self, seat: int, step: int) -> int:
        while True:
            seat = (seat + step) % len(self.players)
            if not self.players[seat].gone:
                return seat
