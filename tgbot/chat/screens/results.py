"""How rounds, games and seats end."""

from typing import Any

from tgbot.chat.screens.buttons import RecordTap, RematchTap, SoloTap
from tgbot.chat.screens.game_screens import RenderContext
from tgbot.chat.screens.games import GAMES
from tgbot.chat.screens.parts import render_context, title_of, translator_of
from tgbot.chat.screens.screen import Button, Screen, lines, paragraphs
from tgbot.chat.screens.table import recent_events
from tgbot.tables.view import TableView

MOST_AWARDS = 2


def round_result(table_view: TableView) -> Screen:
    result = GAMES[table_view.table.game].round_result(render_context(table_view))
    return Screen(paragraphs(title_of(table_view), result))


def last_hand(table_view: TableView, *, with_standings: bool) -> Screen:
    """What a hand, or a table that no round's result has taken over, is left as."""
    assert table_view.game
    ctx = render_context(table_view)
    last_round = table_view.game.last_round
    ended_with_round = last_round and last_round.number == table_view.game.decision.round
    text = paragraphs(
        title_of(table_view),
        recent_events(table_view, ctx),
        GAMES[table_view.table.game].round_result(ctx) if ended_with_round else None,
        lines("🏁 " + _winners(table_view, ctx), _standings(table_view, ctx))
        if with_standings
        else None,
    )
    return Screen(text, [[_record(table_view)]] if with_standings else [])


def trophy(table_view: TableView) -> Screen:
    ctx, table = render_context(table_view), table_view.table
    options = table.options
    keyboard = [[_record(table_view)]]
    again = None
    if not table.chat_id:
        again = SoloTap(game=table.game, length=options.length).pack()
    elif not table_view.seat:
        again = RematchTap(
            game=table.game,
            length=options.length,
            switches=".".join(options.switches),
            turn_seconds=options.turn_seconds,
        ).pack()
    if again:
        keyboard.insert(0, [Button(ctx.tr("button-rematch"), again, style="success")])
    text = paragraphs(
        "🏆 " + _winners(table_view, ctx), _standings(table_view, ctx), _awards(table_view, ctx)
    )
    return Screen(text, keyboard)


def notice(table_view: TableView, key: str) -> Screen:
    """One sentence about a table."""
    return Screen(paragraphs(title_of(table_view), translator_of(table_view)(key)))


def _record(table_view: TableView) -> Button:
    return Button(
        translator_of(table_view)("button-record"), RecordTap(table=table_view.table.id).pack()
    )


def _winners(table_view: TableView, ctx: RenderContext[Any]) -> str:
    assert table_view.game and table_view.game.outcome
    names = [ctx.names[place] for place in table_view.game.outcome.winners]
    return ctx.tr(f"{table_view.table.game}-winner", names=", ".join(names), count=len(names))


def _standings(table_view: TableView, ctx: RenderContext[Any]) -> str:
    assert table_view.game and table_view.game.outcome
    seats, scores = table_view.table.seats, table_view.game.outcome.scores
    merits = [(not seat.left, score) for seat, score in zip(seats, scores, strict=True)]
    return lines(
        *(
            ctx.tr(
                "standing-left" if seats[place].left else "standing",
                rank=1 + sum(other > merits[place] for other in merits),
                name=ctx.names[place],
                score=ctx.tr(f"{table_view.table.game}-score", score=scores[place]),
            )
            for place in sorted(range(len(seats)), key=merits.__getitem__, reverse=True)
        )
    )


def _awards(table_view: TableView, ctx: RenderContext[Any]) -> str:
    """Each goes to the one player who did most of something."""
    game, given = table_view.table.game, []
    for feat, least in GAMES[game].awards.items():
        counts = [seat.feats.get(feat, 0) for seat in table_view.table.seats]
        best = max(counts)
        if best >= least and counts.count(best) == 1:
            name = ctx.names[counts.index(best)]
            given.append(ctx.tr(f"{game}-award-{feat}", name=name, count=best))
    return lines(*given[:MOST_AWARDS])
