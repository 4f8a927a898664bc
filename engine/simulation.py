"""Computer players play a table many times over, to balance its deck and to time it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from statistics import fmean, median
from typing import Any

from pydantic import BaseModel

from engine.chance import Chance
from engine.game import AnyGame, Options, RoundResult
from engine.pace import Pace, last_call_after

# Far beyond any real game. An author's deck may be one with which nobody can ever win.
MOVE_LIMIT = 20_000
MOST_UNFINISHED = 3  # games, after which no more are begun
PACE = Pace()
ON_TIME = 0.25  # a game may miss its time limit by this share, either way


@dataclass
class Playout:
    moves: int = 0
    rounds: int = 0
    drawn_rounds: int = 0
    winners: tuple[int, ...] = ()  # none if the game was given up at MOVE_LIMIT
    cards: Counter[str] = field(default_factory=Counter)
    decisions: int = 0  # outside windows
    windows: int = 0
    turns: int = 0
    early_outs: int = 0  # rounds in which someone is out before their first turn
    seconds_out: float = 0  # the mean of its players
    # By card: how often a player played it in a round, counted once, and then won that round.
    tried: Counter[str] = field(default_factory=Counter)
    won_with: Counter[str] = field(default_factory=Counter)

    @property
    def seconds(self) -> float:
        return self.decisions * PACE.decision + self.windows * PACE.window


class Spread(BaseModel):
    mean: float
    median: float
    least: int
    most: int


class CardFigures(BaseModel):
    copies: int
    played: int  # in all games
    plays_per_copy: float  # in a round
    round_wins: float | None  # the share of its players who won that round; None if it had none


class Summary(BaseModel):
    games: int
    unfinished_games: int
    moves: Spread  # a game
    rounds: Spread  # a game
    minutes: Spread  # a game, at PACE
    on_time: float | None  # the share of games, if they have a time limit
    drawn_rounds: int  # in all games
    total_rounds: int
    turns_a_round: float
    out_before_first_turn: float  # the share of rounds in which someone is
    time_out: float  # the share of a game that a player spends out
    wins_by_seat: list[float]  # a win shared by N counts as 1/N
    cards_played: dict[str, int]  # in all games, the most played first
    cards: dict[str, CardFigures]  # those never played too


def playouts(
    game: AnyGame,
    deck: Any,
    players: int,
    games: int,
    seed: int,
    *,
    switches: tuple[str, ...] = (),
    length: int | None = None,
    minutes: int = 0,
    move_limit: int | None = None,
    easy: bool = False,
) -> Iterator[Playout]:
    """Seat 0 always starts, so that the wins by seat show what starting is worth."""
    options = Options(length or game.lengths[-1], switches, starter=0)
    unfinished = 0
    for number in range(games):
        chance = Chance(f"{seed}:{number}")
        state = game.new(players, deck, options, f"{chance.below(2**128):032x}")
        most_moves = move_limit or MOVE_LIMIT
        playout = _play_out(game, state, players, chance, 60 * minutes, most_moves, easy)
        yield playout
        if (unfinished := unfinished + (not playout.winners)) >= MOST_UNFINISHED:
            return


def summary(
    played: Iterable[Playout],
    players: int,
    minutes: int = 0,
    copies: Mapping[str, int] | None = None,
) -> Summary:
    games, wins = list(played), [0.0] * players
    for playout in games:
        for seat in playout.winners:
            wins[seat] += 1 / len(playout.winners)
    rounds = sum(playout.rounds for playout in games)
    on_time = sum(abs(each.seconds / 60 - minutes) <= ON_TIME * minutes for each in games)
    return Summary(
        games=len(games),
        unfinished_games=sum(not playout.winners for playout in games),
        moves=_spread([playout.moves for playout in games]),
        rounds=_spread([playout.rounds for playout in games]),
        minutes=_spread([round(playout.seconds / 60) for playout in games]),
        on_time=_ratio(on_time, len(games)) if minutes else None,
        drawn_rounds=sum(playout.drawn_rounds for playout in games),
        total_rounds=rounds,
        turns_a_round=_ratio(sum(playout.turns for playout in games), rounds),
        out_before_first_turn=_ratio(sum(playout.early_outs for playout in games), rounds),
        time_out=_ratio(
            sum(each.seconds_out for each in games), sum(each.seconds for each in games)
        ),
        wins_by_seat=[round(share, 3) for share in wins],
        cards_played=dict(sum((each.cards for each in games), Counter[str]()).most_common()),
        cards={card: _card_figures(games, card, count) for card, count in (copies or {}).items()},
    )


def _card_figures(games: list[Playout], card: str, copies: int) -> CardFigures:
    played, tried = sum(each.cards[card] for each in games), sum(each.tried[card] for each in games)
    return CardFigures(
        copies=copies,
        played=played,
        plays_per_copy=_ratio(played, copies * sum(max(each.rounds, 1) for each in games)),
        round_wins=_ratio(sum(each.won_with[card] for each in games), tried) if tried else None,
    )


def _play_out(
    game: AnyGame,
    state: Any,
    players: int,
    chance: Chance,
    limit: float,
    most_moves: int,
    easy: bool,
) -> Playout:
    playout, asked = Playout(), -1
    turns: list[int] = []  # who has had each of this round's
    early, tried = False, set[tuple[int, str]]()
    while (outcome := game.outcome(state)) is None and playout.moves < most_moves:
        decision, playing = game.decision(state), game.in_round(state)
        seat = chance.pick(game.waiting_for(state))
        if decision.number != asked:
            asked, began = decision.number, playout.seconds
            playout.windows += decision.window
            playout.decisions += not decision.window
            playout.seconds_out += (playout.seconds - began) * (1 - len(playing) / players)
        if decision.kind == "turn" and turns[-1:] != [seat]:  # or it is an extra action
            turns.append(seat)
        overdue = limit and playout.seconds >= last_call_after(limit, decision.round)
        if overdue and not game.is_last_round(state):
            state = game.call_last_round(state)

        move = (game.easy_move if easy else game.computer_move)(game.view(state, seat))
        state, events = game.apply(state, seat, move)
        playout.moves += 1
        playout.cards.update(game.cards_played(move))
        tried.update((seat, card) for card in game.cards_played(move))
        early |= any(event.kind == "out" and event.seat not in turns for event in events)
        result = game.last_round(state)
        if (won := game.outcome(state)) and (result is None or result.number < decision.round):
            result = RoundResult(decision.round, won.winners[0])  # in the middle of it
        if result and result.number > playout.rounds:
            playout.rounds = result.number
            playout.drawn_rounds += result.winner is None
            playout.turns += len(turns)
            playout.early_outs += early
            playout.tried.update(card for _, card in tried)
            playout.won_with.update(card for player, card in tried if player == result.winner)
            turns, early, tried = [], False, set()
    playout.winners = outcome.winners if outcome else ()
    return playout


def _ratio(part: float, whole: float) -> float:
    return round(part / whole, 3) if whole else 0.0


def _spread(counts: list[int]) -> Spread:
    return Spread(
        mean=round(fmean(counts), 3), median=median(counts), least=min(counts), most=max(counts)
    )
