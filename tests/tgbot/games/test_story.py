"""Lines that are kept for one viewer and given to another read as if worded for the second."""

from itertools import islice

import pytest

from tests.tgbot.tabletop import Tabletop
from tgbot.games import GAMES
from tgbot.narration import story
from tgbot.support.i18n import LOCALES


@pytest.mark.parametrize("game", GAMES)
def test_kept_lines_are_those_that_the_viewer_would_be_told_afresh(game, monkeypatch):
    monkeypatch.setattr(story, "_MOST_KEPT", 300)
    monkeypatch.setattr(story, "_kept", kept := type(story._kept)())
    for names in ("ABCD", "EFGH"):  # one game twice, so that only the names differ
        top = Tabletop(game, 4, names=names, switches=GAMES[game].game.switches)
        for _ in islice(top.turns("random"), 60):
            for ctx in (
                top.context(p, locale) for p in (None, *range(4)) for locale in LOCALES[:2]
            ):
                for entry in ctx.play.news[-2:]:
                    assert story.story(ctx, entry) == story._worded(ctx, entry.events)
    assert len(kept) == 300
