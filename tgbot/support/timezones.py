"""Time zones by the names that people type: `Europe/Kyiv`, or a city in any of our languages."""

import re
from functools import cache
from importlib.resources import files

from babel import Locale
from babel.core import get_global

from tgbot.support.i18n import LOCALES


def _folded(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


@cache
def _zones() -> dict[str, str]:
    names = (files("tzdata") / "zones").read_text(encoding="utf-8").split()
    # The sign of Etc/GMT+2 is the opposite of what people mean by it.
    return {_folded(name): name for name in names if not re.search(r"GMT[+-]?\d|Factory", name)}


@cache
def _cities() -> dict[str, str]:
    zones = sorted(_zones().values(), key=lambda zone: zone in get_global("zone_territories"))
    cities = {_folded(zone.rpartition("/")[2]): zone for zone in zones}
    for locale in map(Locale, LOCALES):
        for zone, names in locale.time_zones.items():
            if "city" in names and _folded(zone) in _zones():
                cities.setdefault(_folded(names["city"]), zone)
    return cities


def known_zone(name: str) -> str | None:
    """Its name for `zoneinfo`."""
    return zone_named(name) or zone_named(_cities().get(_folded(name), ""))


def zone_named(name: str) -> str | None:
    """As `known_zone`, but not by a city."""
    zone = _zones().get(_folded(name))
    return "Europe/Kyiv" if zone == "Europe/Kiev" else zone  # as Babel and browsers still call it
