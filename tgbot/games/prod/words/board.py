"""What lies open on the table."""

from html import escape

from engine.prod.cards import DEADLINE_LAP, FATAL_BUGS
from engine.prod.view import View
from tgbot.games.prod.words import faces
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


def banner(ctx: RenderContext[View], *, short: bool = False) -> str:
    if not (crunch := ctx.view.crunch):
        return ""
    laps = DEADLINE_LAP - crunch.laps
    if short:
        return f"⏰{max(laps, 0)}"
    return ctx.tr("prod-laps-left", count=laps) if laps > 0 else ctx.tr("prod-overdue")


def legend(ctx: RenderContext[View]) -> str:
    return ctx.tr("prod-legend-probation") if ctx.view.crunch and ctx.view.crunch.probation else ""


def status(ctx: RenderContext[View]) -> str:
    view = ctx.view
    if attack := view.attack:
        key = "prod-now-throw_in" if attack.window else "prod-now-defence"
        return ctx.line(key, attack.target, stack=stack(ctx)).text
    if view.review:
        if view.review.target == view.turn or view.review.action(view.deck).source != "hand":
            return ctx.line("prod-now-pick", view.turn).text
        return ctx.line("prod-now-choice", view.turn, view.review.target).text
    return ctx.line("prod-now-extra" if view.extra_action else "prod-now-turn", view.turn).text


def stack(ctx: RenderContext[View]) -> str:
    assert ctx.view.attack
    return escape(faces.categories(ctx.tr, ctx.view.deck, ctx.view.attack.stack))


def verdict(ctx: RenderContext[View]) -> str:
    result = ctx.view.last_round
    assert result
    key = "prod-round-drawn" if result.winner is None else "prod-round-won"
    return ctx.line(key, result.winner, round=result.number).text
