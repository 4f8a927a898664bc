"""A player's own panel: their cards, and what is asked of them."""

from collections.abc import Iterable
from html import escape

from engine.prod.cards import Card
from engine.prod.legal import need_of
from engine.prod.moves import SKIP, Move
from engine.prod.view import View
from tgbot.chat.screens.game_screens import Panel, pointed
from tgbot.games.prod.chat.buttons import keyboard
from tgbot.games.prod.words import faces, prompts
from tgbot.narration.game_words import RenderContext
from tgbot.narration.move_tree import MoveStep, grouped
from tgbot.narration.text import lines
from tgbot.support.i18n import Translator, kept


def panel(ctx: RenderContext[View], top: MoveStep[Move], step: MoveStep[Move]) -> Panel:
    rows = keyboard(ctx, step)
    if step is not top:
        asked = prompts.question(ctx) if step.asks == "what" else _asked(ctx, step)
        return Panel("", pointed(asked), rows)
    # A move that has steps warns in them.
    at_once = [answer for answer in step.answers if isinstance(answer, Move)]
    question = lines(prompts.probation(ctx, at_once), prompts.question(ctx))
    return Panel(_own_cards(ctx), pointed(question) if top.answers else question, rows)


def card_lines(ctx: RenderContext[View], pile: Iterable[str]) -> str:
    """A line for Bugs, one for Tools and one for the rest."""
    return _card_lines(ctx.tr, *faces.in_order(ctx.view.deck, pile))


@kept
def _card_lines(tr: Translator, *pile: Card) -> str:
    by_type: dict[str, list[str]] = {"bug": [], "tool": []}
    rest = []
    for cards in grouped(pile, lambda card: card.kind).values():
        card = cards[0]
        if card.category:
            by_type[card.type].append(faces.counted(faces.category(tr, card.category), len(cards)))
        else:
            rest.append(faces.counted(faces.kind(tr, card), len(cards)))
    return lines(
        *(tr(f"prod-hand-{t}", categories=escape(", ".join(c))) for t, c in by_type.items() if c),
        escape(", ".join(rest)),
    )


def _own_cards(ctx: RenderContext[View]) -> str:
    view = ctx.view
    if view.me not in view.playing:
        legacy = escape(faces.categories(ctx.tr, view.deck, view.bugs[view.me]))
        return legacy and ctx.tr("prod-hand-legacy", categories=legacy)
    if SKIP not in view.moves or ctx.cue:
        return card_lines(ctx, view.hand)
    # On a turn the buttons are the playable cards, so the text has only the others.
    playable = {kind for move in view.moves for kind in move.kinds}
    kept: list[str] = []
    blocked: dict[str, list[str]] = {}
    for card in map(view.deck.cards.__getitem__, view.hand):
        if card.type in ("tool", "senior_dev"):
            kept.append(card.id)
        elif card.kind not in playable:
            blocked.setdefault(need_of(card), []).append(card.id)
    return lines(card_lines(ctx, kept), *(prompts.blocked(ctx, *each) for each in blocked.items()))


def _asked(ctx: RenderContext[View], step: MoveStep[Move]) -> str:
    view, tr, move = ctx.view, ctx.tr, step.moves[0]
    target = "" if move.target is None else ctx.names[move.target]
    if move.verb == "attack":
        category = escape(faces.category(tr, move.what))
        asked = tr(f"prod-step-attack-{step.asks}", category=category, target=target)
        return lines(prompts.probation(ctx, step.moves), asked)
    card = view.deck.cards[move.what]
    return lines(
        _in_full(ctx, card),
        prompts.warning(ctx, step.moves, list(filter(view.may_put_me_out, step.moves))),
        prompts.probation(ctx, step.moves),
        tr("prod-step-aimed", target=target) if target and step.asks == "pick" else None,
        prompts.pick(tr, card) if step.asks == "pick" else tr(f"prod-step-{step.asks}"),
    )


def _in_full(ctx: RenderContext[View], card: Card) -> str:
    return lines(
        f"<b>{escape(faces.face(ctx.tr, card))}</b>",
        escape(faces.effect(ctx.tr, card)),
        faces.italic_quip(ctx.tr, card),
    )
