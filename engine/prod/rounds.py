"""Dealing, passing the turn, going out, and the end of a round."""

from engine.game import Event
from engine.prod.cards import FATAL_BUGS, HAND_SIZE
from engine.prod.state import NOBODY, Result, clockwise, next_after
from engine.prod.table import Table


def deal(table: Table, starter: int) -> None:
    seats = range(len(table.hands))
    table.round += 1
    table.starter = table.turn = starter
    table.playing = frozenset(seats) - table.gone
    table.hands = [[] for _ in seats]
    table.bugs = [[] for _ in seats]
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
        table.extra_action = True
        table.ask()
    else:
        table.top_up(table.turn)
        pass_turn(table)


def pass_turn(table: Table) -> None:
    table.extra_action = False
    while True:
        table.turn = next_after(table.playing, table.turn)
        table.frozen -= {table.turn}
        if table.turn not in table.in_meeting:
            break
        table.in_meeting -= {table.turn}
        table.note(Event("turn_lost", table.turn))
    table.ask()


def knock_out(table: Table, culprit: int) -> None:
    """Put out everyone who has too many table Bugs (P7, P8)."""
    for seat in clockwise(table.playing, culprit):
        if len(table.bugs[seat]) >= FATAL_BUGS:
            table.note(Event("out", seat, culprit))
            remove(table, seat)


def remove(table: Table, seat: int) -> None:
    table.discard_all(table.hands[seat])
    table.discard_all(table.bugs[seat])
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
    table.extra_action = False
    table.ask()
    seated = set(range(len(table.hands))) - table.gone
    if survivor is not None:
        table.reputation[survivor] += 1
        if table.reputation[survivor] >= table.goal or len(seated) == 1:
            table.winner = survivor
            return
    deal(table, next_after(seated, table.starter))
