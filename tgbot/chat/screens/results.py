"""How rounds, games and seats end."""

from engine.game import ranked
from tgbot.chat.screens.buttons import AgainTap, RecordTap
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.narration import quoted, story
from tgbot.chat.screens.news import own_news
from tgbot.chat.screens.phone import LINES, ROW_LINES, line_count, width
from tgbot.chat.screens.screen import Button, Picture, Screen, lines, paragraphs
from tgbot.tables.log import Entry

MOST_AWARDS = 2
_CAPTION_LENGTH = 1024


def round_result(ctx: TableContext) -> Screen:
    screens, table, decider = ctx.screens, ctx.table, _decider(ctx)
    text = paragraphs(
        lines(ctx.title, screens.verdict(ctx.render), _told(ctx, decider)),
        screens.showdown(ctx.render),
        standings(ctx),
    )
    name = decider and screens.result_picture(ctx.play.view, decider.events)
    if not name or width(text) > _CAPTION_LENGTH:
        return Screen(text)
    return Screen(text, picture=Picture(table.game, name, ctx.tr.locale, table.deck))


def last_hand(ctx: TableContext, *, with_standings: bool) -> Screen:
    """What a hand, or a table that no round's result has taken over, is left as."""
    end = lines("🏁 " + winners(ctx), standings(ctx), _unranked(ctx)) if with_standings else ""
    news = own_news(ctx, LINES - 2 * ROW_LINES - line_count(paragraphs(ctx.title, end)))
    text = paragraphs(lines(ctx.title, news), end)
    return Screen(text, _afterwards(ctx) if with_standings else [])


def trophy(ctx: TableContext) -> Screen:
    text = paragraphs(
        lines("🏆 " + winners(ctx), _told(ctx, _decider(ctx))),
        standings(ctx),
        _awards(ctx),
        _unranked(ctx),
    )
    return Screen(text, _afterwards(ctx))


def sentence(ctx: TableContext, key: str) -> Screen:
    """One sentence about a table."""
    return Screen(paragraphs(ctx.title, ctx.tr(key)))


def _afterwards(ctx: TableContext) -> list[list[Button]]:
    again = AgainTap(key=ctx.play.rematch).pack()
    return [
        [Button(ctx.tr("button-rematch"), again, style="success")],
        [Button(ctx.tr("button-record"), RecordTap(table=ctx.table.id).pack())],
    ]


def _decider(ctx: TableContext) -> Entry | None:
    """The move that has just ended the round, or the leaving that has ended the game."""
    news, last_round = ctx.play.news, ctx.play.last_round
    if ctx.play.outcome and not (last_round and last_round.number == ctx.play.decision.round):
        return news[-1] if news else None
    return next((entry for entry in reversed(news) if entry.decides), None)


def _told(ctx: TableContext, entry: Entry | None) -> str | None:
    return entry and quoted(lines(*(line.text for line in story(ctx, entry))))


def _unranked(ctx: TableContext) -> str | None:
    return ctx.play.unranked and ctx.tr(f"unranked-{ctx.play.unranked}")


def winners(ctx: TableContext) -> str:
    assert ctx.play.outcome
    names = [ctx.render.names[place] for place in ctx.play.outcome.winners]
    return ctx.tr(f"{ctx.table.game}-winner", names=", ".join(names), count=len(names))


def standings(ctx: TableContext) -> str:
    seats, scores, game = ctx.table.seats, ctx.screens.scores(ctx.play.view), ctx.table.game
    by_score = ranked([(not seat.left, score) for seat, score in zip(seats, scores, strict=True)])
    ranks = tuple(ctx.play.ranks) or by_score
    explained = ranks != by_score and ctx.tr.has(f"{game}-tie-break")
    return lines(
        *(
            ctx.tr(
                "standing-left" if seats[place].left else "standing",
                rank=ranks[place],
                name=ctx.render.names[place],
                score=ctx.tr(f"{game}-score", score=scores[place]),
            )
            for place in sorted(range(len(seats)), key=ranks.__getitem__)
        ),
        ctx.tr(f"{game}-tie-break") if explained else None,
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
