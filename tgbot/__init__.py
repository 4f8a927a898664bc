"""The Telegram service."""
