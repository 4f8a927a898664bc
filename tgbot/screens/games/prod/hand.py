"""A player's own panel: their cards, and what is asked of them."""

from html import escape

from engine.prod.cards import FATAL_BUGS, HAND_SIZE
from engine.prod.moves import SKIP
from engine.prod.state import Pile
from engine.prod.view import View
from tgbot.screens.games.prod import faces
from tgbot.screens.games.prod.buttons import keyboard
from tgbot.screens.games.prod.looks import card_in_full, look, look_buttons
from tgbot.screens.games.prod.menus import Menu, open_menu
from tgbot.screens.screen import lines, paragraphs
from tgbot.screens.stage import Panel, Stage

_MOST_KINDS_EXPLAINED = 8  # a larger hand would not fit in a message


def hand(stage: Stage[View], menu_name: str) -> Panel:
    view = stage.view
    if panel := look(stage, menu_name):
        reminder = stage.words("prod-ask-come-back") if view.moves else None
        return Panel(paragraphs(panel.text, reminder), panel.choices)
    menu = open_menu(view.moves, menu_name)
    rows = keyboard(stage, menu)
    if menu.name:
        return Panel(paragraphs(_own_cards(stage, explained=False), _step(stage, menu)), rows)
    text = paragraphs(_own_cards(stage, explained=True), _ask(stage))
    return Panel(text, [*rows, look_buttons(stage)])


def decision_kind(view: View) -> str:
    if view.attack:
        return "throw_in" if view.attack.window else "defence"
    return "choice" if view.review else "turn"


def card_lines(stage: Stage[View], pile: Pile, playable: frozenset[str] = frozenset()) -> str:
    """A line for each kind of card, and under the playable ones what they do."""
    words, groups = stage.words, faces.by_kind(stage.view.deck, pile)
    if len(groups) > _MOST_KINDS_EXPLAINED:
        playable = frozenset()
    # All Bugs do the same, as do all Tools: an effect stands once, under the last card with it.
    last_with = {faces.effect(words, card): card for card, *_ in groups if card.kind in playable}
    effects = {card.kind: f"<i>{escape(effect)}</i>" for effect, card in last_with.items()}
    return lines(
        *(lines(escape(faces.group(words, cards)), effects.get(cards[0].kind)) for cards in groups)
    )


def _own_cards(stage: Stage[View], *, explained: bool) -> str | None:
    view, words = stage.view, stage.words
    if view.seat not in view.playing or view.winner is not None:
        return None
    if not view.hand:
        return words("prod-hand-empty")
    playable = frozenset(kind for move in view.moves if explained for kind in move.kinds)
    return lines(words("prod-hand"), card_lines(stage, view.hand, playable))


def _ask(stage: Stage[View]) -> str | None:
    view, words, attack = stage.view, stage.words, stage.view.attack
    if view.winner is not None or view.seat is None:
        return None
    if view.seat not in view.playing:
        return words("prod-ask-gone" if view.seat in view.gone else "prod-ask-out")
    if not view.moves:
        passed = attack and attack.window and view.seat not in (attack.sender, attack.target)
        return words("prod-ask-passed") if passed else None
    if view.review:
        title = words("prod-reviewed", target=stage.names[view.review.target])
        return lines(title, card_lines(stage, view.reviewed), words("prod-ask-choice"))
    only = "-only" if len(view.moves) == 1 else ""
    if attack:
        ask = words(f"prod-ask-{decision_kind(view)}{only}", target=stage.names[attack.target])
        deadly = not attack.window and len(view.bugs[view.me] + attack.stack) >= FATAL_BUGS
        return lines(ask, words("prod-warn-stack") if deadly else None)
    redeal = words("prod-warn-redeal", count=HAND_SIZE) if view.skip_redeals else None
    return lines(words("prod-ask-turn-only" if view.moves == (SKIP,) else "prod-ask-turn"), redeal)


def _step(stage: Stage[View], menu: Menu) -> str:
    view, words, move = stage.view, stage.words, menu.moves[0]
    target = "" if move.target is None else stage.names[move.target]
    if move.verb == "attack":
        category = escape(faces.category(words, move.what))
        return words(f"prod-step-attack-{menu.question}", category=category, target=target)
    card = view.deck.cards[move.what]
    question = card.effect if menu.question == "pick" else menu.question
    aimed = target and menu.question == "pick"
    return paragraphs(
        card_in_full(words, card),
        lines(
            _warning(stage, menu),
            words("prod-step-aimed", target=target) if aimed else None,
            words(f"prod-step-{question}"),
        ),
    )


def _warning(stage: Stage[View], menu: Menu) -> str | None:
    fatal = [stage.view.puts_me_out(move) for move in menu.moves]
    if not any(fatal):
        return None
    return stage.words("prod-warn-card" if all(fatal) else "prod-warn-pick")
