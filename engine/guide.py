"""A guided round: a chosen deal on the real rules, with a script of every seat's moves."""

from typing import NamedTuple

LEARNER = 0  # the seat of the person who is taught, who also starts


class Cue(NamedTuple):
    seat: int
    code: str  # of its move
    lesson: str = ""  # the name of what the learner is told before a move of their own


class Guide(NamedTuple):
    """For a game of length 1, which the learner wins with the script's last move."""

    players: int
    seed: str
    script: tuple[Cue, ...]
