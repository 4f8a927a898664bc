"""What a player is asked and warned of, in the chat and in the app alike."""

from collections.abc import Iterable, Sequence
from html import escape

from engine.prod.cards import FATAL_BUGS, HAND_SIZE, SENIOR_DEV, Card
from engine.prod.moves import ACCEPT, Move
from engine.prod.seating import next_after
from engine.prod.view import View
from tgbot.games.prod.words import faces, table
from tgbot.narration.game_words import RenderContext
from tgbot.narration.text import lines
from tgbot.support.i18n import Translator


def blocked(ctx: RenderContext[View], need: str, cards: list[str]) -> str:
    return ctx.tr(f"prod-needs-{need}", cards=escape(faces.listed(ctx.tr, ctx.view.deck, cards)))


def pick(tr: Translator, card: Card) -> str:
    """For the choice that is made in playing a card."""
    return tr("prod-step-category" if card.names_category else "prod-step-discards")


def question(ctx: RenderContext[View]) -> str:
    view, tr, attack = ctx.view, ctx.tr, ctx.view.attack
    if attack and view.moves and view.me not in view.playing:
        return tr("prod-ask-legacy", target=ctx.names[attack.target])
    if view.me not in view.playing:
        if view.bugs[view.me]:
            return tr("prod-ask-out-legacy")
        if view.last_call:
            return tr("prod-ask-out-final")
        return tr("prod-ask-out-last" if view.may_be_last_round else "prod-ask-out")
    if not view.moves:
        passed = attack and attack.window and view.seat not in (attack.sender, attack.target)
        return tr("prod-ask-passed") if passed else ""
    if view.review:
        action, target = view.review.action(view.deck), view.review.target
        return ctx.line(f"prod-ask-{action.verb}-{action.source}", at=target).text
    only = "-only" if len(view.moves) == 1 else ""
    if attack and attack.window:
        return tr(f"prod-ask-throw_in{only}", target=ctx.names[attack.target])
    if attack:
        # When it is the very next Bug that would do it, its button says so.
        deadly = view.kept(view.me, len(view.bugs[view.me] + attack.stack)) >= FATAL_BUGS
        deadly &= not view.puts_me_out(ACCEPT)
        return lines(
            tr("prod-senior-late") if attack.answered and view.held(SENIOR_DEV) else None,
            tr("prod-warn-stack") if deadly else None,
            tr(f"prod-ask-defence{only}", stack=table.stack(ctx)),
        )
    redeal = tr("prod-warn-redeal", count=HAND_SIZE) if view.skip_redeals else None
    return lines(redeal, tr("prod-ask-extra" if view.extra_action else f"prod-ask-turn{only}"))


def warning(ctx: RenderContext[View], moves: Sequence[Move], risky: Sequence[Move]) -> str | None:
    """`risky` are those of the moves that may put their player out."""
    if not risky:
        return None
    key = "prod-warn-card" if len(risky) == len(moves) else "prod-warn-pick"
    return ctx.tr(key if all(map(ctx.view.puts_me_out, risky)) else f"{key}.maybe")


def probation(ctx: RenderContext[View], moves: Iterable[Move]) -> str | None:
    """Said before a card is spent on a Bug that will not stay, or on fending one off."""
    view = ctx.view
    if not (view.crunch and view.crunch.probation):
        return None
    spared = sorted({seat for move in moves for seat in view.spares(move)})
    if spared == [view.me]:
        return ctx.tr("prod-warn-probation.you")
    names = ", ".join(ctx.names[seat] for seat in spared)
    return ctx.tr("prod-warn-probation", names=names) if spared else None


def answer_label(ctx: RenderContext[View], move: Move) -> str:
    """For a move that has no steps."""
    view, tr, key = ctx.view, ctx.tr, f"prod-button-{move.verb}"
    match move.verb:
        case "throw":
            return f"🔥 {faces.category(tr, move.what)}"
        case "tool":
            return tr(key, category=faces.category(tr, move.what))
        case "senior":
            return tr(key, target=ctx.labels[next_after(view.playing, view.me)])
        case "accept" if view.puts_me_out(move):
            return tr("prod-button-accept-last")
        case "accept" if view.spares(move):
            return tr("prod-button-accept-spared")
        case "accept" if view.attack and len(view.attack.stack) > 1:
            oldest = view.deck.cards[view.attack.stack[0]]
            return tr("prod-button-accept-first", category=faces.category(tr, oldest.category))
        case "skip" if view.skip_redeals:
            return tr("prod-button-skip-redeal")
    return tr(key)
