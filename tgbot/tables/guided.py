"""Following the script of a guided round."""

from typing import Any

from engine.game import AnyGame, Options
from engine.guide import LEARNER, Cue
from tgbot.decks.edition import Edition
from tgbot.tables.model.table import Table

OPTIONS = Options(length=1, starter=LEARNER)


def has_guide(edition: Edition) -> bool:
    """An operator's deck may deal other cards, and then the script cannot be played."""
    return edition.cached("has-guide", lambda: _plays_out(edition.game, edition.deck))


def next_cue(table: Table, game: AnyGame, state: Any) -> Cue | None:
    """None too if a new release has another script. The round then goes on as any other."""
    play, guide = table.play, game.guide
    if not (table.is_guided and play and guide and play.seed == guide.seed):
        return None
    cue = next(iter(guide.script[play.round_moves :]), None)
    return cue if cue and _is_legal(cue, game, state) else None


def _plays_out(game: AnyGame, deck: Any) -> bool:
    if not (guide := game.guide):
        return False
    state = game.new(guide.players, deck, OPTIONS, guide.seed)
    for cue in guide.script:
        if not _is_legal(cue, game, state):
            return False
        state, _ = game.apply(state, cue.seat, game.parse_move(cue.code))
    outcome = game.outcome(state)
    return outcome is not None and outcome.winners == (LEARNER,)


def _is_legal(cue: Cue, game: AnyGame, state: Any) -> bool:
    return game.parse_move(cue.code) in game.legal_moves(state, cue.seat)
