"""The rules of the games. Pure: no clock, global randomness, Telegram or human language."""
