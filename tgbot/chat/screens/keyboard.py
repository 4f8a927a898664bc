"""A hand's buttons. The bottom row, where Back stands, never holds a move."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from tgbot.chat.screens.buttons import HintTap, MenuTap, MoveTap, SkipTap
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.game_screens import GameScreens, HandButton, Panel
from tgbot.chat.screens.screen import Button
from tgbot.narration.game_words import RenderContext
from tgbot.support.i18n import Translator, kept

HISTORY, RULES = "history", "rules"
_LOOKS_BESIDE_HINT = 2


def keyboard_of(ctx: TableContext, panel: Panel, menu: str) -> list[list[Button]]:
    rows = [[button(ctx, choice) for choice in row] for row in panel.rows if row]
    if panel.parent is None:
        looks, hint = _looks(ctx), _hint(ctx)
        last = [hint, [*looks]] if len(looks) > _LOOKS_BESIDE_HINT else [[*looks, *hint]]
        return [row for row in (*rows, _skip(ctx), *last) if row]
    rows.append([button(ctx, _back(ctx.render, panel.parent)), *_hint(ctx)])
    if any(choice.grave for row in panel.rows for choice in row):
        # Counted from the bottom, which stays in place when the text above it changes.
        spot = _row_of_step(ctx, panel.parent, menu)
        if spot <= len(panel.rows) and any(choice.grave for choice in panel.rows[-spot]):
            rows.insert(-spot, list(_looks(ctx)))
    return rows


def _row_of_step(ctx: TableContext, parent: str, menu: str) -> int:
    """How far above the bottom row the button stood that opened this menu."""
    rows = keyboard_of(ctx, ctx.words.hand(ctx.render, parent), parent)
    step = MenuTap.data(ctx.table.id, ctx.play.decision.number, menu)
    return next(at for at, row in enumerate(reversed(rows)) if step in (key.data for key in row))


def way_to(
    screens: GameScreens[Any, Any], render: RenderContext[Any], menu: str, code: str
) -> Sequence[HandButton]:
    """The fewest buttons that lead from a menu to a legal move."""
    ways: deque[list[HandButton]] = deque([[]])
    seen = {menu}
    while True:
        way = ways.popleft()
        panel = screens.hand(render, way[-1].value if way else menu)
        back = [] if panel.parent is None else [_back(render, panel.parent)]
        for choice in [*(choice for row in panel.rows for choice in row), *back]:
            if choice.kind == "move" and choice.value == code:
                return [*way, choice]
            if choice.kind == "step" and choice.value not in seen:
                seen.add(choice.value)
                ways.append([*way, choice])


def button(ctx: TableContext, choice: HandButton) -> Button:
    table_id, decision = ctx.table.id, ctx.play.decision.number
    if choice.kind == "move":
        data = MoveTap.data(table_id, decision, choice.value)
    else:
        data = MenuTap.data(table_id, decision if choice.kind == "step" else None, choice.value)
    return Button(choice.label, data, style=choice.style)


def _back(render: RenderContext[Any], parent: str) -> HandButton:
    return HandButton(render.tr("button-back"), "step", parent)


def _looks(ctx: TableContext) -> Sequence[Button]:
    return _look_buttons(ctx.tr, ctx.table.id, ctx.table.game, *ctx.words.looks(ctx.play.view))


@kept
def _look_buttons(tr: Translator, table_id: str, game: str, *looks: str) -> Sequence[Button]:
    own = {name: tr(f"{game}-look-{name}") for name in looks}
    labels = {HISTORY: tr("look-history"), **own, RULES: tr("look-rules")}
    return [Button(label, MenuTap.data(table_id, None, name)) for name, label in labels.items()]


def _hint(ctx: TableContext) -> list[Button]:
    if not (ctx.play.asked and ctx.table.is_practice):
        return []
    tap = HintTap(table=ctx.table.id, decision=ctx.play.decision.number)
    return [Button(ctx.tr("button-hint"), tap.pack())]


def _skip(ctx: TableContext) -> list[Button]:
    if not ctx.play.computers_alone:
        return []
    tap = SkipTap(table=ctx.table.id, round=ctx.play.decision.round)
    return [Button(ctx.tr("button-skip-to-result"), tap.pack(), style="primary")]
