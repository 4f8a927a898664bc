"""The games that the bot hosts. The first is the default."""

from tgbot.chat.screens.game_screens import AnyScreens
from tgbot.chat.screens.games import ducks, prod

_REGISTERED: tuple[AnyScreens, ...] = (prod.SCREENS, ducks.SCREENS)

GAMES = {screens.game.id: screens for screens in _REGISTERED}
ENGINES = tuple(screens.game for screens in _REGISTERED)
