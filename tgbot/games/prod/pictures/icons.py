"""The icons of Prod Down, by their names in Material Design Icons."""

from engine.prod.cards import Card
from engine.prod.vocabulary import CardType, Category
from tgbot.pictures.lettering import icon_names

TYPE_ICONS: dict[CardType, str] = {
    "bug": "bug",
    "tool": "wrench",
    "senior_dev": "shield",
    "feature": "star",
    "chaos": "lightning-bolt",
}
CATEGORY_ICONS: dict[Category, str] = {
    "backend": "database",
    "frontend": "monitor",
    "infra": "cloud",
    "security": "lock",
}
# In the order of their ids: backend_bug_1, backend_bug_2 and so on.
_NAMED = {
    "backend_bug": "null water-alert flag-checkered link-lock database-search infinity"
    " map-clock numeric-negative-1 bird",
    "backend_tool": "bug-check test-tube speedometer script-text duck",
    "frontend_bug": "view-dashboard-variant help-box layers-triple hand-back-right ghost"
    " cached compass dots-circle weight",
    "frontend_tool": "tools code-braces-box spellcheck image-filter-center-focus puzzle",
    "infra_bug": "dns harddisk-remove skull server-off reload-alert format-indent-increase"
    " cash-multiple earth-off excavator",
    "infra_tool": "power content-save-all backup-restore chart-timeline-variant arrow-expand-all",
    "security_bug": "needle code-tags form-textbox-password key-variant hook calendar-alert"
    " waves-arrow-right file-lock pail",
    "security_tool": "wall-fire cellphone-key incognito shield-check safe",
}
_CARD_ICONS = {
    f"{kind}_{number}": icon
    for kind, icons in _NAMED.items()
    for number, icon in enumerate(icons.split(), 1)
} | {
    "senior_dev": "wizard-hat",
    "coffee": "coffee",
    "friday_deploy": "rocket-launch",
    "hype": "creation",
    "rewrite": "nuke",
}


def icon_of(card: Card) -> str:
    """Its author's choice, else a built-in card's own, else its first effect's or its type's."""
    usual = card.actions[0].icon if card.steps else TYPE_ICONS[card.type]
    return card.icon if card.icon in icon_names() else _CARD_ICONS.get(card.id, usual)
