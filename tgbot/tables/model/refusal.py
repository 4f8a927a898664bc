"""The way to say no to a player."""


class Refusal(Exception):
    """Nothing is written, and the player reads the text `refusal-<reason>`."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
