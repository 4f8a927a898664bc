"""A player's line on the table."""

from engine.prod.cards import FATAL_BUGS
from engine.prod.view import View
from tgbot.narration.game_words import RenderContext

PROBATION = "🔰"


def player(ctx: RenderContext[View], seat: int) -> str:
    view, tr = ctx.view, ctx.tr
    name, stars = ctx.player_name(seat), f"⭐{view.reputation[seat]}"
    if seat not in view.playing and view.bugs[seat]:
        return tr("prod-player-legacy", name=name, stars=stars, count=len(view.bugs[seat]))
    if seat not in view.playing:
        return tr(f"prod-player-{'gone' if seat in view.gone else 'out'}", name=name, stars=stars)
    # Figures come first, so that they line up whatever the names.
    line = f"🃏{view.hand_sizes[seat]} 🐞{len(view.bugs[seat])}/{FATAL_BUGS} {stars} {name}"
    if view.on_probation(seat):
        line += f" {PROBATION}"
    if seat in view.frozen:
        line += " " + tr("prod-player-frozen")
    if seat in view.in_meeting:
        line += " " + tr("prod-player-in-meeting")
    return line


def legend(ctx: RenderContext[View]) -> str:
    return ctx.tr("prod-legend-probation") if ctx.view.crunch and ctx.view.crunch.probation else ""
