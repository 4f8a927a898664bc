"""A game that others wait for is finished by the computer when its time is up."""

from collections.abc import Sequence

from tgbot.store.timers import Span
from tgbot.tables.model.table import CUTOFF_WARNING
from tgbot.tables.play.lost_time import fair_deadline
from tgbot.tables.play.match import Match


def advance(match: Match, outages: Sequence[Span]) -> None:
    """Warn the players, or hand all their moves to the computer. Downtime does not count."""
    play, now = match.play, match.uow.now
    assert play.cutoff_at is not None
    fair = fair_deadline(play.dealt_at, match.table.venue.cutoff_seconds, outages)
    play.cutoff_at = max(play.cutoff_at, fair)
    if play.cutoff == "far" and now >= play.cutoff_at - CUTOFF_WARNING:
        play.cutoff, play.cutoff_at = "near", now + CUTOFF_WARNING
        match.note("cutoff-near", None)
    elif now >= play.cutoff_at:
        play.cutoff, play.skipping = "past", True
        match.note("cutoff", None)
    elif play.cutoff == "near":
        match.uow.announce_to_all(match.table)
