"""The buttons of a menu."""

from collections.abc import Iterable
from itertools import groupby

from engine.prod.moves import Move
from engine.prod.state import next_after
from engine.prod.view import View
from tgbot.screens.games.prod import faces
from tgbot.screens.games.prod.events import pick_label
from tgbot.screens.games.prod.menus import Branch, Menu
from tgbot.screens.stage import Choice, Stage

_HALF_ROW = 16  # characters that a phone shows on one button of two


def keyboard(stage: Stage[View], menu: Menu) -> list[list[Choice]]:
    rows = []
    for verb, alike in groupby(menu.branches, key=lambda branch: branch.moves[0].verb):
        branches = list(alike)
        if verb in ("play", "drop"):  # in the order of the cards above them
            kinds = [card.kind for card in stage.view.deck.cards.values()]
            branches.sort(key=lambda branch: kinds.index(branch.moves[0].what))
        rows += _paired(_choice(stage, menu, branch) for branch in branches)
    if menu.parent is not None:
        rows.append([Choice(stage.words("prod-button-back"), "step", menu.parent)])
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


def _choice(stage: Stage[View], menu: Menu, branch: Branch) -> Choice:
    move = branch.moves[0]
    label = _first_label(stage, branch) if menu.question == "what" else _label(stage, menu, move)
    if branch.menu:
        return Choice(label, "step", branch.menu)
    if stage.view.puts_me_out(move):
        return Choice(f"💀 {label}", "move", move.code, "danger")
    return Choice(label, "move", move.code, "success" if move.verb == "tool" else None)


def _first_label(stage: Stage[View], branch: Branch) -> str:
    view, words, move = stage.view, stage.words, branch.moves[0]
    key = f"prod-button-{move.verb}"
    match move.verb:
        case "attack":
            label = f"⚔️ {faces.category(words, move.what)}"
            return label if branch.menu else _aimed(stage, label, move)
        case "play" | "drop":
            return faces.kind(words, faces.of_kind(view.deck, move.what))
        case "throw" | "tool":
            return words(key, category=faces.category(words, move.what))
        case "senior":
            return words(key, target=stage.labels[next_after(view.playing, view.me)])
        case "accept" if view.puts_me_out(move):
            return words("prod-button-accept-last")
        case "accept" if view.attack:
            oldest = view.deck.cards[view.attack.stack[0]]
            return words(key, category=faces.category(words, oldest.category))
        case "skip" if view.skip_redeals:
            return words("prod-button-skip-redeal")
    return words(key)


def _label(stage: Stage[View], menu: Menu, move: Move) -> str:
    view, words = stage.view, stage.words
    match menu.question:
        case "target" if move.target is not None:
            seat = move.target
            figures = f"🐞{len(view.bugs[seat])} ⭐{view.reputation[seat]}"
            return f"{stage.labels[seat]} · {figures}"
        case "bugs":
            return words("prod-button-bugs", count=move.bugs)
        case "pick":
            return pick_label(stage, move)
    return _aimed(stage, pick_label(stage, move) or words("prod-button-play"), move)


def _aimed(stage: Stage[View], label: str, move: Move) -> str:
    return label if move.target is None else f"{label} → {stage.labels[move.target]}"
