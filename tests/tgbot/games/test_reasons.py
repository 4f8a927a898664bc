"""Hint says why."""

from itertools import islice

import pytest

from tests.engine.prod.playouts import wild_deck
from tests.tgbot.tabletop import Tabletop
from tgbot.chat.screens.phone import width
from tgbot.games import GAMES
from tgbot.narration.game_words import RenderContext
from tgbot.support.i18n import LOCALES, translator_for

TABLES = {
    "prod": lambda seed: Tabletop("prod", 2 + seed, seed),
    "crunch": lambda seed: Tabletop("prod", 3 + seed, seed, switches=("crunch",)),
    "authors": lambda seed: Tabletop("prod", 3, seed, deck=wild_deck(seed)),
    "ducks": lambda seed: Tabletop("ducks", 2 + seed, seed),
}


def advice(top, most=120):
    """Each advised move with the state before it, its view, and its reason in each language."""
    words = GAMES[top.game.id].screens
    for place in islice(top.turns(), most):
        view = top.game.shown_view(top.match.state, place)
        move = top.game.computer_move(top.match.view(place))
        contexts = {
            each: RenderContext(view, place, translator_for(each), (), ()) for each in LOCALES
        }
        yield (
            top.match.state,
            view,
            move,
            {each: words.reason(ctx, move) for each, ctx in contexts.items()},
        )


@pytest.mark.parametrize("kind", TABLES)
def test_every_advised_move_has_one_short_sentence_in_each_language(kind):
    said = {
        reason
        for seed in range(3)
        for *_, reasons in advice(TABLES[kind](seed))
        for reason in reasons.values()
    }
    assert len(said) > 10 * len(LOCALES)
    assert [each for each in said if width(each) > 100 or each.find(".") != len(each) - 1] == []
    assert "" not in said


@pytest.mark.parametrize("kind", ["prod", "crunch", "authors"])
def test_what_is_promised_of_a_card_comes_true(kind):
    tr, checked = translator_for("en"), 0
    for top in map(TABLES[kind], range(3)):
        for before, view, move, reasons in advice(top):
            after, events = top.game.apply(before, view.me, move)
            if after.review:  # the card is not through yet
                continue
            out = {event.seat for event in events if event.kind == "out"}
            cleaner = len(after.bugs[view.me]) < len(before.bugs[view.me])
            facts = {"fatal": out - {view.me}, "cleans": cleaner, "shifts": cleaner}
            for claim, holds in facts.items():
                if reasons["en"] == tr(f"prod-reason-card.{claim}"):
                    assert holds, move
                    checked += 1
    assert checked
