import pytest

from engine.game import Event
from tests.engine.playouts import GAMES, playout
from tgbot.tables.model.log import MOST_ENTRIES, Log, LogEntry


def entry(number, **how):
    return LogEntry([Event("move", amount=number)], **how)


def numbers(log, since=0):
    return [each.events[0].amount for each in log.newest_first(None, since)]


@pytest.mark.parametrize("game", GAMES)
def test_each_place_reads_back_what_it_may_know(game):
    odd = [Event("a,b;c d", 0, 0, ("!", ",", ""), -3, (0,)), Event("nobody's", seen_by=())]
    moves = [odd, *(turn.events for turn in playout(game, 3).turns if turn.events)]
    log = Log()
    for events in moves:
        log.add(LogEntry(events))
    for place in (None, 0, 1):
        seen = [[event for event in events if event.visible_to(place)] for events in moves]
        stored = Log.model_validate_json(log.model_dump_json())
        assert [each.events for each in stored.newest_first(place)][::-1] == list(
            filter(None, seen)
        )


def test_it_holds_this_round_and_the_last_and_entries_keep_their_numbers():
    log = Log()
    for number in range(8):
        log.add(entry(number, decides=number in (2, 5)))
    assert numbers(log) == [7, 6, 5, 4, 3]
    assert numbers(log, since=6) == [7, 6] and log.end == 8


def test_a_round_without_end_does_not_grow_it_without_end():
    log = Log()
    for number in range(MOST_ENTRIES + 5):
        log.add(entry(number))
    assert len(log.entries) == MOST_ENTRIES and numbers(log)[-1] == 5
