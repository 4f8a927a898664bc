"""Dealing, passing the turn, going out, and the end of a round."""

from engine.game import Event
from engine.prod.cards import DEADLINE_LAP, FATAL_BUGS, HAND_SIZE
from engine.prod.places import winners
from engine.prod.seating import NOBODY, clockwise, next_after
from engine.prod.state import Crunch, Result
from engine.prod.table import Table


def deal(table: Table, starter: int) -> None:
    seats = range(len(table.hands))
    table.round += 1
    table.starter = table.turn = starter
    table.playing = frozenset(seats) - table.gone
    table.hands = [[] for _ in seats]
    table.bugs = [[] for _ in seats]
    table.outlasted_now = [0 for _ in seats]
    table.crunch = table.crunch and Crunch(probation=table.playing - {starter})
    table.draw_pile, table.discard = table.chance.shuffled(table.deck.pack), []
    for seat in clockwise(table.playing, starter):
        table.draw(seat, HAND_SIZE)
    table.note(Event("deal", starter, amount=table.round))


def skip(table: Table) -> None:
    seat = table.turn
    table.note(Event("skip", seat))
    table.skipped = table.skipped | {seat} if len(table.hands[seat]) >= HAND_SIZE else NOBODY
    table.top_up(seat, most=1)
    if table.skipped >= table.playing:
        table.note(Event("standstill"))
        table.redraw(clockwise(table.playing, seat), HAND_SIZE)
        table.skipped = NOBODY
    pass_turn(table)


def end_action(table: Table, *, extra_action: bool = False) -> None:
    """Go on from an attack, Feature or Chaos that is fully resolved."""
    if len(table.playing) <= 1:
        end_round(table)
    elif table.turn not in table.playing:
        pass_turn(table)
    elif extra_action:
        table.extra_action, table.actions = True, table.actions + 1
        table.ask()
    else:
        table.top_up(table.turn)
        pass_turn(table)


def pass_turn(table: Table) -> None:
    table.extra_action, table.actions = False, 0
    while True:
        if table.crunch and _ends_lap(table):
            _end_lap(table, table.crunch)
            if len(table.playing) <= 1:
                end_round(table)
                return
        table.turn = next_after(table.playing, table.turn)
        table.frozen -= {table.turn}
        if table.turn not in table.in_meeting:
            break
        table.in_meeting -= {table.turn}
        table.note(Event("turn_lost", table.turn))
    _end_probation(table, table.turn)
    table.ask()


def _ends_lap(table: Table) -> bool:
    """Whether the turn, as it passes on, reaches or jumps the starter's seat (C3)."""
    return next_after(table.playing | {table.starter}, table.turn) == table.starter


def _end_lap(table: Table, crunch: Crunch) -> None:
    table.crunch = crunch._replace(laps=crunch.laps + 1)
    if table.crunch.laps < DEADLINE_LAP:
        return
    cards, doomed = table.deck.cards, table.playing - crunch.probation
    supply = sum(cards[card].type == "bug" for card in table.draw_pile + table.discard)
    if (
        sum(len(table.bugs[seat]) == FATAL_BUGS - 1 for seat in doomed)
        == len(table.playing)
        <= supply
    ):
        table.note(Event("reprieve"))
        return
    table.note(Event("deadline"))
    for seat in clockwise(table.playing, table.starter):
        if bug := table.nearest_bug():
            table.land([bug], seat, "deadline_bug")
    knock_out(table, None)


def _end_probation(table: Table, seat: int) -> None:
    if table.crunch:
        table.crunch = table.crunch._replace(probation=table.crunch.probation - {seat})


def knock_out(table: Table, culprit: int | None) -> None:
    """Put out everyone who has too many table Bugs (P7, P8). The deadline is no culprit."""
    seats = clockwise(table.playing, table.starter if culprit is None else culprit)
    out = [seat for seat in seats if len(table.bugs[seat]) >= FATAL_BUGS]
    for seat in out:
        table.note(Event("out", seat, culprit))
        _remove(table, seat)
    _outlast(table, len(out))


def depart(table: Table, seat: int) -> None:
    was_in = seat in table.playing
    table.gone |= {seat}
    _remove(table, seat)
    _outlast(table, was_in)


def _outlast(table: Table, rivals: int) -> None:
    for seat in table.playing:
        table.outlasted[seat] += rivals
        table.outlasted_now[seat] += rivals


def _remove(table: Table, seat: int) -> None:
    table.discard_all(table.hands[seat])
    if not table.crunch or seat in table.gone:
        table.discard_all(table.bugs[seat])
    _end_probation(table, seat)
    table.playing -= {seat}
    table.frozen -= {seat}
    table.in_meeting -= {seat}
    table.skipped -= {seat}
    table.passed -= {seat}


def end_round(table: Table) -> None:
    survivor = min(table.playing, default=None)
    last_out = tuple(e.seat for e in table.events if e.kind == "out" and e.seat is not None)
    table.last_round = Result(table.round, survivor, last_out)
    table.note(Event("round_over", survivor, amount=table.round))
    table.frozen = table.in_meeting = table.skipped = NOBODY
    table.extra_action, table.actions = False, 0
    table.ask()
    seated = set(range(len(table.hands))) - table.gone
    if survivor is not None:
        table.reputation[survivor] += 1
    if table.last_call or max(table.reputation) >= table.goal or len(seated) == 1:
        table.winner = winners(table.state())[0]
        return
    deal(table, next_after(seated, table.starter))
