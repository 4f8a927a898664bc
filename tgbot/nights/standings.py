"""A night's guests, from the leader down."""

from math import inf

from tgbot.nights import scoring
from tgbot.nights.model import Guest, Night


def standings(night: Night) -> list[Guest]:
    """Those who have played. The final's places come first, and the heats part its ties."""
    played = {guest.number: guest for guest in night.guests if guest.results}
    order = scoring.ordered({number: guest.results for number, guest in played.items()})
    return sorted((played[number] for number in order), key=lambda guest: guest.final_place or inf)
