"""Ducks behind the interface that all games' screens share."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.ducks import GAME
from engine.ducks.cards import QUACK_LIMIT, total
from engine.ducks.feats import Feat
from engine.ducks.moves import CENTRE, QUACK, Move
from engine.ducks.view import View
from engine.game import Event
from tgbot.screens.games.ducks import table
from tgbot.screens.games.ducks.faces import face, faces
from tgbot.screens.games.ducks.hand import hand
from tgbot.screens.screen import lines
from tgbot.screens.stage import GameScreens, Panel, Stage


class DucksScreens(GameScreens[View]):
    game = GAME
    emoji = "🦆"
    figures = (Feat.RIGHT_QUACK, Feat.WRONG_QUACK, Feat.LAST_CARD, Feat.RUN)
    awards = MappingProxyType(
        {
            Feat.RIGHT_QUACK: 3,
            Feat.WRONG_QUACK: 2,
            Feat.BIG_PLAY: 2,
            Feat.BOLD_QUACK: 1,
            Feat.LAST_CARD: 1,
            Feat.RUN: 3,
            Feat.PINCH: 10,
        }
    )

    def heading(self, stage: Stage[View]) -> str:
        view = stage.view
        return stage.words(
            "ducks-heading",
            round=view.round,
            rounds=view.rounds,
            green=view.lifebuoy.green,
            red=view.lifebuoy.red,
        )

    def board(self, stage: Stage[View]) -> str:
        return table.board(stage)

    def hand(self, stage: Stage[View], menu: str) -> Panel:
        return hand(stage, menu)

    def event(self, stage: Stage[View], event: Event) -> str | None:
        return table.event_line(stage, event) if event.visible_to(stage.view.seat) else None

    def round_result(self, stage: Stage[View]) -> str:
        return table.round_result(stage)

    def lesson(self, stage: Stage[View]) -> tuple[str, str] | None:
        if not stage.view.moves:
            return None
        kind = "quack" if total(stage.view.hand) <= QUACK_LIMIT else "turn"
        return kind, stage.words(f"ducks-lesson-{kind}", limit=QUACK_LIMIT)

    def hint(self, stage: Stage[View], move: Move) -> str:
        words, cards = stage.words, faces(move.cards)
        if move == QUACK:
            return words("ducks-hint-quack")
        if move.source is None:
            return words("ducks-hint-last-card")
        if move.source == CENTRE:
            return words("ducks-hint-play", cards=cards)
        top = face(stage.view.places[move.source].pile[-1])
        return words("ducks-hint-swap", cards=cards, taken=top)

    def open_hands(self, stages: Sequence[Stage[View]]) -> str:
        return lines(
            *(
                table.open_hand(stage, seat, stage.view.hand)
                for seat, stage in enumerate(stages)
                if stage.view.hand
            )
        )
