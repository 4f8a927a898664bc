import pytest

from tests.tgbot.decks.author import Author


@pytest.fixture
def author(tmp_path):
    """With the built-in decks exported, and no texts of their own yet."""
    return Author(tmp_path)


@pytest.fixture
def beginner(tmp_path):
    """With an empty folder."""
    return Author(tmp_path, exported=False)
