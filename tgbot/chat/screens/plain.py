"""A screen with less markup, for a server that refuses it as it is."""

import re
from html import escape, unescape

from tgbot.chat.screens.screen import Screen

PLAINEST = 2

_NEWER_TAG = re.compile(r"</?(?:tg-time|blockquote)\b[^<>]*>")
_TAG = re.compile(r"<[^<>]*>")
_LONGEST_TEXT = 2000  # fits a message, even if every character is an emoji


def plainer(screen: Screen, level: int) -> Screen:
    """At 1 it has nothing that older servers lack. At 2 it has no tag or link at all."""
    if not level:
        return screen
    keyboard = [[button._replace(style=None) for button in row] for row in screen.keyboard]
    if level < PLAINEST:
        return Screen(_NEWER_TAG.sub("", screen.text), keyboard, screen.picture)
    # A screen is read from the bottom.
    text = escape(unescape(_TAG.sub("", screen.text))[-_LONGEST_TEXT:], quote=False)
    return Screen(text, [[button for button in row if button.data] for row in keyboard])
