"""The games that the bot hosts, each in a folder of its own. The first is the default."""

from collections.abc import Mapping

from tgbot.games import ducks, prod
from tgbot.games.spec import AnySpec

_REGISTERED: tuple[AnySpec, ...] = (prod.SPEC, ducks.SPEC)

GAMES: Mapping[str, AnySpec] = {spec.game.id: spec for spec in _REGISTERED}
