"""A player's own panel: their cards, and what is asked of them."""

from collections.abc import Iterable
from html import escape

from engine.prod.cards import Card
from engine.prod.legal import need_of
from engine.prod.moves import SKIP
from engine.prod.view import View
from tgbot.chat.screens.game_screens import Panel
from tgbot.chat.screens.screen import lines
from tgbot.games.prod.chat.buttons import keyboard
from tgbot.games.prod.chat.menus import Menu, open_menu
from tgbot.games.prod.words import faces, prompts
from tgbot.narration.game_words import RenderContext


def hand(ctx: RenderContext[View], menu_name: str) -> Panel:
    menu = open_menu(ctx.view.moves, menu_name)
    rows = keyboard(ctx, menu)
    if menu.parent is not None and menu.question == "what":
        return Panel("", prompts.question(ctx), rows, menu.parent)
    if menu.parent is not None:
        return Panel("", _step(ctx, menu), rows, menu.parent)
    # A move that has steps warns in them.
    at_once = [branch.moves[0] for branch in menu.branches if not branch.menu]
    return Panel(
        _own_cards(ctx), lines(prompts.probation(ctx, at_once), prompts.question(ctx)), rows
    )


def decision_kind(view: View) -> str:
    if view.attack:
        return "throw_in" if view.attack.window else "defence"
    return "choice" if view.review else "turn"


def card_lines(ctx: RenderContext[View], pile: Iterable[str]) -> str:
    """A line for Bugs, one for Tools and one for the rest."""
    tr, deck = ctx.tr, ctx.view.deck
    by_type: dict[str, list[str]] = {"bug": [], "tool": []}
    rest = []
    for cards in faces.by_kind(deck, pile):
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
    if SKIP not in view.moves:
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


def _step(ctx: RenderContext[View], menu: Menu) -> str:
    view, tr, move = ctx.view, ctx.tr, menu.moves[0]
    target = "" if move.target is None else ctx.names[move.target]
    if move.verb == "attack":
        category = escape(faces.category(tr, move.what))
        asked = tr(f"prod-step-attack-{menu.question}", category=category, target=target)
        return lines(prompts.probation(ctx, menu.moves), asked)
    card = view.deck.cards[move.what]
    return lines(
        _in_full(ctx, card),
        prompts.warning(ctx, menu.moves),
        prompts.probation(ctx, menu.moves),
        tr("prod-step-aimed", target=target) if target and menu.question == "pick" else None,
        prompts.pick(tr, card) if menu.question == "pick" else tr(f"prod-step-{menu.question}"),
    )


def _in_full(ctx: RenderContext[View], card: Card) -> str:
    return lines(
        f"<b>{escape(faces.face(ctx.tr, card))}</b>",
        escape(faces.effect(ctx.tr, card)),
        faces.italic_quip(ctx.tr, card),
    )
