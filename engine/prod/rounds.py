"""Dealing, passing the turn, going out, and the end of a round."""

from engine.game import Event
from engine.prod.cards import DEADLINE_LAP, FATAL_BUGS, HAND_SIZE
from engine.prod.places import winners
from engine.prod.seating import NOBODY, clockwise, next_after
from engine.prod.state import Crunch, RoundEnd
from engine.prod.working_state import WorkingState


def deal(work: WorkingState, starter: int) -> None:
    seats = range(len(work.hands))
    work.round += 1
    work.starter = work.turn = starter
    work.playing = frozenset(seats) - work.gone
    work.hands = [[] for _ in seats]
    work.bugs = [[] for _ in seats]
    work.outlasted_now = [0 for _ in seats]
    work.crunch = work.crunch and Crunch(probation=work.playing - {starter})
    work.draw_pile, work.discard = work.chance.shuffled(work.deck.pack), []
    for seat in clockwise(work.playing, starter):
        work.draw(seat, HAND_SIZE)
    work.note(Event("deal", starter, amount=work.round))


def skip(work: WorkingState) -> None:
    seat = work.turn
    work.note(Event("skip", seat))
    work.skipped = work.skipped | {seat} if len(work.hands[seat]) >= HAND_SIZE else NOBODY
    work.top_up(seat, most=1)
    if work.skipped >= work.playing:
        work.note(Event("standstill"))
        work.redraw(clockwise(work.playing, seat), HAND_SIZE)
        work.skipped = NOBODY
    pass_turn(work)


def end_action(work: WorkingState, *, extra_action: bool = False) -> None:
    """Go on from an attack, Feature or Chaos that is fully resolved."""
    if len(work.playing) <= 1:
        end_round(work)
    elif _goal_is_reached(work):  # by a card, in the middle of a round (S10)
        work.winner, work.extra_action = winners(work.snapshot())[0], False
        work.ask()
    elif work.turn not in work.playing:
        pass_turn(work)
    elif extra_action:
        work.extra_action, work.actions = True, work.actions + 1
        work.ask()
    else:
        work.top_up(work.turn)
        pass_turn(work)


def pass_turn(work: WorkingState) -> None:
    work.extra_action, work.actions = False, 0
    while True:
        if work.crunch and _ends_lap(work):
            _end_lap(work, work.crunch)
            if len(work.playing) <= 1:
                end_round(work)
                return
        work.turn = next_after(work.playing, work.turn)
        work.frozen -= {work.turn}
        if work.turn not in work.in_meeting:
            break
        work.in_meeting -= {work.turn}
        work.note(Event("turn_lost", work.turn))
    _end_probation(work, work.turn)
    work.ask()


def _ends_lap(work: WorkingState) -> bool:
    """Whether the turn, as it passes on, reaches or jumps the starter's seat (C3)."""
    return next_after(work.playing | {work.starter}, work.turn) == work.starter


def _end_lap(work: WorkingState, crunch: Crunch) -> None:
    work.crunch = crunch._replace(laps=crunch.laps + 1)
    if work.crunch.laps < DEADLINE_LAP:
        return
    cards, doomed = work.deck.cards, work.playing - crunch.probation
    supply = sum(cards[card].type == "bug" for card in work.draw_pile + work.discard)
    if (
        sum(len(work.bugs[seat]) == FATAL_BUGS - 1 for seat in doomed)
        == len(work.playing)
        <= supply
    ):
        work.note(Event("reprieve"))
        return
    work.note(Event("deadline"))
    for seat in clockwise(work.playing, work.starter):
        if bug := work.nearest_bug():
            work.land([bug], seat, "deadline_bug")
    knock_out(work, None)


def _end_probation(work: WorkingState, seat: int) -> None:
    if work.crunch:
        work.crunch = work.crunch._replace(probation=work.crunch.probation - {seat})


def knock_out(work: WorkingState, culprit: int | None) -> None:
    """Put out everyone who has too many table Bugs (P7, P8). The deadline is no culprit."""
    seats = clockwise(work.playing, work.starter if culprit is None else culprit)
    out = [seat for seat in seats if len(work.bugs[seat]) >= FATAL_BUGS]
    for seat in out:
        work.note(Event("out", seat, culprit))
        _remove(work, seat)
    _outlast(work, len(out))


def depart(work: WorkingState, seat: int) -> None:
    was_in = seat in work.playing
    work.gone |= {seat}
    _remove(work, seat)
    _outlast(work, was_in)


def _outlast(work: WorkingState, rivals: int) -> None:
    for seat in work.playing:
        work.outlasted[seat] += rivals
        work.outlasted_now[seat] += rivals


def _remove(work: WorkingState, seat: int) -> None:
    work.discard_all(work.hands[seat])
    if not work.crunch or seat in work.gone:
        work.discard_all(work.bugs[seat])
    _end_probation(work, seat)
    work.playing -= {seat}
    work.frozen -= {seat}
    work.in_meeting -= {seat}
    work.skipped -= {seat}
    work.passed -= {seat}


def _goal_is_reached(work: WorkingState) -> bool:
    return any(
        has >= work.goal for seat, has in enumerate(work.reputation) if seat not in work.gone
    )


def end_round(work: WorkingState) -> None:
    survivor = min(work.playing, default=None)
    last_out = tuple(e.seat for e in work.events if e.kind == "out" and e.seat is not None)
    work.last_round = RoundEnd(work.round, survivor, last_out)
    work.note(Event("round_over", survivor, amount=work.round))
    work.frozen = work.in_meeting = work.skipped = NOBODY
    work.extra_action, work.actions = False, 0
    work.ask()
    seated = set(range(len(work.hands))) - work.gone
    if survivor is not None:
        work.reputation[survivor] += 1
    if work.last_call or _goal_is_reached(work) or len(seated) == 1:
        work.winner = winners(work.snapshot())[0]
        return
    deal(work, next_after(seated, work.starter))
