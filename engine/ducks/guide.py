"""The guided round: a set, a run that a neighbour's card completes, one card, and a quack."""

from engine.guide import Cue, Guide

GUIDE = Guide(
    players=3,
    seed="000000000000000000000000000078c1",
    script=(
        Cue(0, "r6y6b6.2", "set"),
        Cue(1, "y4y4.c"),
        Cue(2, "b7y7.c"),
        Cue(0, "b3b4b5.c", "run"),
        Cue(1, "y7.c"),
        Cue(2, "b6.c"),
        Cue(0, "y8.c", "single"),
        Cue(1, "y6y6.c"),
        Cue(2, "r8.c"),
        Cue(0, "quack", "quack"),
    ),
)
