"""How long a lobby's game will take, and the shorter table that can be offered in its place."""

from math import sqrt
from typing import NamedTuple

from engine.game import AnyGame, Options
from engine.pace import Pace
from tgbot.support.clock import HOUR, MINUTE
from tgbot.tables.model.options import BREAK_MINUTES, TableOptions

LONG_MINUTES = 40

_PACE = Pace()  # of people with a minute a move
_COMPUTER_SECONDS = 1.5
_LONGEST_LIVE_TIMER = 5 * MINUTE  # with more, people put the phone away between moves
_SHARE_OF_A_LONG_TIMER = 0.1
_UNTIMED_AS = 2 * MINUTE
_SLOW_PACE = Pace(decision=4 * HOUR, window=2 * HOUR)  # of people who look three times a day


class Company(NamedTuple):
    people: int
    computers: int


def minutes(game: AnyGame, options: TableOptions, company: Company) -> float:
    seats = max(sum(company), game.players[0])
    effort = game.effort(seats, Options(options.length, options.switches))
    if effort is None:
        whole, rounds = float(game.minutes(seats, options.length)), 1.0
        whole *= _SLOW_PACE.decision / _PACE.decision if options.slow else 1
    else:
        people, pace = seats - company.computers, _pace(options)
        decision = (people * pace.decision + company.computers * _COMPUTER_SECONDS) / seats
        window = pace.window if people > 1 else min(pace.window, decision)
        whole = (effort.decisions * decision + effort.windows * window) / MINUTE
        rounds = effort.rounds
    # A limit cuts no round short.
    return min(whole, max(options.minutes, whole / rounds)) if options.minutes else whole


def rounded(minutes: float) -> int:
    """No more exact than an estimate is."""
    step = 10 if minutes > 60 else 5 if minutes > 10 else 1
    return max(1, step * round(minutes / step))


def shorter(game: AnyGame, options: TableOptions, company: Company) -> TableOptions | None:
    """None if the game is short enough, or nothing would shorten it."""
    if options.slow or minutes(game, options, company) <= LONG_MINUTES or not game.has_last_call:
        return None
    options = options.with_limit(BREAK_MINUTES)
    for name in game.hurry_switches:
        options = options.with_switch(name, on=True)
    if minutes(game, options, company) > BREAK_MINUTES:
        options = options.with_timer(MINUTE)
    return options


def _pace(options: TableOptions) -> Pace:
    if options.slow:
        return _SLOW_PACE
    timer = options.turn_seconds
    window = timer * _SHARE_OF_A_LONG_TIMER if options.has_long_timer else _PACE.window
    return Pace(_thinking_seconds(timer), window)


def _thinking_seconds(timer: float) -> float:
    if timer > _LONGEST_LIVE_TIMER:
        return timer * _SHARE_OF_A_LONG_TIMER
    return min(timer or _UNTIMED_AS, _PACE.decision * sqrt((timer or _UNTIMED_AS) / MINUTE))
