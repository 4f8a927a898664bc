"""From a viewer's `TableView` to what their page shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from tgbot.miniapp.frames import (
    DrawnMove,
    DrawnStep,
    Face,
    IdleTable,
    Scene,
    Scoreboard,
    ScoreRow,
    Section,
)
from tgbot.miniapp.game_board import AppGame, GameBoard, only_says
from tgbot.narration import results
from tgbot.narration.context import Narration
from tgbot.narration.game_words import GameWords
from tgbot.narration.move_tree import MoveStep
from tgbot.narration.naming import label_of
from tgbot.narration.story import rounds_of, story_texts
from tgbot.narration.text import lines

MOST_HAPPENINGS = 8  # in one frame; History has the rest


@dataclass
class AppTableContext(Narration):
    spec: AppGame

    @property
    def words(self) -> GameWords[Any, Any]:
        return self.spec.screens

    @property
    def board(self) -> GameBoard[Any, Any]:
        assert self.spec.board
        return self.spec.board

    def face(self, card: str) -> Face:
        draw = partial(self.board.face, self.edition.deck, card, self.tr)
        return self.edition.cached(("face", self.tr.locale, card), draw)


def scene(ctx: AppTableContext, tree: MoveStep[Any]) -> Scene:
    table, play, board, render = ctx.table, ctx.play, ctx.board, ctx.render
    timed = play.asked_at is not None and play.deadline is not None
    last = ctx.tr("last-round") if play.last_call else ""
    return {
        "id": table.id,
        "game": table.game,
        "locale": ctx.tr.locale,
        "title": ctx.name,
        "heading": board.heading(render),
        "banner": lines(ctx.words.banner(render), last),
        "ends_at": play.ends_at,
        "round": play.decision.round,
        "decision": play.decision.number,
        "asked": play.asked,
        "timer": (play.asked_at or 0, play.deadline or 0) if timed else None,
        "me": ctx.own.place,
        "seats": [
            {"name": name, **board.side(render, place)} for place, name in enumerate(render.labels)
        ],
        "piles": board.piles(render),
        "hand": board.hand(play.view),
        "steps": _steps(ctx, tree),
        "offers": [{"name": name, "label": ctx.tr(key)} for name, key in _offers(ctx)],
        "tip": ctx.tr("auto-offer") if play.offers_auto_answer else ctx.lesson(),
        "has_hint": play.asked and table.is_practice,
    }


def _steps(ctx: AppTableContext, tree: MoveStep[Any]) -> dict[str, DrawnStep]:
    if ctx.play.outcome:
        return only_says("")
    if ctx.own.away:
        return only_says(ctx.tr("table-paused" if ctx.play.paused else "hand-away"))
    steps = ctx.board.steps(ctx.narrator, tree)
    steps = steps or only_says(ctx.words.status(ctx.narrator))
    if ctx.play.answers_itself:
        steps[""]["ask"] = lines(steps[""]["ask"], ctx.tr("auto-pending"))
    return steps


def _offers(ctx: AppTableContext) -> Iterator[tuple[str, str]]:
    if ctx.play.outcome:
        return
    if ctx.own.away:
        yield "come-back", "button-back-again"
    elif ctx.play.computers_alone:
        yield "skip-to-result", "button-skip-to-result"
    elif ctx.play.offers_auto_answer:
        yield "auto-answer", "button-auto-answer"


def happenings(ctx: AppTableContext, *, live: bool) -> list[DrawnMove]:
    """A page that has just connected is only told the last of them."""
    entries = ctx.play.news[-MOST_HAPPENINGS:]
    told: list[DrawnMove] = [
        {"lines": texts, "flights": ctx.board.flights(ctx.play.view, entry.events) if live else []}
        for entry in entries
        if (texts := story_texts(ctx, entry))
    ]
    return told if live else told[-1:]


def result(ctx: AppTableContext) -> Scoreboard | None:
    """Of the round or the game that has ended within the news."""
    play, decider = ctx.play, results.decider(ctx)
    if not (play.outcome or decider):
        return None
    decided, ctx = bool(decider and decider.decides), ctx if play.outcome else ctx.past
    own = ctx.narrator.seat
    rows, tie_break = results.standings(ctx)
    standings: list[ScoreRow] = []
    for rank, place, score in rows:
        cards, note = ctx.board.shown_hand(ctx.render, place) if decided else ((), "")
        name, me = ctx.render.labels[place], place == own
        note = ctx.tr("app-left") if ctx.table.seats[place].left else note
        standings.append(ScoreRow(rank=rank, name=name, score=score, me=me, cards=cards, note=note))
    solo = ctx.table.is_practice
    if play.outcome:
        title, won = results.winners(ctx), own in play.outcome.winners
        again = None if solo else ctx.tr("app-rematch-in-chat")
        notes = [
            results.why_ended(ctx),
            tie_break,
            *results.awards(ctx),
            results.unranked(ctx),
            again,
        ]
    else:
        assert play.last_round
        title, won = (
            ctx.words.verdict(ctx.narrator),
            own is not None and play.last_round.winner == own,
        )
        notes = []
    return {
        "round": play.last_round.number if play.last_round else 0,
        "final": bool(play.outcome),
        "won": won,
        "title": title,
        "cause": story_texts(ctx, decider),
        "card": ctx.words.result_card(play.view, decider.events) if decider and decided else None,
        "standings": standings,
        "notes": [note for note in notes if note],
        "rematch": play.rematch if solo else "",
    }


def notice(ctx: AppTableContext, closed: str | None) -> IdleTable:
    table, tr = ctx.table, ctx.tr
    if closed:
        told = [tr(f"closed-{closed}-{'game' if table.play else 'lobby'}")]
    else:
        told = [tr("app-in-chat" if table.play else "app-lobby")]
    names = [] if closed else [label_of(seat, tr) for seat in table.seats]
    return {"id": table.id, "locale": tr.locale, "title": ctx.name, "lines": told, "names": names}


def look(ctx: AppTableContext, name: str) -> Sequence[Section]:
    if name == "history":
        return _history(ctx)
    if name == "rules":
        return [{"lines": text.split("\n\n")} for text in ctx.primer]
    return ctx.board.look(ctx.render, name)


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
