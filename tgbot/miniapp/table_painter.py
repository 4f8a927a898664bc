"""Draws one viewer's frames of one game, and remembers what they have been sent."""

from collections.abc import Iterable, Sequence
from typing import Any

from tgbot.miniapp import scene
from tgbot.miniapp.context import AppTableContext, context_of
from tgbot.miniapp.frames import DrawnMove, Face, Scene, Scoreboard
from tgbot.miniapp.game_board import AppGames
from tgbot.miniapp.happenings import happenings
from tgbot.miniapp.scoreboard import scoreboard
from tgbot.narration.results import decider
from tgbot.support.offload import weighing
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.view import TableView


class TablePainter:
    def __init__(self, games: AppGames, user: int | None) -> None:
        """With no user, for spectators."""
        self._games, self.user = games, user
        self.timed_decision: int | None = None  # that the last frame showed
        self._faces: set[str] = set()
        self._faces_in = ""  # a language
        self._log_end: int | None = None
        self._shown: Scene | None = None
        self._drawn_from: tuple[TableView, str] | None = None

    async def frame(self, uow: UnitOfWork, table: Table, locale: str) -> dict[str, Any] | None:
        """None if the page shows all that it should. Even an empty frame could betray a pass."""
        assert table.play
        ctx = await context_of(uow, self._games, table, self.user, locale, since=self._log_end)
        live, self._log_end = self._log_end is not None, table.play.log.end
        if (ctx.table, locale) == self._drawn_from:  # as when a player's own move signals them
            return None
        self._drawn_from = ctx.table._replace(play=ctx.play._replace(news=[], lead_up=[])), locale
        tree = ctx.move_tree
        now = await weighing(tree.moves, lambda: scene.scene(ctx, tree))
        before, self._shown, told = self._shown, now, happenings(ctx, live=live)
        if before == now and not told:
            return None
        self.timed_decision = now["decision"] if now["timer"] else None
        result = None
        if ctx.play.outcome or decider(ctx):
            whole = await context_of(uow, self._games, table, self.user, locale, history=True)
            result = scoreboard(ctx, whole.play)
        return {
            "type": "table",
            "scene": now,
            "happenings": told,
            "live": live,
            "has_unseen": not (live or ctx.play.outcome) and bool(scene.unseen(ctx)),
            "result": result,
            "faces": self._new_faces(ctx, _cards_in(now, told, result)),
            "now": uow.now,
        }

    async def look(self, uow: UnitOfWork, table: Table, locale: str, name: str) -> dict[str, Any]:
        ctx = await context_of(
            uow, self._games, table, self.user, locale, history=name == "history"
        )
        sections = scene.look(ctx, name)
        faces = self._new_faces(ctx, (card for each in sections for card in each.get("cards", ())))
        return {"type": "sheet", "name": name, "sections": sections, "faces": faces}

    def _new_faces(self, ctx: AppTableContext, cards: Iterable[str | None]) -> dict[str, Face]:
        if self._faces_in != ctx.tr.locale:
            self._faces, self._faces_in = set(), ctx.tr.locale
        new = sorted(set(filter(None, cards)) - self._faces)
        self._faces.update(new)
        return {card: ctx.face(card) for card in new}


def _cards_in(now: Scene, told: Sequence[DrawnMove], result: Scoreboard | None) -> list[str | None]:
    steps = now["steps"].values()
    holders: list[Any] = [*now["seats"], *now["piles"], *(result["standings"] if result else ())]
    holders += [choice for step in steps for choice in step["choices"]]
    holders += [flight for each in told for flight in each["flights"]]
    return [
        *[card for holder in holders for card in holder.get("cards", ())],
        *[held["card"] for held in now["hand"]],
        *[step.get("shows") for step in steps],
        *[each["card"] for each in told],
        result["card"] if result else None,
    ]
