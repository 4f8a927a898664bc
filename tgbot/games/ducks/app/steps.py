"""Legal moves as taps: cards, of which the last goes on top, and then where to draw."""

from engine.ducks.cards import QUACK_LIMIT, Cards, in_order, total, without
from engine.ducks.moves import CENTRE, QUACK, Move
from engine.ducks.view import View
from tgbot.games.ducks.chat.plays import moves_by_play, other_tops, ready_made
from tgbot.games.ducks.words import board
from tgbot.games.ducks.words.faces import face, faces
from tgbot.miniapp.frames import Choice, Step
from tgbot.miniapp.game_board import prompt, seat_spot
from tgbot.narration.game_words import RenderContext

DECK = "deck"

_MOST_SHORTCUTS = 2  # the others come with their first card


def steps(ctx: RenderContext[View]) -> dict[str, Step]:
    if ctx.view.moves:
        return _Steps(ctx).all
    return {"": {"ask": prompt(board.status(ctx)), "choices": []}}


class _Steps:
    def __init__(self, ctx: RenderContext[View]) -> None:
        self.view, self.tr = ctx.view, ctx.tr
        self.plays = moves_by_play(self.view)
        self.whole = ready_made(self.plays)
        self.all: dict[str, Step] = {}
        may_be_right = total(self.view.hand) <= QUACK_LIMIT
        ask = prompt(
            self.tr("ducks-ask-play"), self.tr("ducks-ask-quack") if may_be_right else None
        )
        choices = [*self._cards(()), *self._shortcuts(()), self._quack(may_be_right=may_be_right)]
        self.all[""] = {"ask": ask, "choices": choices}

    def _step(self, chosen: Cards) -> str:
        if (name := "".join(chosen)) in self.all:
            return name
        step = self.all[name] = Step(ask=self._ask(chosen), raised=chosen, choices=[])
        tops: list[Choice] = [
            {
                "spot": "button",
                "step": self._step(other),
                "label": self.tr("ducks-put-on-top", card=face(other[-1])),
            }
            for other in other_tops(chosen, self.plays)
            if without(self.view.hand, chosen)  # going out ends the round, whatever is on top
        ]
        draws = map(self._draw, self.plays.get(chosen, ()))
        step["choices"] = [*self._cards(chosen), *draws, *(self._shortcuts(chosen) or tops)]
        return name

    def _ask(self, chosen: Cards) -> str:
        if chosen not in self.plays:
            return self.tr("ducks-app-short-run")
        rest = without(self.view.hand, chosen)
        told = self.tr("ducks-chosen", cards=faces(chosen), rest=total(rest))
        return prompt(told, self.tr("ducks-ask-draw") if rest else None)

    def _cards(self, chosen: Cards) -> list[Choice]:
        choices: list[Choice] = []
        for card in dict.fromkeys(without(self.view.hand, chosen)):
            cards = in_order((*chosen, card))
            alike = [play for play in self.plays if in_order(play) == cards]
            if alike or any(not without(cards, play) for play in self.whole):
                on_top = (play for play in alike if play[-1] == card)
                step = self._step(next(on_top, cards))
                choices.append({"spot": f"hand:{card}", "step": step})
        return choices

    def _shortcuts(self, chosen: Cards) -> list[Choice]:
        longer = [
            play for play in self.whole if len(play) > len(chosen) and not without(chosen, play)
        ]
        return [
            {"spot": "button", "step": self._step(play), "cards": play}
            for play in longer[:_MOST_SHORTCUTS]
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

    def _quack(self, *, may_be_right: bool) -> Choice:
        tr, code = self.tr, QUACK.code
        if may_be_right:
            return Choice(spot="button", move=code, label=tr("ducks-quack"), style="primary")
        self.all[code] = {
            "ask": tr("ducks-doubt", limit=QUACK_LIMIT, red=self.view.lifebuoy.red),
            "choices": [
                Choice(spot="button", move=code, label=tr("ducks-quack-anyway"), style="danger")
            ],
        }
        return {"spot": "button", "step": code, "label": tr("ducks-quack")}
