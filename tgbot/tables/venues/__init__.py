"""The kinds of venue that the core brings. A higher package may add its own."""

from tgbot.tables.venues.group import GroupRules
from tgbot.tables.venues.invitation import InvitationRules
from tgbot.tables.venues.solo import SoloRules

VENUES = {"group": GroupRules, "invitation": InvitationRules, "solo": SoloRules}
