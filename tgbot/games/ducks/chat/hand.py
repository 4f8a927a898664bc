"""A player's cards and the menus of their turn.

The top menu offers each whole set and run, and each single card. A chosen play opens its own menu,
named by its cards: where to draw, and the ways to add a card or to turn another one up. So the
usual turn takes two taps, and any other play is built up from a single card.
"""

from engine.ducks.cards import QUACK_LIMIT, Cards, in_order, total, without
from engine.ducks.moves import CENTRE, QUACK, SHORTEST_RUN, Move, is_run
from engine.ducks.view import View
from tgbot.chat.screens.game_screens import HandButton, Panel, pointed
from tgbot.games.ducks.words.faces import face, faces
from tgbot.games.ducks.words.move_tree import Plays, step_name
from tgbot.narration.game_words import RenderContext
from tgbot.narration.move_tree import MoveStep
from tgbot.narration.text import lines, rows_of

_LONGEST_IN_HALF_A_ROW = 3


def panel(ctx: RenderContext[View], top: MoveStep[Move], step: MoveStep[Move]) -> Panel:
    view = ctx.view
    cards = ctx.tr("ducks-hand", cards=faces(view.hand), sum=total(view.hand))
    if not top.answers:
        return Panel(cards, "")
    if step.asks == "confirm":
        text = ctx.tr("ducks-doubt", limit=QUACK_LIMIT, red=view.lifebuoy.red)
        anyway = HandButton(ctx.tr("ducks-quack-anyway"), "move", QUACK.code, "danger", grave=True)
        return Panel(cards, text, [[anyway]])
    turn = _Turn(ctx, Plays(top))
    return Panel(cards, *(turn.top() if step is top else turn.chosen(step.moves[0].cards)))


class _Turn:
    def __init__(self, ctx: RenderContext[View], plays: Plays) -> None:
        self.view, self.tr, self.labels, self.plays = ctx.view, ctx.tr, ctx.labels, plays
        self.cue = ctx.cue

    def top(self) -> tuple[str, list[list[HandButton]]]:
        if not self.plays.moves:
            return pointed(self.tr("ducks-ask-only-quack")), [self._quack()]
        ready = [(play, self._offer(play, faces(play))) for play in self.plays.whole]
        wide = [[choice] for play, choice in ready if self._fills_a_row(play)]
        narrow = [choice for play, choice in ready if not self._fills_a_row(play)]
        only_pairs = all(len(play) == 2 for play, _ in ready)
        singles = [self._offer(play, faces(play)) for play in self.plays.moves if len(play) == 1]
        sources = {move.source for moves in self.plays.moves.values() for move in moves} - {None}
        text = lines(
            pointed(self.tr("ducks-ask-play")),
            self.tr("ducks-only-centre") if sources == {CENTRE} and not self.cue else None,
            self.tr("ducks-ask-quack") if self.plays.may_be_right else None,
        )
        return text, [
            *wide,
            *rows_of(3 if only_pairs else 2, narrow),
            *rows_of(4 if len(singles) % 4 != 1 else 3, singles),
            self._quack(),
        ]

    def _quack(self) -> list[HandButton]:
        if self.plays.may_be_right:
            return [HandButton(self.tr("ducks-quack"), "move", QUACK.code, "primary")]
        return [] if self.cue else [HandButton(self.tr("ducks-quack"), "step", QUACK.code)]

    def chosen(self, play: Cards) -> tuple[str, list[list[HandButton]]]:
        draws = [[self._draw(move)] for move in self.plays.moves[play]]
        additions = [
            self._offer(longer, self.tr("ducks-add", cards=faces(without(longer, play))))
            for longer in self._longer(play)
        ]
        tops = [
            HandButton(self.tr("ducks-put-on-top", card=face(other[-1])), "step", step_name(other))
            for other in self.plays.other_tops(play)
        ]
        rest = without(self.view.hand, play)
        text = lines(
            self.tr("ducks-chosen", cards=faces(play), rest=total(rest)),
            self.tr("ducks-on-top", card=face(play[-1])) if tops else None,
            pointed(self.tr("ducks-ask-draw")) if rest else None,
        )
        return text, [*draws, *rows_of(2, additions), *rows_of(2, tops)]

    def _longer(self, play: Cards) -> list[Cards]:
        """The plays that come of laying as few more cards as will do on this one."""

        def grows_into(other: Cards) -> bool:
            if is_run(other):
                return other[: len(play)] == play and len(other) == max(len(play) + 1, SHORTEST_RUN)
            return other[:-1] == in_order(play)

        return list(filter(grows_into, self.plays.moves))

    def _offer(self, play: Cards, label: str) -> HandButton:
        """The step to a play's menu, or its move if that menu would hold no other."""
        move, *others = self.plays.moves[play]
        if move.source is None:
            return self._draw(move)
        if others or self._longer(play) or self.cue:  # a learner makes the draw themselves
            return HandButton(label, "step", step_name(play))
        return HandButton(label, "move", move.code)

    def _draw(self, move: Move) -> HandButton:
        if move.source is None:
            return HandButton(self.tr("ducks-go-out"), "move", move.code, "success")
        if move.source == CENTRE:
            return HandButton(self.tr("ducks-draw-centre"), "move", move.code)
        top = face(self.view.places[move.source].pile[-1])
        label = self.tr("ducks-draw-pile", card=top, name=self.labels[move.source])
        return HandButton(label, "move", move.code)

    def _fills_a_row(self, play: Cards) -> bool:
        return len(play) > _LONGEST_IN_HALF_A_ROW or len(play) == len(self.view.hand)
