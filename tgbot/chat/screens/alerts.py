"""The alert that tells someone of a new lobby, and the promise of one."""

from tgbot.chat.screens.buttons import SUBSCRIBE_LINK, LobbyTap, UnsubscribeTap, start_link
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.parts import game_name
from tgbot.chat.screens.screen import Button, Screen
from tgbot.narration.naming import html, person_name
from tgbot.narration.text import lines
from tgbot.support.i18n import Translator


def alert(ctx: TableContext) -> Screen:
    """For someone who asked to hear of the next lobby, or whose friend wants a rematch."""
    join = LobbyTap(table=ctx.table.id, action="join").pack()
    return Screen(_text(ctx, "call"), [[Button(ctx.tr("button-join"), join, style="primary")]])


def alert_over(ctx: TableContext) -> Screen:
    return Screen(_text(ctx, "call-dealt" if ctx.table.play else "call-closed"))


def _text(ctx: TableContext, key: str) -> str:
    game = game_name(ctx.games[ctx.table.game], ctx.tr)
    if ctx.table.venue == "group":
        return ctx.tr(key, group=html(ctx.venue_name), game=game)
    return ctx.tr(f"{key}.rematch", name=html(ctx.host or ""), game=game)


def promise(
    key: str, name: str, tr: Translator, *, group: int | None, unopened_bot: str | None
) -> Screen:
    """It needs them to have pressed Start. With a `group`, they can decline it."""
    text, keyboard = tr(key, name=html(person_name(name, tr))), []
    if unopened_bot:
        text = lines(text, tr("watch-press-start"))
        keyboard.append(
            [Button(tr("button-open-bot"), url=start_link(unopened_bot, SUBSCRIBE_LINK))]
        )
    if group:
        keyboard.append([Button(tr("button-unwatch"), UnsubscribeTap(group=group).pack())])
    return Screen(text, keyboard)
