"""The lobby: in the group, and in the chat of each person who waits in it."""

from tgbot.chat.screens.buttons import (
    JOIN_LINK,
    WATCH_LINK,
    LobbyAction,
    LobbyTap,
    UnwatchTap,
    start_link,
)
from tgbot.chat.screens.games import GAMES
from tgbot.chat.screens.parts import (
    chosen,
    game_name,
    html,
    label_of,
    ticked,
    timer_line,
    timer_rows,
    title_of,
    translator_of,
)
from tgbot.chat.screens.screen import Button, Screen, lines, paragraphs, rows_of
from tgbot.i18n import Translator, translator_for
from tgbot.tables.lobby import can_start_without_unready
from tgbot.tables.names import plain_name
from tgbot.tables.view import TableView


def lobby(table_view: TableView, bot: str) -> Screen:
    tr, table, game = translator_of(table_view), table_view.table, table_view.edition.game
    unready = [html(label_of(seat, tr)) for seat in table.seats if not seat.ready]
    if unready:
        call = tr("lobby-press-start", names=", ".join(unready), count=len(unready))
    elif len(table.seats) < game.players[0]:
        call = tr("lobby-needs-players")
    else:
        call = tr("lobby-can-start")
    text = paragraphs(
        lines(title_of(table_view), tr(f"{game.id}-pitch")),
        _players(table_view, tr),
        _terms(table_view, tr),
        call,
    )
    return Screen(text, _keyboard(table_view, tr, bot))


def _players(table_view: TableView, tr: Translator) -> str:
    table = table_view.table
    rows = []
    for place, seat in enumerate(table.seats, 1):
        name = html(label_of(seat, tr)) + (" 👑" if seat.number == table.host else "")
        key = "lobby-seat-first" if seat.number == table.first else "lobby-seat"
        rows.append(tr(key, place=place, name=name))
    most = table_view.edition.game.players[-1]
    return lines(tr("lobby-players", count=len(table.seats), most=most), *rows)


def _terms(table_view: TableView, tr: Translator) -> str:
    options, game = table_view.table.options, table_view.edition.game
    minutes = game.minutes(max(len(table_view.table.seats), game.players[0]), options.length)
    if minutes > 10:
        minutes = 5 * round(minutes / 5)
    return lines(
        tr("lobby-length", length=tr(f"{game.id}-length", length=options.length)),
        tr("lobby-duration", minutes=minutes),
        timer_line(options.turn_seconds, tr),
        *(
            ticked(tr(f"{game.id}-switch-{name}.about"), name in options.switches)
            for name in game.switches
            if name in options.switches or table_view.table.options_open
        ),
    )


def _keyboard(table_view: TableView, tr: Translator, bot: str) -> list[list[Button]]:
    table, game = table_view.table, table_view.edition.game

    def data(action: LobbyAction, name: str = "", value: int = 0) -> str:
        return LobbyTap(table=table.id, action=action, name=name, value=value).pack()

    def button(action: LobbyAction, value: int = 0, style: str | None = None) -> Button:
        return Button(tr(f"button-{action}"), data(action, value=value), style=style)

    rows = [[button("join", style="primary"), button("leave")]]
    if not all(seat.ready for seat in table.seats):
        rows.append([Button(tr("button-open-bot"), url=start_link(bot, JOIN_LINK + table.id))])
    rows += rows_of(
        2, (Button(chosen(game_name(id, tr), id == game.id), data("game", id)) for id in GAMES)
    )
    rows.append(
        [
            Button(
                chosen(tr(f"{game.id}-length", length=length), length == table.options.length),
                data("length", value=length),
            )
            for length in game.lengths
        ]
    )
    computers = [seat.number for seat in table.seats if seat.robot]
    rows.append([button("addbot"), *([button("dropbot", computers[-1])] if computers else [])])
    rows.append([button("first"), button("options", value=int(not table.options_open))])
    if table.options_open:
        rows += timer_rows(table.options.turn_seconds, tr, lambda n: data("timer", value=n))
        for name in game.switches:
            on = name in table.options.switches
            label = ticked(tr(f"{game.id}-switch-{name}"), on)
            rows.append([Button(label, data("switch", name, int(not on)))])
    rows.append([button("start", style="success")])
    if can_start_without_unready(table, game):
        rows.append([button("start-ready")])
    return rows


def waiting(table_view: TableView) -> Screen:
    """What will become a player's hand."""
    tr = translator_of(table_view)
    return Screen(paragraphs(title_of(table_view), tr("hand-waiting")))


def invitation(table_view: TableView, locale: str) -> Screen:
    tr, table = translator_for(locale), table_view.table
    assert table.chat_id
    text = tr(
        "invitation",
        group=html(table.title or tr("nameless-group")),
        game=game_name(table.game, tr),
    )
    join = LobbyTap(table=table.id, action="join").pack()
    keyboard = [
        [Button(tr("button-join"), join, style="primary")],
        [_unwatch(table.chat_id, tr)],
    ]
    return Screen(text, keyboard)


def _unwatch(chat_id: int, tr: Translator) -> Button:
    return Button(tr("button-unwatch"), UnwatchTap(group=chat_id).pack())


def watching(key: str, name: str, chat_id: int, tr: Translator, unopened_bot: str | None) -> Screen:
    """The promise to tell someone of the next lobby, which needs them to have pressed Start."""
    text = tr(key, name=html(plain_name(name) or tr("nameless")))
    keyboard = [[_unwatch(chat_id, tr)]]
    if unopened_bot:
        text = lines(text, tr("watch-press-start"))
        link = start_link(unopened_bot, WATCH_LINK)
        keyboard.insert(0, [Button(tr("button-open-bot"), url=link)])
    return Screen(text, keyboard)
