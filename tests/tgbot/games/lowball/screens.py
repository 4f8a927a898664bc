from types import MappingProxyType

from tgbot.chat.screens.article import written
from tgbot.chat.screens.game_screens import Choice, GameScreens, Panel
from tgbot.chat.screens.screen import lines


class LowballScreens(GameScreens):
    emoji = "🎱"
    figures = ()
    awards = MappingProxyType({})

    def articles(self, deck, tr):
        return [written(tr, "lowball", "cards", count=len(deck.cards))]

    def heading(self, ctx):
        return ctx.tr("lowball-heading", round=len(ctx.view.winners) + 1)

    def board(self, ctx):
        scores = zip(ctx.names, ctx.view.scores, strict=True)
        return lines(*(f"{name}: {score}" for name, score in scores))

    def hand(self, ctx, menu):
        cards = list(map(str, ctx.view.hand))
        choices = [Choice(card, "move", card) for card in cards if ctx.view.asked]
        return Panel(" ".join(cards), [choices])

    def event(self, ctx, event):
        return ctx.tr("lowball-lay", name=ctx.names[event.seat], card=event.cards[0])

    def round_result(self, ctx):
        return ctx.tr("lowball-round", name=ctx.names[ctx.view.winners[-1]])

    def lesson_for(self, view):
        return "lay"

    def lesson(self, tr, name):
        return tr("lowball-pitch")

    def hint(self, ctx, move):
        return move.code

    def open_hands(self, contexts):
        return lines(*(str(ctx.view.hand) for ctx in contexts))
