"""Every game's move tree, and what each front end makes of it, holds just the legal moves."""

import re
from itertools import islice

import pytest

from engine.ducks.cards import in_order
from tests.tgbot.miniapp.test_frames import ways
from tests.tgbot.tabletop import Tabletop
from tgbot.games import GAMES
from tgbot.narration.move_tree import MoveStep

TABLES = [(id, spec.game.players[at]) for id, spec in GAMES.items() for at in (0, 1, -1)]


def names_in(step):
    inner = (each for each in step.answers if isinstance(each, MoveStep))
    return [step.name, *(name for each in inner for name in names_in(each))]


def in_chat(screens, ctx):
    moves, menus = set(), [""]
    for menu in menus:
        for button in (button for row in screens.hand(ctx, menu).rows for button in row):
            if button.kind == "move":
                moves.add(button.value)
            elif button.value not in menus:
                menus.append(button.value)
    return moves


def outcome_of(game, move):
    """Going out in Ducks ends the round, so the app does not ask which card goes on top."""
    return in_order(move.cards) if game == "ducks" and move.source is None else move


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_both_front_ends_reach_every_legal_move_and_no_other(game, players):
    spec = GAMES[game]
    top = Tabletop(game, players, "tree", switches=spec.game.switches)
    for asked in islice(top.turns("random"), 120):
        for place in (asked, (asked + 1) % players):
            ctx = top.context(place).render
            legal = {move.code: move for move in spec.game.legal_moves(top.match.state, place)}
            tree = spec.screens.move_tree(ctx.view)
            names = names_in(tree)

            assert sorted(move.code for move in tree.moves) == sorted(legal)
            assert len(set(names)) == len(names)
            assert all(re.fullmatch("[a-z0-9_.-]{0,36}", name) for name in names)
            assert in_chat(spec.screens, ctx) == legal.keys()
            steps = spec.board.steps(ctx, tree)
            in_app = {outcome_of(game, legal[code]) for code in (ways(steps) if steps else ())}
            assert in_app == {outcome_of(game, move) for move in legal.values()}
