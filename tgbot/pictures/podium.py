"""The best three of a game night."""

from collections.abc import Sequence

from tgbot.pictures.canvas import INK, WHITE, Box, Canvas, mix
from tgbot.pictures.lettering import BOLD, PLAIN
from tgbot.pictures.scenes import rays

_SKY = "#232a5c"
_WIDTH, _HEIGHT, _STEP_WIDTH = 1000, 800, 300
# From the first place down: a step's middle, its top and its metal.
_STEPS = ((500, 470, "#ffd43b"), (190, 560, "#d5dbe8"), (810, 620, "#e39b63"))


def podium(title: str, names: Sequence[str]) -> Canvas:
    scene = Canvas(_WIDTH, _HEIGHT, _SKY)
    rays(scene, (_WIDTH / 2, 260), mix(_SKY, WHITE, 0.07))
    scene.write(title, Box(40, 30, _WIDTH - 40, 120), PLAIN, 54, WHITE)
    for place, (name, (x, top, metal)) in enumerate(zip(names, _STEPS, strict=False), 1):
        left, right = x - _STEP_WIDTH / 2, x + _STEP_WIDTH / 2
        scene.rectangle(Box(left, top, right, _HEIGHT + 40), metal, 26)
        scene.write(str(place), Box(left, top, right, top + 180), BOLD, 130, INK)
        scene.write(name, Box(left, top - 110, right, top - 8), BOLD, 56, WHITE)
    x, top, gold = _STEPS[0]
    scene.icon("trophy", (x, top - 215), 220, gold)
    return scene
