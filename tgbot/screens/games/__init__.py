"""The games that the bot hosts. The first is the default."""

from tgbot.screens.game_screens import AnyScreens
from tgbot.screens.games import ducks, prod

_REGISTERED: tuple[AnyScreens, ...] = (prod.SCREENS, ducks.SCREENS)

GAMES = {screens.game.id: screens for screens in _REGISTERED}
ENGINES = tuple(screens.game for screens in _REGISTERED)
