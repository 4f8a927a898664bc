"""From a viewer's `TableView` to what their page shows."""

from collections.abc import Iterator, Sequence
from typing import Any

from tgbot.miniapp.context import AppTableContext
from tgbot.miniapp.frames import DrawnStep, IdleTable, Scene, Section
from tgbot.miniapp.game_board import only_says
from tgbot.narration.move_tree import MoveStep
from tgbot.narration.results import closed_key
from tgbot.narration.story import rounds_of, story_texts
from tgbot.narration.text import lines


def scene(ctx: AppTableContext, tree: MoveStep[Any]) -> Scene:
    table, play, board, render = ctx.table, ctx.play, ctx.board, ctx.render
    timed = play.asked_at is not None and play.deadline is not None
    last = ctx.tr("last-round") if play.last_call else ""
    warning = ctx.tr("table-cutoff-near") if play.cutoff_at else ""
    return {
        "id": table.id,
        "game": table.game,
        "locale": ctx.tr.locale,
        "title": ctx.name,
        "heading": board.heading(render),
        "banner": lines(ctx.words.banner(render), last, warning),
        "ends_at": play.cutoff_at or play.ends_at,
        "round": play.decision.round,
        "decision": play.decision.number,
        "asked": play.asked,
        "timer": (play.asked_at or 0, play.deadline or 0) if timed else None,
        "me": render.seat,
        "seats": [{**who, **board.side(render, place)} for place, who in enumerate(ctx.portraits)],
        "piles": board.piles(render),
        "hand": board.hand(play.view) if table.own else (),
        "steps": _steps(ctx, tree),
        "offers": [{"name": name, "label": ctx.tr(key)} for name, key in _offers(ctx)],
        "tip": _tip(ctx),
        "is_practice": table.is_practice,
        "is_guided": table.is_guided,
        "night": table.fixture.night if table.fixture else "",
    }


def _steps(ctx: AppTableContext, tree: MoveStep[Any]) -> dict[str, DrawnStep]:
    if ctx.play.outcome:
        return only_says("")
    status = ctx.pause_line if ctx.play.paused else ctx.words.status(ctx.narrator)
    if not ctx.table.own:
        return only_says(status)
    if ctx.play.was_cut_off:
        return only_says(ctx.tr("table-cutoff"))
    if ctx.own.away:
        return only_says(ctx.pause_line if ctx.play.paused else ctx.tr("hand-away"))
    steps = ctx.board.steps(ctx.narrator, tree)
    if not steps:
        steps = only_says(status)
    elif ctx.own.out and not ctx.play.asked:
        steps[""]["ask"] = lines(status, steps[""]["ask"])
    if ctx.play.answers_itself:
        steps[""]["ask"] = lines(steps[""]["ask"], ctx.tr("auto-pending"))
    return steps


def _tip(ctx: AppTableContext) -> str:
    if not ctx.table.own:
        return ""
    if ctx.play.warns_of_auto_answer:
        return lines(ctx.tr("auto-warning"), ctx.lesson())
    return ctx.tr("auto-offer") if ctx.play.offers_auto_answer else ctx.lesson()


def _offers(ctx: AppTableContext) -> Iterator[tuple[str, str]]:
    if ctx.play.outcome or (ctx.table.fixture and not ctx.table.own):
        return
    if not ctx.table.own:
        yield "next-seat", "app-next-seat"
    elif ctx.own.away:
        yield "come-back", "button-back-again"
    elif ctx.play.computers_alone:
        yield "skip-to-result", "button-skip-to-result"
    elif ctx.play.offers_auto_answer:
        yield "auto-answer", "button-auto-answer"
    elif ctx.play.may_pass_on and ctx.play.passes_on:
        yield "stop-passing", "button-pass-on.off"
    elif ctx.play.may_pass_on:
        yield "pass-on", "button-pass-on"


def notice(ctx: AppTableContext, closed: str | None) -> IdleTable:
    table, tr = ctx.table, ctx.tr
    text = tr(closed_key(table, closed) if closed else "app-in-chat")
    return {"id": table.id, "locale": tr.locale, "title": ctx.name, "text": text}


def look(ctx: AppTableContext, name: str) -> Sequence[Section]:
    if name == "history":
        return _history(ctx)
    if name == "unseen":
        return [{"lines": unseen(ctx)}]
    if name == "rules":
        return [{"lines": text.split("\n\n")} for text in ctx.primer]
    return ctx.board.look(ctx.render, name)


def unseen(ctx: AppTableContext) -> list[str]:
    """What has happened in a slow game since its player last looked, in that order."""
    told = []
    for entry in ctx.play.unseen:
        told.append(lines(*story_texts(ctx, entry)))
        if entry.decides:
            past = ctx.past.render
            told.append(lines(ctx.words.verdict(past), ctx.words.showdown(past)))
    return list(filter(None, told))


def _history(ctx: AppTableContext) -> list[Section]:
    """The newest move first."""
    sections: list[Section] = []
    past = ctx.past.render
    for number, entries, ended in rounds_of(ctx.play):
        moves = [lines(*story_texts(ctx, entry)) for entry in reversed(entries)]
        if ended:
            moves.insert(0, lines(ctx.words.verdict(past), ctx.words.showdown(past)))
        told = list(filter(None, moves)) or [ctx.tr("history-empty")]
        sections.append({"title": ctx.tr("app-round", round=number), "lines": told})
    return sections
