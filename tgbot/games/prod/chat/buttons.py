"""The buttons of a menu."""

from engine.prod.moves import Move
from engine.prod.view import View
from engine.prod.vocabulary import CATEGORIES
from tgbot.chat.screens.game_screens import HandButton
from tgbot.chat.screens.phone import COLUMNS, width
from tgbot.games.prod.words import faces, prompts
from tgbot.narration.game_words import RenderContext
from tgbot.narration.move_tree import MoveStep

PROBATION = "🔰"
_WIDEST = {2: 20, 3: 12}  # by the buttons in a row, which are all of one width


def keyboard(ctx: RenderContext[View], menu: MoveStep[Move]) -> list[list[HandButton]]:
    rows: list[list[HandButton]] = []
    most = 2 if len(menu.answers) == 4 else 3  # two by two, rather than three and one
    for answer in menu.answers:
        button = _button(ctx, menu.asks, answer)
        if rows and len(rows[-1]) < most and _fits([*rows[-1], button]):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def _fits(row: list[HandButton]) -> bool:
    widths = [width(button.label) for button in row]
    return max(widths) <= _WIDEST.get(len(row), 0) and sum(widths) <= COLUMNS


def _button(ctx: RenderContext[View], asks: str, answer: MoveStep[Move] | Move) -> HandButton:
    if isinstance(answer, MoveStep):
        more = answer.asks == "what"  # the cards that did not fit
        label = ctx.tr("prod-button-more") if more else _label(ctx, asks, answer.moves[0])
        return HandButton(label, "step", answer.name)
    label = _label(ctx, asks, answer)
    if answer.verb == "attack" and asks == "what" and len(ctx.view.playing) > 2:
        label = _aimed(ctx, label, answer)
    if ctx.view.may_put_me_out(answer):
        return HandButton(f"💀 {label}", "move", answer.code, "danger", grave=True)
    style = "success" if answer.verb == "tool" else None
    return HandButton(label, "move", answer.code, style, grave=asks == "confirm")


def _label(ctx: RenderContext[View], asks: str, move: Move) -> str:
    view, tr = ctx.view, ctx.tr
    match asks:
        case "what" if move.verb == "attack":
            return faces.counted(f"⚔️ {faces.category(tr, move.what)}", view.held(move.kinds[0]))
        case "what" if move.verb in ("play", "drop", "take"):
            held = faces.of_kind_in(view.deck, view.reviewed or view.hand, move.what)
            return faces.counted(faces.kind(tr, view.deck.cards[held[0]]), len(held))
        case "what":
            return prompts.answer_label(ctx, move)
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
