"""Lobbies, seats, deadlines and standings. Knows neither Telegram nor which game is played."""
