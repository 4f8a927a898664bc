"""The move tree as taps: cards, of which the last goes on top, and then where to draw."""

from collections.abc import Iterable, Sequence

from engine.ducks.cards import QUACK_LIMIT, Cards, in_order, total, without
from engine.ducks.moves import CENTRE, QUACK, Move
from engine.ducks.view import View
from tgbot.games.ducks.words.faces import face, faces
from tgbot.games.ducks.words.move_tree import Plays, step_name
from tgbot.miniapp.frames import Choice, DrawnStep
from tgbot.miniapp.game_board import DECK, seat_spot
from tgbot.narration.game_words import RenderContext
from tgbot.narration.move_tree import MoveStep
from tgbot.narration.text import lines
from tgbot.support.i18n import Translator, kept

_MOST_SHORTCUTS = 2  # the others come with their first card
_CONFIRMING = "tray"  # away from the button that has led to it


def steps(ctx: RenderContext[View], tree: MoveStep[Move]) -> dict[str, DrawnStep]:
    return _Steps(ctx, tree).all if tree.answers else {}


class _Steps:
    def __init__(self, ctx: RenderContext[View], tree: MoveStep[Move]) -> None:
        self.view, self.tr, self.plays = ctx.view, ctx.tr, Plays(tree)
        self.all: dict[str, DrawnStep] = {}
        ask = lines(
            self.tr("ducks-ask-play" if self.plays.moves else "ducks-ask-only-quack"),
            self.tr("ducks-ask-quack") if self.plays.may_be_right and self.plays.moves else None,
        )
        playable = {card for play in self.plays.moves for card in play}
        choices = [*self._cards((), playable), *self._shortcuts(self.plays.whole)]
        if self.plays.may_be_right or not ctx.cue:
            choices.append(self._quack())
        # Only a guided round leaves any.
        others, why = in_order(set(self.view.hand) - playable), self.tr("refusal-off-script")
        choices += [{"spot": f"hand:{card}", "why": why} for card in others]
        self.all[""] = {"ask": ask, "choices": choices}

    def _step(self, chosen: Cards) -> str:
        if (name := step_name(chosen)) in self.all:
            return name
        moves, rest = self.plays.moves.get(chosen, ()), without(self.view.hand, chosen)
        ask = (
            _chosen(self.tr, chosen, total(rest), bool(rest))
            if moves
            else self.tr("ducks-app-short-run")
        )
        step = self.all[name] = DrawnStep(ask=ask, raised=chosen, choices=[])
        longer = [p for p in self.plays.whole if len(p) > len(chosen) and not without(chosen, p)]
        # Going out ends the round, whatever is on top.
        tops = list(map(self._top, self.plays.other_tops(chosen))) if rest else []
        cards = self._cards(chosen, {card for play in longer for card in without(play, chosen)})
        step["choices"] = [*cards, *map(self._draw, moves), *(self._shortcuts(longer) or tops)]
        return name

    def _top(self, play: Cards) -> Choice:
        label = self.tr("ducks-put-on-top", card=face(play[-1]))
        return {"spot": "button", "step": self._step(play), "label": label}

    def _cards(self, chosen: Cards, fitting: Iterable[str]) -> list[Choice]:
        choices: list[Choice] = []
        for card in in_order(set(fitting)):
            cards = in_order((*chosen, card))
            on_top = [play for play in self.plays.alike.get(cards, ()) if play[-1] == card]
            choices.append({"spot": f"hand:{card}", "step": self._step((*on_top, cards)[0])})
        return choices

    def _shortcuts(self, plays: Sequence[Cards]) -> list[Choice]:
        offered = plays[:_MOST_SHORTCUTS]
        return [{"spot": "button", "step": self._step(play), "cards": play} for play in offered]

    def _draw(self, move: Move) -> Choice:
        if move.source is None:
            return Choice(
                spot=_CONFIRMING, move=move.code, label=self.tr("ducks-go-out"), style="primary"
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
                Choice(spot=_CONFIRMING, move=code, label=tr("ducks-quack-anyway"), style="danger")
            ],
        }
        return {"spot": "button", "step": code, "label": tr("ducks-quack")}


@kept
def _chosen(tr: Translator, cards: Cards, rest: int, draws: bool) -> str:
    told = tr("ducks-chosen", cards=faces(cards), rest=rest)
    return lines(told, tr("ducks-ask-draw") if draws else None)
