"""Computer players play a deck many times over, so that its author can balance it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import fmean, median
from typing import Any, NamedTuple

from pydantic import BaseModel

from engine.chance import Chance
from engine.game import AnyGame, Options

# Far beyond any real game. An author's deck may be one with which nobody can ever win.
MOVE_LIMIT = 20_000


class Playout(NamedTuple):
    moves: int
    rounds: int
    drawn_rounds: int
    winners: tuple[int, ...]  # none if the game was given up at MOVE_LIMIT
    cards: Counter[str]


class Spread(BaseModel):
    mean: float
    median: float
    least: int
    most: int


class Summary(BaseModel):
    games: int
    unfinished_games: int
    moves: Spread  # a game
    rounds: Spread  # a game
    drawn_rounds: int  # in all games
    total_rounds: int
    wins_by_seat: list[float]  # a win shared by N counts as 1/N
    cards_played: dict[str, int]  # in all games, the most played first


def playouts(game: AnyGame, deck: Any, players: int, games: int, seed: int) -> Iterator[Playout]:
    """Full games. Seat 0 always starts, so that the wins by seat show what starting is worth."""
    options = Options(game.lengths[-1], starter=0)
    for number in range(games):
        chance = Chance(f"{seed}:{number}")
        state = game.new(players, deck, options, f"{chance.below(2**128):032x}")
        yield _play_out(game, state, chance)


def summary(played: Iterable[Playout], players: int) -> Summary:
    moves, rounds = [], []
    drawn_rounds = unfinished = 0
    wins = [0.0] * players
    cards: Counter[str] = Counter()
    for playout in played:
        moves.append(playout.moves)
        rounds.append(playout.rounds)
        drawn_rounds += playout.drawn_rounds
        unfinished += not playout.winners
        cards += playout.cards
        for seat in playout.winners:
            wins[seat] += 1 / len(playout.winners)
    return Summary(
        games=len(moves),
        unfinished_games=unfinished,
        moves=_spread(moves),
        rounds=_spread(rounds),
        drawn_rounds=drawn_rounds,
        total_rounds=sum(rounds),
        wins_by_seat=[round(share, 3) for share in wins],
        cards_played=dict(cards.most_common()),
    )


def _play_out(game: AnyGame, state: Any, chance: Chance) -> Playout:
    moves = 0
    cards: Counter[str] = Counter()
    round_winners: dict[int, int | None] = {}
    while (outcome := game.outcome(state)) is None and moves < MOVE_LIMIT:
        seat = chance.pick(game.waiting_for(state))
        move = game.computer_move(game.view(state, seat))
        state, _ = game.apply(state, seat, move)
        moves += 1
        cards.update(game.cards_played(move))
        if result := game.last_round(state):
            round_winners[result.number] = result.winner
    drawn = sum(winner is None for winner in round_winners.values())
    return Playout(moves, len(round_winners), drawn, outcome.winners if outcome else (), cards)


def _spread(counts: list[int]) -> Spread:
    return Spread(
        mean=round(fmean(counts), 3), median=median(counts), least=min(counts), most=max(counts)
    )
