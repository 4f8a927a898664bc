"""The budget of a hand. `make bench` measures the same on more games."""

import pytest

from tests.bench.service.fit import STYLES, TARGET, measure
from tests.tgbot.tabletop import Tabletop, fits, pixels
from tgbot.chat.screens import phone
from tgbot.games import GAMES
from tgbot.support.i18n import LOCALES

# A hand only grows with the table, so the small ones get a small sample.
CASES = [
    (id, players, style, 600 if players in spec.game.players[-2:] else 60)
    for id, spec in GAMES.items()
    for players in spec.game.players
    for style in (STYLES if players == spec.game.players[-1] else STYLES[:1])
    if (id, style) != ("ducks", "absent")  # it has no windows
]


@pytest.mark.parametrize(("game", "players", "style", "prompts"), CASES)
def test_prompts_fit_a_phone_in_every_language(game, players, style, prompts):
    shares = {locale: fit for locale, (fit, _) in measure(game, players, style, prompts).items()}
    assert min(shares.values()) >= TARGET, shares


@pytest.mark.parametrize("game", GAMES)
def test_prompts_fit_with_every_option_too(game):
    figures = measure(game, GAMES[game].game.players[-1], "sensible", 600, switched=True)
    assert min(fit for fit, _ in figures.values()) >= TARGET, figures


@pytest.mark.parametrize("game", GAMES)
def test_every_step_and_look_fits_too_and_no_move_stands_in_the_bottom_row(game):
    top = Tabletop(game, GAMES[game].game.players[-1], length=0)
    screens = []
    for number, place in enumerate(top.turns()):
        if number % 15 == 0:
            opened = top.walk(place, LOCALES[number // 15 % len(LOCALES)])
            screens += [screen for menu, screen in opened.items() if menu]
            assert not any(b.data.startswith("m:") for s in opened.values() for b in s.keyboard[-1])
    assert len(screens) > 30
    assert sum(map(fits, screens)) >= TARGET * len(screens)
    assert [phone.height(screen) for screen in screens] == list(map(pixels, screens))
