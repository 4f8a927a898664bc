"""How long games take people, and when one with a time limit must call its last round."""

from typing import NamedTuple


class Pace(NamedTuple):
    """Seconds."""

    decision: float = 8
    window: float = 10


def last_call_after(limit: float, round_number: int) -> float:
    """If this round is still on after so much of the limit, it is the last.

    Another round would end further from the limit if over half of it lay beyond. It is taken to
    be as long as the mean of those so far, so t + t / (2 × rounds) reaches the limit.
    """
    return limit * 2 * round_number / (2 * round_number + 1)
