"""What lies open on the table."""

from html import escape

from engine.prod.cards import FATAL_BUGS
from engine.prod.view import View
from tgbot.chat.screens.game_screens import RenderContext
from tgbot.chat.screens.screen import lines, paragraphs
from tgbot.games.prod import faces


def board(ctx: RenderContext[View]) -> str:
    view, tr = ctx.view, ctx.tr
    players = [_player(ctx, seat) for seat in range(len(view.hand_sizes))]
    piles = tr("prod-piles", deck=view.draw_pile_size, discard=len(view.discard))
    return paragraphs(lines(tr("prod-legend"), *players, piles), _now(ctx))


def _player(ctx: RenderContext[View], seat: int) -> str:
    view, tr = ctx.view, ctx.tr
    name, stars = ctx.names[seat], f"⭐{view.reputation[seat]}"
    if seat == view.seat:
        name = f"<b>{name}</b>"
    if seat not in view.playing:
        return tr(f"prod-player-{'gone' if seat in view.gone else 'out'}", name=name, stars=stars)
    # Figures come first, so that they line up whatever the names.
    line = f"🃏{view.hand_sizes[seat]} 🐞{len(view.bugs[seat])}/{FATAL_BUGS} {stars} {name}"
    return lines(
        line,
        tr("prod-player-frozen") if seat in view.frozen else None,
        tr("prod-player-in-meeting") if seat in view.in_meeting else None,
    )


def _now(ctx: RenderContext[View]) -> str | None:
    view, tr, names = ctx.view, ctx.tr, ctx.names
    if view.winner is not None:
        return None
    if attack := view.attack:
        target = names[attack.target]
        return lines(
            tr("prod-stack", name=names[attack.sender], target=target),
            *(escape(faces.face(tr, view.deck.cards[bug])) for bug in attack.stack),
            tr("prod-now-throw_in") if attack.window else tr("prod-now-defence", name=target),
        )
    if view.review:
        return tr("prod-now-choice", name=names[view.turn], target=names[view.review.target])
    return tr("prod-now-extra" if view.extra_action else "prod-now-turn", name=names[view.turn])


def round_result(ctx: RenderContext[View]) -> str:
    view, tr, names = ctx.view, ctx.tr, ctx.names
    result = view.last_round
    if result is None:
        return ""
    if result.winner is None:
        verdict = tr("prod-round-drawn", round=result.number)
    else:
        verdict = tr("prod-round-won", round=result.number, name=names[result.winner])
    last_out = ", ".join(names[seat] for seat in result.last_out)
    ranked = sorted(range(len(names)), key=lambda seat: -view.reputation[seat])
    return lines(
        verdict,
        last_out and tr("prod-round-last-out", names=last_out, count=len(result.last_out)),
        " · ".join(f"{names[seat]}\N{NO-BREAK SPACE}⭐{view.reputation[seat]}" for seat in ranked),
    )
