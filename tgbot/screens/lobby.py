"""The lobby: in the group, and in the chat of each person who waits in it."""

from tgbot.screens.buttons import (
    JOIN_LINK,
    WATCH_LINK,
    LobbyAction,
    LobbyTap,
    UnwatchTap,
    start_link,
)
from tgbot.screens.games import GAMES
from tgbot.screens.parts import (
    chosen,
    game_name,
    html,
    label_of,
    ticked,
    timer_line,
    timer_rows,
    title_of,
    words_of,
)
from tgbot.screens.screen import Button, Screen, lines, paragraphs, rows_of
from tgbot.tables.lobby import can_start_without_unready
from tgbot.tables.names import plain_name
from tgbot.tables.sight import Sight
from tgbot.words import Words, words_in


def lobby(sight: Sight, bot: str) -> Screen:
    words, table, game = words_of(sight), sight.table, sight.edition.game
    unready = [html(label_of(seat, words)) for seat in table.seats if not seat.ready]
    if unready:
        call = words("lobby-press-start", names=", ".join(unready), count=len(unready))
    elif len(table.seats) < game.players[0]:
        call = words("lobby-needs-players")
    else:
        call = words("lobby-can-start")
    text = paragraphs(
        lines(title_of(sight), words(f"{game.id}-pitch")),
        _players(sight, words),
        _terms(sight, words),
        call,
    )
    return Screen(text, _keyboard(sight, words, bot))


def _players(sight: Sight, words: Words) -> str:
    table = sight.table
    rows = []
    for place, seat in enumerate(table.seats, 1):
        name = html(label_of(seat, words)) + (" 👑" if seat.number == table.host else "")
        key = "lobby-seat-first" if seat.number == table.first else "lobby-seat"
        rows.append(words(key, place=place, name=name))
    most = sight.edition.game.players[-1]
    return lines(words("lobby-players", count=len(table.seats), most=most), *rows)


def _terms(sight: Sight, words: Words) -> str:
    options, game = sight.table.options, sight.edition.game
    minutes = game.minutes(max(len(sight.table.seats), game.players[0]), options.length)
    if minutes > 10:
        minutes = 5 * round(minutes / 5)
    return lines(
        words("lobby-length", length=words(f"{game.id}-length", length=options.length)),
        words("lobby-duration", minutes=minutes),
        timer_line(options.turn_seconds, words),
        *(
            ticked(words(f"{game.id}-switch-{name}.about"), name in options.switches)
            for name in game.switches
            if name in options.switches or sight.table.options_open
        ),
    )


def _keyboard(sight: Sight, words: Words, bot: str) -> list[list[Button]]:
    table, game = sight.table, sight.edition.game

    def data(action: LobbyAction, name: str = "", value: int = 0) -> str:
        return LobbyTap(table=table.id, action=action, name=name, value=value).pack()

    def button(action: LobbyAction, value: int = 0, style: str | None = None) -> Button:
        return Button(words(f"button-{action}"), data(action, value=value), style=style)

    rows = [[button("join", style="primary"), button("leave")]]
    if not all(seat.ready for seat in table.seats):
        rows.append([Button(words("button-open-bot"), url=start_link(bot, JOIN_LINK + table.id))])
    rows += rows_of(
        2, (Button(chosen(game_name(id, words), id == game.id), data("game", id)) for id in GAMES)
    )
    rows.append(
        [
            Button(
                chosen(words(f"{game.id}-length", length=length), length == table.options.length),
                data("length", value=length),
            )
            for length in game.lengths
        ]
    )
    computers = [seat.number for seat in table.seats if seat.robot]
    rows.append([button("addbot"), *([button("dropbot", computers[-1])] if computers else [])])
    rows.append([button("first"), button("options", value=int(not table.options_open))])
    if table.options_open:
        rows += timer_rows(table.options.turn_seconds, words, lambda n: data("timer", value=n))
        for name in game.switches:
            on = name in table.options.switches
            label = ticked(words(f"{game.id}-switch-{name}"), on)
            rows.append([Button(label, data("switch", name, int(not on)))])
    rows.append([button("start", style="success")])
    if can_start_without_unready(table, game):
        rows.append([button("start-ready")])
    return rows


def waiting(sight: Sight) -> Screen:
    """What will become a player's hand."""
    words = words_of(sight)
    return Screen(paragraphs(title_of(sight), words("hand-waiting")))


def invitation(sight: Sight, locale: str) -> Screen:
    words, table = words_in(locale), sight.table
    assert table.chat_id
    text = words(
        "invitation",
        group=html(table.title or words("nameless-group")),
        game=game_name(table.game, words),
    )
    join = LobbyTap(table=table.id, action="join").pack()
    keyboard = [
        [Button(words("button-join"), join, style="primary")],
        [_unwatch(table.chat_id, words)],
    ]
    return Screen(text, keyboard)


def _unwatch(chat_id: int, words: Words) -> Button:
    return Button(words("button-unwatch"), UnwatchTap(group=chat_id).pack())


def watching(key: str, name: str, chat_id: int, words: Words, unopened_bot: str | None) -> Screen:
    """The promise to tell someone of the next lobby, which needs them to have pressed Start."""
    text = words(key, name=html(plain_name(name) or words("nameless")))
    keyboard = [[_unwatch(chat_id, words)]]
    if unopened_bot:
        text = lines(text, words("watch-press-start"))
        link = start_link(unopened_bot, WATCH_LINK)
        keyboard.insert(0, [Button(words("button-open-bot"), url=link)])
    return Screen(text, keyboard)
