"""The buttons of a menu."""

from engine.prod.moves import Move
from engine.prod.seating import next_after
from engine.prod.view import View
from engine.prod.vocabulary import CATEGORIES
from tgbot.chat.screens.game_screens import Choice
from tgbot.chat.screens.phone import COLUMNS, width
from tgbot.games.prod.chat.menus import Branch, Menu
from tgbot.games.prod.words import faces
from tgbot.games.prod.words.board import PROBATION
from tgbot.narration.game_words import RenderContext

_WIDEST = {2: 20, 3: 12}  # by the buttons in a row, which are all of one width


def keyboard(ctx: RenderContext[View], menu: Menu) -> list[list[Choice]]:
    rows: list[list[Choice]] = []
    most = 2 if len(menu.branches) == 4 else 3  # two by two, rather than three and one
    for branch in menu.branches:
        choice = _choice(ctx, menu, branch)
        if rows and len(rows[-1]) < most and _fits([*rows[-1], choice]):
            rows[-1].append(choice)
        else:
            rows.append([choice])
    return rows


def _fits(row: list[Choice]) -> bool:
    widths = [width(choice.label) for choice in row]
    return max(widths) <= _WIDEST.get(len(row), 0) and sum(widths) <= COLUMNS


def _choice(ctx: RenderContext[View], menu: Menu, branch: Branch) -> Choice:
    if branch.menu and branch.is_more:
        return Choice(ctx.tr("prod-button-more"), "step", branch.menu)
    move = branch.moves[0]
    label = _first_label(ctx, branch) if menu.question == "what" else _label(ctx, menu, move)
    if branch.menu:
        return Choice(label, "step", branch.menu)
    if ctx.view.may_put_me_out(move):
        return Choice(f"💀 {label}", "move", move.code, "danger", grave=True)
    style = "success" if move.verb == "tool" else None
    return Choice(label, "move", move.code, style, grave=menu.question == "confirm")


def _first_label(ctx: RenderContext[View], branch: Branch) -> str:
    view, tr, move = ctx.view, ctx.tr, branch.moves[0]
    match move.verb:
        case "attack":
            label = faces.counted(f"⚔️ {faces.category(tr, move.what)}", view.held(move.kinds[0]))
            return label if branch.menu or len(view.playing) == 2 else _aimed(ctx, label, move)
        case "play" | "drop" | "take":
            pile = view.reviewed or view.hand
            held = sum(view.deck.cards[card].kind == move.what for card in pile)
            return faces.counted(faces.kind(tr, faces.of_kind(view.deck, move.what)), held)
    return answer_label(ctx, move)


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


def _label(ctx: RenderContext[View], menu: Menu, move: Move) -> str:
    view, tr = ctx.view, ctx.tr
    match menu.question:
        case "target" if move.target is not None:
            seat = move.target
            mark = PROBATION if view.on_probation(seat) else ""
            return f"{mark}{ctx.labels[seat]} 🐞{len(view.bugs[seat])} ⭐{view.reputation[seat]}"
        case "bugs":
            return tr("prod-button-bugs", count=move.bugs)
        case "pick":
            return _pick_label(ctx, move)
    return _aimed(ctx, _pick_label(ctx, move) or tr("prod-button-play"), move)


def _pick_label(ctx: RenderContext[View], move: Move) -> str:
    """The category that a card names, or the kind of card that it takes."""
    if move.pick in CATEGORIES:
        return faces.category(ctx.tr, move.pick)
    return move.pick and faces.kind(ctx.tr, faces.of_kind(ctx.view.deck, move.pick))


def _aimed(ctx: RenderContext[View], label: str, move: Move) -> str:
    return label if move.target is None else f"{label} → {ctx.labels[move.target]}"
