"""Tests get aiogram the way that the bot does."""

from tgbot.support.quick_import import import_aiogram

import_aiogram()
