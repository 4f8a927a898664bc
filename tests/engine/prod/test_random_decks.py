"""What must hold with any deck that an author can write."""

import random
import re
from functools import cache
from itertools import islice

import pytest

from engine.game import Options
from engine.prod import GAME
from engine.prod.cards import FATAL_BUGS, MOST_ACTIONS, Deck
from engine.prod.effects import EFFECTS
from engine.prod.forecast import Forecast
from engine.simulation import MOST_UNFINISHED, playouts
from tests.engine.prod.playouts import WILD_SEEDS, wild_deck
from tests.engine.prod.position import DECK
from tests.engine.prod.secrets import cards_in, shuffle_hidden

each_deck = pytest.mark.parametrize("seed", WILD_SEEDS)


@cache
def states(seed, moves=250):
    rng, players = random.Random(seed), 2 + seed % 7
    options = Options(3, ("crunch",) * (seed % 3 == 0))
    seen = [GAME.new(players, wild_deck(seed), options, f"{seed:032x}")]
    while len(seen) < moves and not GAME.outcome(state := seen[-1]):
        seat = rng.choice(GAME.waiting_for(state))
        if state.review and rng.random() < 0.05:
            seen.append(GAME.leave(state, rng.choice(GAME.in_round(state)))[0])
        else:
            seen.append(GAME.apply(state, seat, rng.choice(GAME.legal_moves(state, seat)))[0])
    return seen


@each_deck
def test_cards_are_conserved_someone_can_move_and_a_state_survives_storage(seed):
    deck = Deck.model_validate(wild_deck(seed).model_dump(mode="json"))
    assert deck == wild_deck(seed)
    offered = set()
    for state in states(seed):
        assert sorted(cards_in(state).elements()) == list(deck.pack)
        assert GAME.load(GAME.dump(state), deck) == state
        assert bool(GAME.waiting_for(state)) != bool(GAME.outcome(state))
        assert state.review or all(len(state.bugs[seat]) < FATAL_BUGS for seat in state.playing)
        best = max(has for seat, has in enumerate(state.reputation) if seat not in state.gone)
        assert min(state.reputation) >= 0
        assert best < state.goal or state.review or GAME.outcome(state)
        for seat in GAME.waiting_for(state):
            moves = GAME.legal_moves(state, seat)
            assert moves
            offered.update(moves)
    for move in offered:
        assert re.fullmatch(r"[a-z0-9_.]{1,36}", move.code)
        assert GAME.parse_move(move.code) == move


@each_deck
def test_views_moves_and_warnings_do_not_change_with_hidden_cards(seed):
    rng = random.Random(seed)
    for state in (each for at, each in enumerate(states(seed)) if each.review or at % 5 == 0):
        for seat in {None, state.turn, rng.randrange(len(state.hands))}:
            swapped = shuffle_hidden(state, seat, rng)
            assert GAME.view(swapped, seat) == GAME.view(state, seat)


@each_deck
def test_the_computers_move_legally_and_never_risk_going_out_by_a_card(seed):
    for state in states(seed)[:-1:3]:
        view = GAME.view(state, GAME.waiting_for(state)[0])
        for move in (GAME.default_move(view), GAME.computer_move(view), GAME.easy_move(view)):
            assert move in view.moves
            assert move.verb != "play" or not view.may_put_me_out(move)


@each_deck
def test_what_a_card_does_to_table_bugs_and_reputation_was_foreseen(seed):
    checked = 0
    for state in states(seed)[:-1]:
        view, deck = GAME.view(state, state.turn), state.deck
        for move in islice((move for move in view.moves if move.verb == "play"), 0, None, 2):
            if any(a.count > 1 or a.only.category for a in deck.cards[move.what].actions):
                scarce = sum(len(bugs) for bugs in state.bugs) or len(state.hands) > 3
                if scarce or len(state.draw_pile) < 200:
                    continue  # a Bug to get is taken to be there
            after, events = GAME.apply(state, state.turn, move)
            if after.review:
                after, more = GAME.apply(after, state.turn, GAME.legal_moves(after, state.turn)[0])
                events += more
            if any(event.kind == "deadline" for event in events):
                continue
            out = {event.seat for event in events if event.kind == "out"}
            forecast = Forecast(view, move)
            for seat, counts in enumerate(forecast.bugs):
                if after.last_round == state.last_round:
                    was = {state.reputation[seat]: 1}
                    assert after.reputation[seat] in forecast.reputation.get(seat, was)
                assert sum(counts.values()) == pytest.approx(1)
                if seat in out:
                    assert max(counts) >= FATAL_BUGS
                elif after.round == state.round:
                    assert len(after.bugs[seat]) in counts
            checked += 1
    assert checked


def test_the_random_games_play_every_effect():
    cards = (s.deck.cards[s.discard[-1]] for seed in WILD_SEEDS for s in states(seed) if s.discard)
    assert {action.name for card in cards for action in card.actions} == set(EFFECTS)


def deck_of(**card):
    chaos = {f"c{number}": {"copies": 40, **card} for number in range(6)}
    return Deck.model_validate(DECK.model_dump() | {"features": {}, "chaos": chaos})


@pytest.mark.parametrize("choose", [GAME.computer_move, GAME.easy_move])
def test_no_computer_acts_again_for_ever(choose):
    state = GAME.new(2, deck_of(effect="redraw", count=9, extra_action=True), Options(1), "0" * 32)
    for _ in range(300):
        if seats := GAME.waiting_for(state):
            state, _ = GAME.apply(state, seats[0], choose(GAME.view(state, seats[0])))
            assert state.actions <= MOST_ACTIONS


def test_a_simulation_gives_up_on_a_deck_whose_games_do_not_end():
    deck = deck_of(effect="clear_bugs", target="everyone")
    played = list(playouts(GAME, deck, 4, games=200, seed=0, move_limit=100))
    assert [each.winners for each in played] == [()] * MOST_UNFINISHED
