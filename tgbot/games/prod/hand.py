"""A player's own panel: their cards, and what is asked of them."""

from html import escape

from engine.prod.cards import FATAL_BUGS, HAND_SIZE
from engine.prod.moves import SKIP
from engine.prod.state import Pile
from engine.prod.view import View
from tgbot.chat.screens.game_screens import Panel, RenderContext
from tgbot.chat.screens.screen import lines, paragraphs
from tgbot.games.prod import faces
from tgbot.games.prod.buttons import keyboard
from tgbot.games.prod.looks import card_in_full, look, look_buttons
from tgbot.games.prod.menus import Menu, open_menu

_MOST_KINDS_EXPLAINED = 8  # a larger hand would not fit in a message


def hand(ctx: RenderContext[View], menu_name: str) -> Panel:
    view = ctx.view
    if panel := look(ctx, menu_name):
        reminder = ctx.tr("prod-ask-come-back") if view.moves else None
        return Panel(paragraphs(panel.text, reminder), panel.choices)
    menu = open_menu(view.moves, menu_name)
    rows = keyboard(ctx, menu)
    if menu.name:
        return Panel(paragraphs(_own_cards(ctx, explained=False), _step(ctx, menu)), rows)
    text = paragraphs(_own_cards(ctx, explained=True), _ask(ctx))
    return Panel(text, [*rows, look_buttons(ctx)])


def decision_kind(view: View) -> str:
    if view.attack:
        return "throw_in" if view.attack.window else "defence"
    return "choice" if view.review else "turn"


def card_lines(ctx: RenderContext[View], pile: Pile, playable: frozenset[str] = frozenset()) -> str:
    """A line for each kind of card, and under the playable ones what they do."""
    tr, groups = ctx.tr, faces.by_kind(ctx.view.deck, pile)
    if len(groups) > _MOST_KINDS_EXPLAINED:
        playable = frozenset()
    # All Bugs do the same, as do all Tools: an effect stands once, under the last card with it.
    last_with = {faces.effect(tr, card): card for card, *_ in groups if card.kind in playable}
    effects = {card.kind: f"<i>{escape(effect)}</i>" for effect, card in last_with.items()}
    return lines(
        *(lines(escape(faces.group(tr, cards)), effects.get(cards[0].kind)) for cards in groups)
    )


def _own_cards(ctx: RenderContext[View], *, explained: bool) -> str | None:
    view, tr = ctx.view, ctx.tr
    if view.seat not in view.playing or view.winner is not None:
        return None
    if not view.hand:
        return tr("prod-hand-empty")
    playable = frozenset(kind for move in view.moves if explained for kind in move.kinds)
    return lines(tr("prod-hand"), card_lines(ctx, view.hand, playable))


def _ask(ctx: RenderContext[View]) -> str | None:
    view, tr, attack = ctx.view, ctx.tr, ctx.view.attack
    if view.winner is not None or view.seat is None:
        return None
    if view.seat not in view.playing:
        return tr("prod-ask-gone" if view.seat in view.gone else "prod-ask-out")
    if not view.moves:
        passed = attack and attack.window and view.seat not in (attack.sender, attack.target)
        return tr("prod-ask-passed") if passed else None
    if view.review:
        title = tr("prod-reviewed", target=ctx.names[view.review.target])
        return lines(title, card_lines(ctx, view.reviewed), tr("prod-ask-choice"))
    only = "-only" if len(view.moves) == 1 else ""
    if attack:
        ask = tr(f"prod-ask-{decision_kind(view)}{only}", target=ctx.names[attack.target])
        deadly = not attack.window and len(view.bugs[view.me] + attack.stack) >= FATAL_BUGS
        return lines(ask, tr("prod-warn-stack") if deadly else None)
    redeal = tr("prod-warn-redeal", count=HAND_SIZE) if view.skip_redeals else None
    return lines(tr("prod-ask-turn-only" if view.moves == (SKIP,) else "prod-ask-turn"), redeal)


def _step(ctx: RenderContext[View], menu: Menu) -> str:
    view, tr, move = ctx.view, ctx.tr, menu.moves[0]
    target = "" if move.target is None else ctx.names[move.target]
    if move.verb == "attack":
        category = escape(faces.category(tr, move.what))
        return tr(f"prod-step-attack-{menu.question}", category=category, target=target)
    card = view.deck.cards[move.what]
    question = card.effect if menu.question == "pick" else menu.question
    aimed = target and menu.question == "pick"
    return paragraphs(
        card_in_full(tr, card),
        lines(
            _warning(ctx, menu),
            tr("prod-step-aimed", target=target) if aimed else None,
            tr(f"prod-step-{question}"),
        ),
    )


def _warning(ctx: RenderContext[View], menu: Menu) -> str | None:
    fatal = [ctx.view.puts_me_out(move) for move in menu.moves]
    if not any(fatal):
        return None
    return ctx.tr("prod-warn-card" if all(fatal) else "prod-warn-pick")
