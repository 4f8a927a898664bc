import pytest
from pydantic import ValidationError

from engine.prod.cards import Deck
from tests.engine.prod.position import DECK, deck_with

DRAW = {"copies": 1, "effect": "draw", "count": 3}


def categories(bugs, tools):
    return {name: {"bugs": bugs, "tools": tools} for name in DECK.categories}


def test_a_deck_survives_a_round_trip():
    assert Deck.model_validate(DECK.model_dump(mode="json")).cards == DECK.cards


def test_a_new_card_brings_its_numbers():
    card = deck_with(features={"espresso": DRAW}).cards["espresso"]
    assert (card.type, card.target, card.numbers) == ("feature", "self", {"count": 3})


def test_counts_change_without_new_names():
    deck = deck_with(categories={"infra": {"bugs": 11, "tools": 2}})
    copies = [card.copies for card in deck.cards.values() if card.category == "infra"]
    assert copies == [2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    assert deck.cards.keys() < DECK.cards.keys()


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"copies": -1}, "copies", "greater than or equal to 0"),
        ({"copies": 41}, "copies", "less than or equal to 40"),
        ({"copies": True}, "copies", "valid integer"),
        ({"count": 11}, "count", "less than or equal to 10"),
        ({"count": None}, "count", "draw needs a count"),
        ({"effect": "freeze"}, "count", "freeze takes no count"),
        ({"effect": "fly"}, "effect", "'discard_bugs', 'clear_bugs'"),
        ({"target": "boss"}, "target", "'self', 'chosen'"),
        ({"effect": "steal", "target": "self"}, "target", 'only with target = "chosen"'),
        ({"colour": "red"}, "colour", "Extra inputs"),
    ],
)
def test_a_mistake_names_the_card_the_field_and_the_cause(change, field, cause):
    with pytest.raises(ValidationError) as caught:
        deck_with(features={"espresso": DRAW | change})
    (error,) = caught.value.errors()
    assert error["loc"] == ("features", "espresso", field)
    assert cause in error["msg"]


@pytest.mark.parametrize(
    "card_id",
    ["Tea", "9lives", "a.b", "tea\n", "x" * 21, "senior_dev", "infra_bug", "infra_tool_7"],
)
def test_a_bad_id_is_named(card_id):
    with pytest.raises(ValidationError) as caught:
        deck_with(chaos={card_id: DRAW})
    assert caught.value.errors()[0]["loc"][:2] == ("chaos", card_id)


@pytest.mark.parametrize(
    ("sections", "cause"),
    [
        ({"chaos": {"coffee": DRAW}}, "both a Feature and a Chaos: coffee"),
        ({"chaos": {f"card_{number}": DRAW for number in range(83)}}, "101 kinds"),
        ({"categories": categories(40, 40)}, "363 cards; at most 300"),
        ({"categories": categories(1, 0)}, "too small to deal: it has 47 cards"),
        ({"categories": categories(4, 5)}, "16 Bugs.*might never end"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(sections, cause):
    with pytest.raises(ValidationError, match=cause):
        deck_with(**sections)
