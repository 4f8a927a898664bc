"""How rounds, games and seats end."""

from typing import Any

from tgbot.screens.buttons import RecordTap, RematchTap, SoloTap
from tgbot.screens.games import GAMES
from tgbot.screens.parts import stage_of, title_of, words_of
from tgbot.screens.screen import Button, Screen, lines, paragraphs
from tgbot.screens.stage import Stage
from tgbot.screens.table import recent_events
from tgbot.tables.sight import Sight

MOST_AWARDS = 2


def round_result(sight: Sight) -> Screen:
    result = GAMES[sight.table.game].round_result(stage_of(sight))
    return Screen(paragraphs(title_of(sight), result))


def last_hand(sight: Sight, *, with_standings: bool) -> Screen:
    """What a hand, or a table that no round's result has taken over, is left as."""
    assert sight.game
    stage = stage_of(sight)
    last_round = sight.game.last_round
    ended_with_round = last_round and last_round.number == sight.game.decision.round
    text = paragraphs(
        title_of(sight),
        recent_events(sight, stage),
        GAMES[sight.table.game].round_result(stage) if ended_with_round else None,
        lines("🏁 " + _winners(sight, stage), _standings(sight, stage)) if with_standings else None,
    )
    return Screen(text, [[_record(sight)]] if with_standings else [])


def trophy(sight: Sight) -> Screen:
    stage, table = stage_of(sight), sight.table
    options = table.options
    keyboard = [[_record(sight)]]
    again = None
    if not table.chat_id:
        again = SoloTap(game=table.game, length=options.length).pack()
    elif not sight.seat:
        again = RematchTap(
            game=table.game,
            length=options.length,
            switches=".".join(options.switches),
            turn_seconds=options.turn_seconds,
        ).pack()
    if again:
        keyboard.insert(0, [Button(stage.words("button-rematch"), again, style="success")])
    text = paragraphs(
        "🏆 " + _winners(sight, stage), _standings(sight, stage), _awards(sight, stage)
    )
    return Screen(text, keyboard)


def notice(sight: Sight, key: str) -> Screen:
    """One sentence about a table."""
    return Screen(paragraphs(title_of(sight), words_of(sight)(key)))


def _record(sight: Sight) -> Button:
    return Button(words_of(sight)("button-record"), RecordTap(table=sight.table.id).pack())


def _winners(sight: Sight, stage: Stage[Any]) -> str:
    assert sight.game and sight.game.outcome
    names = [stage.names[place] for place in sight.game.outcome.winners]
    return stage.words(f"{sight.table.game}-winner", names=", ".join(names), count=len(names))


def _standings(sight: Sight, stage: Stage[Any]) -> str:
    assert sight.game and sight.game.outcome
    seats, scores = sight.table.seats, sight.game.outcome.scores
    merits = [(not seat.left, score) for seat, score in zip(seats, scores, strict=True)]
    return lines(
        *(
            stage.words(
                "standing-left" if seats[place].left else "standing",
                rank=1 + sum(other > merits[place] for other in merits),
                name=stage.names[place],
                score=stage.words(f"{sight.table.game}-score", score=scores[place]),
            )
            for place in sorted(range(len(seats)), key=merits.__getitem__, reverse=True)
        )
    )


def _awards(sight: Sight, stage: Stage[Any]) -> str:
    """Each goes to the one player who did most of something."""
    game, given = sight.table.game, []
    for feat, least in GAMES[game].awards.items():
        counts = [seat.feats.get(feat, 0) for seat in sight.table.seats]
        best = max(counts)
        if best >= least and counts.count(best) == 1:
            name = stage.names[counts.index(best)]
            given.append(stage.words(f"{game}-award-{feat}", name=name, count=best))
    return lines(*given[:MOST_AWARDS])
