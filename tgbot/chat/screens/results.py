"""How rounds, games and seats end."""

from tgbot.chat.screens.buttons import RecordTap, RematchTap, SoloTap
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.screen import Button, Screen, lines, paragraphs
from tgbot.chat.screens.table import recent_events

MOST_AWARDS = 2


def round_result(ctx: TableContext) -> Screen:
    result = ctx.screens.round_result(ctx.render)
    return Screen(paragraphs(ctx.title, result))


def last_hand(ctx: TableContext, *, with_standings: bool) -> Screen:
    """What a hand, or a table that no round's result has taken over, is left as."""
    last_round = ctx.play.last_round
    ended_with_round = last_round and last_round.number == ctx.play.decision.round
    text = paragraphs(
        ctx.title,
        recent_events(ctx),
        ctx.screens.round_result(ctx.render) if ended_with_round else None,
        lines("🏁 " + _winners(ctx), _standings(ctx)) if with_standings else None,
    )
    return Screen(text, [[_record(ctx)]] if with_standings else [])


def trophy(ctx: TableContext) -> Screen:
    table, options = ctx.table, ctx.table.options
    keyboard = [[_record(ctx)]]
    again = None
    if table.venue == "solo":
        again = SoloTap(game=table.game, length=options.length).pack()
    elif not table.own:
        again = RematchTap(
            game=table.game,
            length=options.length,
            switches=".".join(options.switches),
            turn_seconds=options.turn_seconds,
        ).pack()
    if again:
        keyboard.insert(0, [Button(ctx.tr("button-rematch"), again, style="success")])
    text = paragraphs("🏆 " + _winners(ctx), _standings(ctx), _awards(ctx))
    return Screen(text, keyboard)


def sentence(ctx: TableContext, key: str) -> Screen:
    """One sentence about a table."""
    return Screen(paragraphs(ctx.title, ctx.tr(key)))


def _record(ctx: TableContext) -> Button:
    return Button(ctx.tr("button-record"), RecordTap(table=ctx.table.id).pack())


def _winners(ctx: TableContext) -> str:
    assert ctx.play.outcome
    names = [ctx.render.names[place] for place in ctx.play.outcome.winners]
    return ctx.tr(f"{ctx.table.game}-winner", names=", ".join(names), count=len(names))


def _standings(ctx: TableContext) -> str:
    assert ctx.play.outcome
    seats, scores = ctx.table.seats, ctx.play.outcome.scores
    merits = [(not seat.left, score) for seat, score in zip(seats, scores, strict=True)]
    return lines(
        *(
            ctx.tr(
                "standing-left" if seats[place].left else "standing",
                rank=1 + sum(other > merits[place] for other in merits),
                name=ctx.render.names[place],
                score=ctx.tr(f"{ctx.table.game}-score", score=scores[place]),
            )
            for place in sorted(range(len(seats)), key=merits.__getitem__, reverse=True)
        )
    )


def _awards(ctx: TableContext) -> str:
    """Each goes to the one player who did most of something."""
    game, given = ctx.table.game, []
    for feat, least in ctx.screens.awards.items():
        counts = [feats.get(feat, 0) for feats in ctx.play.feats]
        best = max(counts)
        if best >= least and counts.count(best) == 1:
            name = ctx.render.names[counts.index(best)]
            given.append(ctx.tr(f"{game}-award-{feat}", name=name, count=best))
    return lines(*given[:MOST_AWARDS])
