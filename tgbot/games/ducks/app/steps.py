"""The move tree as taps: cards, of which the last goes on top, and then where to draw."""

from engine.ducks.cards import QUACK_LIMIT, Cards, in_order, total, without
from engine.ducks.moves import CENTRE, QUACK, Move
from engine.ducks.view import View
from tgbot.games.ducks.words.faces import face, faces
from tgbot.games.ducks.words.move_tree import Plays, step_name
from tgbot.miniapp.frames import Choice, DrawnStep
from tgbot.miniapp.game_board import DECK, prompt, seat_spot
from tgbot.narration.game_words import RenderContext
from tgbot.narration.move_tree import MoveStep

_MOST_SHORTCUTS = 2  # the others come with their first card


def steps(ctx: RenderContext[View], tree: MoveStep[Move]) -> dict[str, DrawnStep]:
    return _Steps(ctx, tree).all if tree.answers else {}


class _Steps:
    def __init__(self, ctx: RenderContext[View], tree: MoveStep[Move]) -> None:
        self.view, self.tr, self.plays = ctx.view, ctx.tr, Plays(tree)
        self.all: dict[str, DrawnStep] = {}
        ask = prompt(
            self.tr("ducks-ask-play"),
            self.tr("ducks-ask-quack") if self.plays.may_be_right else None,
        )
        choices = [*self._cards(()), *self._shortcuts(()), self._quack()]
        self.all[""] = {"ask": ask, "choices": choices}

    def _step(self, chosen: Cards) -> str:
        if (name := step_name(chosen)) in self.all:
            return name
        step = self.all[name] = DrawnStep(ask=self._ask(chosen), raised=chosen, choices=[])
        tops: list[Choice] = [
            {
                "spot": "button",
                "step": self._step(other),
                "label": self.tr("ducks-put-on-top", card=face(other[-1])),
            }
            for other in self.plays.other_tops(chosen)
            if without(self.view.hand, chosen)  # going out ends the round, whatever is on top
        ]
        draws = map(self._draw, self.plays.moves.get(chosen, ()))
        step["choices"] = [*self._cards(chosen), *draws, *(self._shortcuts(chosen) or tops)]
        return name

    def _ask(self, chosen: Cards) -> str:
        if chosen not in self.plays.moves:
            return self.tr("ducks-app-short-run")
        rest = without(self.view.hand, chosen)
        told = self.tr("ducks-chosen", cards=faces(chosen), rest=total(rest))
        return prompt(told, self.tr("ducks-ask-draw") if rest else None)

    def _cards(self, chosen: Cards) -> list[Choice]:
        """Those that make a play with the chosen ones, or a part of a whole one."""
        rests = (without(play, chosen) for play in self._longer(chosen))
        fitting = {card for rest in rests for card in rest} if chosen else self.view.hand
        choices: list[Choice] = []
        for card in dict.fromkeys(self.view.hand):
            if card in fitting:
                cards = in_order((*chosen, card))
                on_top = (play for play in self.plays.alike.get(cards, ()) if play[-1] == card)
                choices.append({"spot": f"hand:{card}", "step": self._step(next(on_top, cards))})
        return choices

    def _longer(self, chosen: Cards) -> list[Cards]:
        whole = self.plays.whole
        return [play for play in whole if len(play) > len(chosen) and not without(chosen, play)]

    def _shortcuts(self, chosen: Cards) -> list[Choice]:
        return [
            {"spot": "button", "step": self._step(play), "cards": play}
            for play in self._longer(chosen)[:_MOST_SHORTCUTS]
        ]

    def _draw(self, move: Move) -> Choice:
        if move.source is None:
            return Choice(
                spot="button", move=move.code, label=self.tr("ducks-go-out"), style="primary"
            )
        return {
            "spot": DECK if move.source == CENTRE else seat_spot(move.source),
            "move": move.code,
        }

    def _quack(self) -> Choice:
        tr, code = self.tr, QUACK.code
        if self.plays.may_be_right:
            return Choice(spot="button", move=code, label=tr("ducks-quack"), style="primary")
        self.all[code] = {
            "ask": tr("ducks-doubt", limit=QUACK_LIMIT, red=self.view.lifebuoy.red),
            "choices": [
                Choice(spot="button", move=code, label=tr("ducks-quack-anyway"), style="danger")
            ],
        }
        return {"spot": "button", "step": code, "label": tr("ducks-quack")}
