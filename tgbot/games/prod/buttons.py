"""The buttons of a menu."""

from collections.abc import Iterable
from itertools import groupby

from engine.prod.moves import Move
from engine.prod.state import next_after
from engine.prod.view import View
from tgbot.chat.screens.game_screens import Choice, RenderContext
from tgbot.games.prod import faces
from tgbot.games.prod.events import pick_label
from tgbot.games.prod.menus import Branch, Menu

_HALF_ROW = 16  # characters that a phone shows on one button of two


def keyboard(ctx: RenderContext[View], menu: Menu) -> list[list[Choice]]:
    rows = []
    for verb, alike in groupby(menu.branches, key=lambda branch: branch.moves[0].verb):
        branches = list(alike)
        if verb in ("play", "drop"):  # in the order of the cards above them
            kinds = [card.kind for card in ctx.view.deck.cards.values()]
            branches.sort(key=lambda branch: kinds.index(branch.moves[0].what))
        rows += _paired(_choice(ctx, menu, branch) for branch in branches)
    if menu.parent is not None:
        rows.append([Choice(ctx.tr("prod-button-back"), "step", menu.parent)])
    return rows


def _paired(choices: Iterable[Choice]) -> list[list[Choice]]:
    """Two to a row, where both labels are short."""
    rows: list[list[Choice]] = []
    for choice in choices:
        last = rows[-1] if rows else []
        if len(last) == 1 and max(len(last[0].label), len(choice.label)) <= _HALF_ROW:
            last.append(choice)
        else:
            rows.append([choice])
    return rows


def _choice(ctx: RenderContext[View], menu: Menu, branch: Branch) -> Choice:
    move = branch.moves[0]
    label = _first_label(ctx, branch) if menu.question == "what" else _label(ctx, menu, move)
    if branch.menu:
        return Choice(label, "step", branch.menu)
    if ctx.view.puts_me_out(move):
        return Choice(f"💀 {label}", "move", move.code, "danger")
    return Choice(label, "move", move.code, "success" if move.verb == "tool" else None)


def _first_label(ctx: RenderContext[View], branch: Branch) -> str:
    view, tr, move = ctx.view, ctx.tr, branch.moves[0]
    key = f"prod-button-{move.verb}"
    match move.verb:
        case "attack":
            label = f"⚔️ {faces.category(tr, move.what)}"
            return label if branch.menu else _aimed(ctx, label, move)
        case "play" | "drop":
            return faces.kind(tr, faces.of_kind(view.deck, move.what))
        case "throw" | "tool":
            return tr(key, category=faces.category(tr, move.what))
        case "senior":
            return tr(key, target=ctx.labels[next_after(view.playing, view.me)])
        case "accept" if view.puts_me_out(move):
            return tr("prod-button-accept-last")
        case "accept" if view.attack:
            oldest = view.deck.cards[view.attack.stack[0]]
            return tr(key, category=faces.category(tr, oldest.category))
        case "skip" if view.skip_redeals:
            return tr("prod-button-skip-redeal")
    return tr(key)


def _label(ctx: RenderContext[View], menu: Menu, move: Move) -> str:
    view, tr = ctx.view, ctx.tr
    match menu.question:
        case "target" if move.target is not None:
            seat = move.target
            figures = f"🐞{len(view.bugs[seat])} ⭐{view.reputation[seat]}"
            return f"{ctx.labels[seat]} · {figures}"
        case "bugs":
            return tr("prod-button-bugs", count=move.bugs)
        case "pick":
            return pick_label(ctx, move)
    return _aimed(ctx, pick_label(ctx, move) or tr("prod-button-play"), move)


def _aimed(ctx: RenderContext[View], label: str, move: Move) -> str:
    return label if move.target is None else f"{label} → {ctx.labels[move.target]}"
