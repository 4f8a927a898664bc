"""The guided round: each rival gets two Bugs, and then a Feature and Senior Dev put them out."""

from engine.guide import Cue, Guide

GUIDE = Guide(
    players=3,
    seed="000000000000000000000000000004de",
    script=(
        Cue(0, "attack.infra.1.x1", "attack"),
        Cue(2, "throw.backend"),
        Cue(1, "accept"),
        Cue(1, "accept"),
        Cue(1, "attack.frontend.2.x1"),
        Cue(0, "throw.frontend", "throw"),
        Cue(2, "accept"),
        Cue(2, "accept"),
        Cue(2, "attack.frontend.0.x1"),
        Cue(1, "throw.infra"),
        Cue(0, "tool.frontend", "tool"),
        Cue(0, "accept", "accept"),
        Cue(0, "p.git_blame.1", "feature"),
        Cue(2, "attack.infra.0.x1"),
        Cue(0, "senior", "senior"),
        Cue(2, "accept"),
    ),
)
