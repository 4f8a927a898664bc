"""A few lines on how a deck plays, from quick games between computers."""

import time
from collections.abc import Callable
from itertools import product

from engine.game import Options
from engine.simulation import PACE, Playout, playouts, summary
from tgbot.decks.edition import Edition
from tgbot.support.i18n import Translator

PLAYERS = 4
GAMES = 200
MOVE_LIMIT = 2000  # some hours of play, for a game that should take minutes
SECONDS = 10  # of CPU, after which the games played so far will do

_GAMES_AT_THE_EXTREMES = 20
_FULL_GAMES = 5
_LEAST_PLAYS = 15  # fewer say nothing of a card's strength
_STRONGEST = 3
_MOST_IDLE = 8


def try_out(edition: Edition, tr: Translator, name: Callable[[str], str]) -> list[str] | None:
    """None if a game with this deck may never end."""
    game = edition.game
    # Easy never plays some cards, and one of those may be all that can end a round.
    for easy, players in product((True, False), (game.players[0], game.players[-1])):
        if _played(edition, players, _GAMES_AT_THE_EXTREMES, easy=easy) is None:
            return None
    # Each round can end, and yet the game not, if cards take its points away.
    if _played(edition, game.players[0], _FULL_GAMES, is_full=True) is None:
        return None
    if (played := _played(edition, PLAYERS, GAMES)) is None:
        return None
    figures = summary(played, PLAYERS, copies=game.copies(edition.deck))
    usual = game.effort(PLAYERS, Options(game.lengths[0]))
    assert usual
    seconds = usual.decisions * PACE.decision + usual.windows * PACE.window
    lines = [
        tr("deck-balance", players=PLAYERS, games=figures.games),
        tr("deck-balance.minutes", minutes=round(figures.minutes.mean), usual=round(seconds / 60)),
        tr("deck-balance.draws", percent=round(100 * figures.drawn_rounds / figures.total_rounds)),
    ]
    wins = {
        card: each.round_wins or 0
        for card, each in figures.cards.items()
        if each.played >= _LEAST_PLAYS
    }
    if best := sorted(wins, key=lambda card: -wins[card])[:_STRONGEST]:
        cards = ", ".join(f"{name(card)} {wins[card]:.0%}" for card in best)
        lines.append(tr("deck-balance.strongest", cards=cards, percent=100 // PLAYERS))
    if idle := [name(card) for card, each in figures.cards.items() if not each.played]:
        cards = ", ".join(idle[:_MOST_IDLE]) + "…" * (len(idle) > _MOST_IDLE)
        lines.append(tr("deck-balance.idle", cards=cards))
    return lines


def _played(
    edition: Edition, players: int, games: int, *, easy: bool = False, is_full: bool = False
) -> list[Playout] | None:
    game, played, until = edition.game, [], time.process_time() + SECONDS
    length, limit = (game.lengths[-1], 5 * MOVE_LIMIT) if is_full else (game.lengths[0], MOVE_LIMIT)
    for each in playouts(
        game, edition.deck, players, games, 0, length=length, move_limit=limit, easy=easy
    ):
        if not each.winners:
            return None
        played.append(each)
        if time.process_time() > until:
            break
    return played
