"""What must hold in every game, at every player count.

A game brings three functions in `tests/engine/<id>/secrets.py`:

- `cards_in(state)`: a Counter of every card, wherever it lies;
- `shuffle_hidden(state, seat, rng)`: the state with the cards hidden from a viewer swapped about;
- `hidden_from(state, seat)`: the ids of which that viewer has seen no copy.
"""

import random
import re
from contextlib import suppress
from importlib import import_module

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.game import IllegalMoveError, InvalidMoveError
from engine.record import LAST, LEAVE, Record, replay
from tests.engine.playouts import GAMES, playout

SAMPLE = 25  # the states of a playout that get the costly checks

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.fixture(
    params=[
        pytest.param((game, players, style), id=f"{game.id}-{players}-{style}")
        for game in GAMES.values()
        for players in game.players
        for style in ("plain", "switches", "leaving", "idling")
        if style != "switches" or game.switches
    ]
    + [
        pytest.param((game, players, f"leaving {switch}"), id=f"{game.id}-{players}-{switch}")
        for game in GAMES.values()
        for players in (game.players[1], game.players[-1])
        for switch in game.switches
    ]
)
def played(request):
    game, players, style = request.param
    how = {
        "plain": {},
        "switches": {"switches": game.switches},
        "leaving": {"leaving": 0.05},
        "idling": {"idling": 0.9, "leaving": 0.003},
    }
    name, *switches = style.split()
    return playout(game.id, players, style, **{"switches": tuple(switches)} | how[name])


@pytest.fixture
def secrets(played):
    return import_module(f"tests.engine.{played.game.id}.secrets")


@pytest.fixture
def rng():
    return random.Random(0)


def some(items, rng):
    return rng.sample(items, min(SAMPLE, len(items)))


def viewers(played):
    return [None, *range(played.players)]


def strings_in(value):
    parts = [value]
    for part in parts:  # which grows as it is read
        if isinstance(part, str):
            yield part
        elif isinstance(part, (tuple, list, set, frozenset)):
            parts += part
        elif isinstance(part, dict):
            parts += part.items()


def test_cards_are_conserved(played, secrets):
    first, *later = map(secrets.cards_in, played.states)
    assert first.total() > 0
    assert all(cards.items() == first.items() for cards in later)


def test_someone_can_move_until_the_end_and_nobody_after(played):
    game = played.game
    for state in played.states:
        able = {seat for seat in range(played.players) if game.legal_moves(state, seat)}
        assert able == set(game.waiting_for(state))
        assert able <= set(game.involved(state)) >= set(game.in_round(state))
        assert set(game.in_game(state)) >= set(game.in_round(state))
        assert game.has_windows or not game.decision(state).window
        assert bool(able) == (game.outcome(state) is None)
        assert len(able) <= 1 or game.decision(state).window


def test_every_listed_move_applies(played, secrets, rng):
    game = played.game
    for state in some(played.states, rng):
        cards = secrets.cards_in(state)
        for seat in game.waiting_for(state):
            for move in game.legal_moves(state, seat):
                after, _ = game.apply(state, seat, move)
                assert after != state
                assert secrets.cards_in(after) == cards


def test_no_other_move_applies(played, rng):
    game = played.game
    moves = [
        move
        for turn in played.turns
        for seat in game.waiting_for(turn.before)
        for move in game.legal_moves(turn.before, seat)
    ]
    for state in [*some(played.states, rng), played.states[-1]]:
        open_now = [m for seat in game.waiting_for(state) for m in game.legal_moves(state, seat)]
        tried = {*some(moves, rng), *some(open_now, rng)}
        for seat in range(played.players):
            for move in tried - set(game.legal_moves(state, seat)):
                with pytest.raises(IllegalMoveError):
                    game.apply(state, seat, move)


def test_move_codes_are_distinct_fit_a_button_and_parse_back(played):
    game, offered = played.game, set()
    for turn in played.turns:
        moves = game.legal_moves(turn.before, turn.seat)
        assert len({move.code for move in moves} - {LEAVE, LAST}) == len(moves)
        offered.update(moves)
    for move in offered:
        assert re.fullmatch(r"[a-z0-9_.-]{1,36}", move.code)
        assert game.parse_move(move.code) == move


def test_default_and_computer_moves_are_legal(played, rng):
    game = played.game
    for state in some(played.states, rng):
        for seat in game.waiting_for(state):
            view, legal = game.view(state, seat), game.legal_moves(state, seat)
            assert game.default_move(view) in legal
            assert game.computer_move(view) in legal
            assert game.easy_move(view) in legal
            assert game.forced_answer(state, seat) in (None, *legal[: len(legal) == 1])


def test_a_state_survives_storage(played):
    game = played.game
    for state in played.states:
        assert game.load(game.dump(state), played.deck) == state


def test_seed_and_moves_replay_exactly(played):
    record = Record.model_validate_json(played.record.model_dump_json())
    steps = list(replay(played.game, record))
    assert [played.game.dump(step.state) for step in steps] == [
        played.game.dump(state) for state in played.states
    ]
    assert [step.events for step in steps[1:]] == [turn.events for turn in played.turns]


def test_a_view_does_not_change_when_hidden_cards_are_swapped_about(played, secrets, rng):
    game, changed = played.game, 0
    for state in some(played.states, rng):
        for seat in viewers(played):
            swapped = secrets.shuffle_hidden(state, seat, rng)
            changed += swapped != state
            assert secrets.cards_in(swapped) == secrets.cards_in(state)
            assert game.view(swapped, seat) == game.view(state, seat)
            assert game.decision(swapped) == game.decision(state)
    assert changed


def test_a_view_names_neither_a_hidden_card_nor_the_seed(played, secrets, rng):
    for state in some(played.states, rng):
        for seat in viewers(played):
            named = set(strings_in(played.game.view(state, seat)))
            assert not named & {played.seed, *secrets.hidden_from(state, seat)}


def test_an_event_names_no_card_that_stays_hidden(played, secrets):
    game = played.game
    for turn in played.turns:
        if game.last_round(turn.before) != game.last_round(turn.after):
            continue  # the next deal hides again what this move showed
        shown = set(game.cards_played(turn.move)) if turn.move is not None else set()
        for seat in viewers(played):
            named = {card for each in turn.events if each.visible_to(seat) for card in each.cards}
            if named - shown:
                hidden = secrets.hidden_from(turn.before, seat)
                assert not (named - shown) & hidden & secrets.hidden_from(turn.after, seat)


def test_an_answer_closes_its_decision_unless_a_window_stays_open(played):
    game = played.game
    for turn in played.turns:
        before, after = game.decision(turn.before), game.decision(turn.after)
        assert after.number >= before.number
        assert after.round >= before.round
        if after.number == before.number and game.outcome(turn.after) is None:
            assert after == before
            assert turn.move is None or before.window
            assert set(game.waiting_for(turn.after)) <= set(game.waiting_for(turn.before))
            assert turn.seat not in game.waiting_for(turn.after)


def test_anyone_can_leave_at_any_time_but_only_once(played, secrets, rng):
    game, present = played.game, set(range(played.players))
    chosen = set(some(range(len(played.turns)), rng))
    for number, turn in enumerate(played.turns):
        for seat in present if number in chosen else ():
            after, _ = game.leave(turn.before, seat)
            outcome = game.outcome(after)
            assert secrets.cards_in(after) == secrets.cards_in(turn.before)
            assert seat not in game.in_round(after)
            assert seat not in outcome.winners if outcome else game.waiting_for(after)
            with pytest.raises(IllegalMoveError):
                game.leave(after, seat)
        if turn.move is None:
            present.remove(turn.seat)


def test_the_game_ends_with_a_winner_who_stayed(played):
    game, end = played.game, played.states[-1]
    outcome = game.outcome(end)
    stayed = set(range(played.players)) - {turn.seat for turn in played.turns if turn.move is None}
    assert outcome.winners and set(outcome.winners) <= stayed
    assert len(outcome.scores) == played.players
    with pytest.raises(IllegalMoveError):
        game.leave(end, outcome.winners[0])


def test_any_round_can_be_made_the_last_and_the_record_says_so(played, rng):
    game = played.game
    number = rng.randrange(len(played.turns))
    state = before = played.turns[number].before
    moves = played.record.moves[:number]
    if not game.is_last_round(state):
        state, moves = game.call_last_round(state), [*moves, (0, LAST)]
    assert game.is_last_round(state) and game.decision(state) == game.decision(before)
    with pytest.raises(IllegalMoveError):
        game.call_last_round(state)
    while not (outcome := game.outcome(state)):
        seat = game.waiting_for(state)[0]
        move = rng.choice(game.legal_moves(state, seat))
        state, moves = game.apply(state, seat, move)[0], [*moves, (seat, move.code)]

    assert game.last_round(state).number == game.decision(before).round
    assert game.load(game.dump(state), played.deck) == state
    places = game.places(state)
    assert outcome.winners == tuple(seat for seat, place in enumerate(places) if place == 1)
    record = played.record.model_copy(update={"moves": moves, "outcome": outcome})
    assert list(replay(game, record))[-1].state == state


@each_game
@settings(derandomize=True, deadline=None, max_examples=60)
@given(data=st.data())
def test_any_text_is_a_move_with_that_code_or_is_refused(game, data):
    code = data.draw(st.sampled_from([turn.code for turn in playout(game.id, 3).turns]))
    cut = data.draw(st.integers(0, len(code)))
    text = code[:cut] + data.draw(st.text(max_size=3)) + code[cut + 1 :]
    with suppress(InvalidMoveError):
        assert game.parse_move(text).code == text


@each_game
@pytest.mark.parametrize("stored", ["", "{}", "[]", "null", "7", '"text"', "[1]", "[99,1,2]"])
def test_what_is_no_state_does_not_load(game, stored):
    with pytest.raises(ValueError):
        game.load(stored, playout(game.id, 3).deck)


@each_game
def test_a_longer_game_takes_more_minutes(game):
    for players in game.players:
        minutes = [game.minutes(players, length) for length in game.lengths]
        assert minutes == sorted(minutes)
        assert 0 < minutes[0] < minutes[-1]
