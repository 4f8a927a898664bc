from types import MappingProxyType

from tgbot.chat.screens.game_screens import Choice, GameScreens, Panel
from tgbot.chat.screens.screen import lines
from tgbot.narration.article import written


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

    def hand(self, ctx, menu):
        cards = list(map(str, ctx.view.hand))
        choices = [Choice(card, "move", card) for card in cards if ctx.view.asked]
        return Panel(" ".join(cards), "", [choices])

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
