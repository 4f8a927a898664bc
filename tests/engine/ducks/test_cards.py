import pytest
from pydantic import ValidationError

from engine.ducks import GAME
from engine.ducks.cards import Deck
from engine.ducks.moves import QUACK
from engine.game import Options
from engine.record import first_mistake
from tests.engine.ducks.positions import DECK, SEED, changed

TABLE = DECK.model_dump(mode="json")
SMALLEST = {f"{colour}{value}": 4 for colour in "rb" for value in range(1, 8)}


def test_a_deck_survives_json():
    assert Deck.model_validate(TABLE) == DECK


def test_the_order_of_the_file_does_not_change_the_deal():
    backwards = dict(reversed(TABLE["cards"].items()))
    assert Deck.model_validate(TABLE | {"cards": backwards}).pile == DECK.pile


@pytest.mark.parametrize(
    ("change", "mistake"),
    [
        ({"cards": SMALLEST | {"g5": 1}}, "cards.g5.[key]: a card is a colour"),
        ({"cards": SMALLEST | {"r5": 10}}, "cards.r5: Input should be less than or equal to 9"),
        ({"cards": SMALLEST | {"r5": -1}}, "cards.r5: Input should be greater"),
        ({"cards": SMALLEST | {"r5": True}}, "cards.r5: Input should be a valid integer"),
        ({"cards": SMALLEST | {"r5": 3}}, "need 56 cards, and it has 55"),
        ({"lifebuoys": TABLE["lifebuoys"][:4]}, "there must be 5 lifebuoys"),
        ({"lifebuoys": TABLE["lifebuoys"][::-1]}, "the green sides may not fall"),
        ({"lifebuoys": [{"green": 6, "red": 2}] * 5}, "lifebuoys.0.red: Input should be less"),
        ({"jokers": 2}, "jokers: Extra inputs"),
    ],
)
def test_a_wrong_deck_is_refused_with_its_place_and_cause(change, mistake):
    with pytest.raises(ValidationError) as caught:
        Deck.model_validate(TABLE | change)
    assert mistake in first_mistake(caught.value)


def test_the_smallest_deck_lasts_when_the_most_cards_are_banked():
    deck = Deck.model_validate(TABLE | {"cards": SMALLEST})
    state = changed(GAME.new(5, deck, Options(5, starter=0), SEED), 0, towel=deck.pile[:16])
    state, _ = GAME.apply(state._replace(round=4), 0, QUACK)
    while GAME.outcome(state) is None:
        state, _ = GAME.apply(state, state.turn, GAME.default_move(GAME.view(state, state.turn)))
    assert state.last_round.ending == "turn-limit"
