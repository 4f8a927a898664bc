"""A player's cards and the menus of their turn.

The top menu offers each whole set and run, and each single card. A chosen play opens its own menu,
named by its cards: where to draw, and the ways to add a card or to turn another one up. So the
usual turn takes two taps, and any other play is built up from a single card.
"""

from engine.ducks.cards import QUACK_LIMIT, Cards, in_order, total, without
from engine.ducks.moves import CENTRE, QUACK, SHORTEST_RUN, Move, is_run
from engine.ducks.view import View
from tgbot.chat.screens.game_screens import Choice, Panel
from tgbot.chat.screens.screen import lines, rows_of
from tgbot.games.ducks.chat.plays import moves_by_play, other_tops, ready_made
from tgbot.games.ducks.words.faces import face, faces
from tgbot.narration.game_words import RenderContext

_LONGEST_IN_HALF_A_ROW = 3


def hand(ctx: RenderContext[View], menu: str) -> Panel:
    view = ctx.view
    cards = ctx.tr("ducks-hand", cards=faces(view.hand), sum=total(view.hand))
    return _Turn(ctx, cards).menu(menu) if view.moves else Panel(cards, "")


class _Turn:
    def __init__(self, ctx: RenderContext[View], cards: str) -> None:
        self.cards = cards
        self.view = ctx.view
        self.tr = ctx.tr
        self.labels = ctx.labels
        self.may_be_right = total(self.view.hand) <= QUACK_LIMIT
        self.plays = moves_by_play(self.view)

    def menu(self, name: str) -> Panel:
        if name == QUACK.code and not self.may_be_right:
            return self._doubt()
        for play in self.plays:
            if name == _menu_of(play):
                return self._chosen(play)
        return self._top()

    def _top(self) -> Panel:
        ready = [(play, self._offer(play, faces(play))) for play in ready_made(self.plays)]
        wide = [[choice] for play, choice in ready if self._fills_a_row(play)]
        narrow = [choice for play, choice in ready if not self._fills_a_row(play)]
        only_pairs = all(len(play) == 2 for play, _ in ready)
        singles = [self._offer(play, faces(play)) for play in self.plays if len(play) == 1]
        if self.may_be_right:
            quack = Choice(self.tr("ducks-quack"), "move", QUACK.code, "primary")
        else:
            quack = Choice(self.tr("ducks-quack"), "step", QUACK.code)
        sources = {move.source for move in self.view.moves} - {None}
        text = lines(
            self.tr("ducks-ask-play"),
            self.tr("ducks-only-centre") if sources == {CENTRE} else None,
            self.tr("ducks-ask-quack") if self.may_be_right else None,
        )
        return Panel(
            self.cards,
            text,
            [
                *wide,
                *rows_of(3 if only_pairs else 2, narrow),
                *rows_of(4 if len(singles) % 4 != 1 else 3, singles),
                [quack],
            ],
        )

    def _chosen(self, play: Cards) -> Panel:
        draws = [[self._draw(move)] for move in self.plays[play]]
        additions = [
            self._offer(longer, self.tr("ducks-add", cards=faces(without(longer, play))))
            for longer in self._longer(play)
        ]
        tops = [
            Choice(self.tr("ducks-put-on-top", card=face(other[-1])), "step", _menu_of(other))
            for other in other_tops(play, self.plays)
        ]
        rest = without(self.view.hand, play)
        text = lines(
            self.tr("ducks-chosen", cards=faces(play), rest=total(rest)),
            self.tr("ducks-on-top", card=face(play[-1])) if tops else None,
            self.tr("ducks-ask-draw") if rest else None,
        )
        return Panel(self.cards, text, [*draws, *rows_of(2, additions), *rows_of(2, tops)], "")

    def _doubt(self) -> Panel:
        text = self.tr("ducks-doubt", limit=QUACK_LIMIT, red=self.view.lifebuoy.red)
        anyway = Choice(self.tr("ducks-quack-anyway"), "move", QUACK.code, "danger", grave=True)
        return Panel(self.cards, text, [[anyway]], "")

    def _longer(self, play: Cards) -> list[Cards]:
        """The plays that come of laying as few more cards as will do on this one."""

        def grows_into(other: Cards) -> bool:
            if is_run(other):
                return other[: len(play)] == play and len(other) == max(len(play) + 1, SHORTEST_RUN)
            return other[:-1] == in_order(play)

        return list(filter(grows_into, self.plays))

    def _offer(self, play: Cards, label: str) -> Choice:
        """The step to a play's menu, or its move if that menu would hold no other."""
        move, *others = self.plays[play]
        if move.source is None:
            return self._draw(move)
        if others or self._longer(play):
            return Choice(label, "step", _menu_of(play))
        return Choice(label, "move", move.code)

    def _draw(self, move: Move) -> Choice:
        if move.source is None:
            return Choice(self.tr("ducks-go-out"), "move", move.code, "success")
        if move.source == CENTRE:
            return Choice(self.tr("ducks-draw-centre"), "move", move.code)
        top = face(self.view.places[move.source].pile[-1])
        label = self.tr("ducks-draw-pile", card=top, name=self.labels[move.source])
        return Choice(label, "move", move.code)

    def _fills_a_row(self, play: Cards) -> bool:
        return len(play) > _LONGEST_IN_HALF_A_ROW or len(play) == len(self.view.hand)


def _menu_of(play: Cards) -> str:
    return "".join(play)
