from types import MappingProxyType

from tests.tgbot.games.lowball.rules import Move
from tgbot.chat.screens.game_screens import GameScreens, HandButton, Panel
from tgbot.narration.article import written
from tgbot.narration.move_tree import MoveStep
from tgbot.narration.text import lines


class LowballScreens(GameScreens):
    emoji = "🎱"
    figures = ()
    primer = ("cards",)
    awards = MappingProxyType({})

    def articles(self, deck, tr):
        return [written(tr, "lowball", "cards", count=len(deck.cards))]

    def heading(self, ctx):
        return ctx.tr("lowball-heading", round=len(ctx.view.winners) + 1)

    def player(self, ctx, seat):
        return f"{ctx.player_name(seat)}: {ctx.view.scores[seat]}"

    def status(self, ctx):
        return ctx.tr("lowball-status")

    def move_tree(self, view):
        return MoveStep("", "lay", [Move(str(card)) for card in view.hand if view.asked])

    def panel(self, ctx, top, step):
        buttons = [HandButton(move.code, "move", move.code) for move in step.answers]
        return Panel(" ".join(map(str, ctx.view.hand)), "", [buttons])

    def tell(self, ctx, events):
        return [ctx.line("lowball-lay", event.seat, card=event.cards[0]) for event in events]

    def verdict(self, ctx):
        return ctx.line("lowball-round", ctx.view.winners[-1]).text

    def scores(self, view):
        return view.scores

    def lesson_for(self, view):
        return "lay"

    def lesson(self, tr, name):
        return tr("lowball-pitch")

    def open_hands(self, contexts):
        return lines(*(str(ctx.view.hand) for ctx in contexts))
