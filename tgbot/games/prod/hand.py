"""A player's own panel: their cards, and what is asked of them."""

from collections.abc import Iterable
from html import escape

from engine.prod.cards import FATAL_BUGS, HAND_SIZE, SENIOR_DEV, Card
from engine.prod.legal import need_of
from engine.prod.moves import ACCEPT, SKIP, Move
from engine.prod.view import View
from tgbot.chat.screens.game_screens import Panel
from tgbot.chat.screens.screen import lines
from tgbot.games.prod import board, faces
from tgbot.games.prod.buttons import keyboard
from tgbot.games.prod.menus import Menu, open_menu
from tgbot.narration.game_words import RenderContext


def hand(ctx: RenderContext[View], menu_name: str) -> Panel:
    menu = open_menu(ctx.view.moves, menu_name)
    rows = keyboard(ctx, menu)
    if menu.parent is not None:
        return Panel("", _step(ctx, menu), rows, menu.parent)
    # A move that has steps warns in them.
    at_once = [branch.moves[0] for branch in menu.branches if not branch.menu]
    return Panel(_own_cards(ctx), lines(_probation(ctx, at_once), _ask(ctx)), rows)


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
    return lines(card_lines(ctx, kept), *(_blocked(ctx, *each) for each in blocked.items()))


def _blocked(ctx: RenderContext[View], need: str, cards: list[str]) -> str:
    tr, deck = ctx.tr, ctx.view.deck
    shield = ""
    if need == "open-rival":
        shield = next(faces.name(tr, c.id) for c in deck.cards.values() if c.effect == "freeze")
    listed = faces.listed(tr, deck, cards)
    return tr(f"prod-needs-{need}", cards=escape(listed), card=escape(shield))


def _ask(ctx: RenderContext[View]) -> str:
    view, tr, attack = ctx.view, ctx.tr, ctx.view.attack
    if attack and view.moves and view.me not in view.playing:
        return tr("prod-ask-legacy", target=ctx.names[attack.target])
    if view.me not in view.playing:
        if view.bugs[view.me]:
            return tr("prod-ask-out-legacy")
        if view.last_call:
            return tr("prod-ask-out-final")
        may_be_last = any(view.reputation[seat] + 1 >= view.goal for seat in view.playing)
        return tr("prod-ask-out-last" if may_be_last else "prod-ask-out")
    if not view.moves:
        passed = attack and attack.window and view.seat not in (attack.sender, attack.target)
        return tr("prod-ask-passed") if passed else ""
    if view.review:
        return tr("prod-ask-choice", target=ctx.names[view.review.target])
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
            tr(f"prod-ask-defence{only}", stack=board.stack(ctx)),
        )
    redeal = tr("prod-warn-redeal", count=HAND_SIZE) if view.skip_redeals else None
    return lines(redeal, tr("prod-ask-extra" if view.extra_action else f"prod-ask-turn{only}"))


def _step(ctx: RenderContext[View], menu: Menu) -> str:
    view, tr, move = ctx.view, ctx.tr, menu.moves[0]
    target = "" if move.target is None else ctx.names[move.target]
    if move.verb == "attack":
        category = escape(faces.category(tr, move.what))
        asked = tr(f"prod-step-attack-{menu.question}", category=category, target=target)
        return lines(_probation(ctx, menu.moves), asked)
    card = view.deck.cards[move.what]
    question = card.effect if menu.question == "pick" else menu.question
    return lines(
        _in_full(ctx, card),
        _warning(ctx, menu),
        _probation(ctx, menu.moves),
        tr("prod-step-aimed", target=target) if target and menu.question == "pick" else None,
        tr(f"prod-step-{question}"),
    )


def _in_full(ctx: RenderContext[View], card: Card) -> str:
    return lines(
        f"<b>{escape(faces.face(ctx.tr, card))}</b>",
        escape(faces.effect(ctx.tr, card)),
        f"<i>{escape(faces.quip(ctx.tr, card))}</i>",
    )


def _warning(ctx: RenderContext[View], menu: Menu) -> str | None:
    fatal = [ctx.view.puts_me_out(move) for move in menu.moves]
    if not any(fatal):
        return None
    return ctx.tr("prod-warn-card" if all(fatal) else "prod-warn-pick")


def _probation(ctx: RenderContext[View], moves: Iterable[Move]) -> str | None:
    """Said before a card is spent on a Bug that will not stay, or on fending one off."""
    view = ctx.view
    if not (view.crunch and view.crunch.probation):
        return None
    spared = sorted({seat for move in moves for seat in view.spares(move)})
    if spared == [view.me]:
        return ctx.tr("prod-warn-probation.you")
    names = ", ".join(ctx.names[seat] for seat in spared)
    return ctx.tr("prod-warn-probation", names=names) if spared else None
