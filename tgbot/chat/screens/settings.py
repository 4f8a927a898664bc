"""/settings, for a group and for one person."""

from tgbot.chat.screens.buttons import QUIET_PAGE, TIME_PAGE, QuietTap, SettingTap
from tgbot.chat.screens.game_screens import ChatGame, Games
from tgbot.chat.screens.parts import chosen, game_name, limit_rows, timer_rows
from tgbot.chat.screens.screen import Button, Screen
from tgbot.chat.screens.welcome import language_rows
from tgbot.narration.lobby import ticked, timer_line
from tgbot.narration.text import lines, paragraphs, rows_of
from tgbot.nights import schedule
from tgbot.support.i18n import Translator
from tgbot.tables.model.group import Group
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.person import Person
from tgbot.tables.model.quiet_hours import USUAL_HOURS


def group_settings(
    games: Games, group: Group, turn_seconds: float, tr: Translator, page: str = ""
) -> Screen:
    """`page` is a game's id or TIME_PAGE. Anything else is the first page."""
    if page in games:
        options = group.options_for(games[page].game, turn_seconds)
        text = _game_lines(games[page], options, tr, explained=True)
        keyboard = _game_rows(games[page], options, tr)
    elif page == TIME_PAGE:
        text, keyboard = _time_lines(group, turn_seconds, tr), _time_rows(group, turn_seconds, tr)
    else:
        return _first_page(games, group, turn_seconds, tr)
    back = _opener(tr("button-back"), "")
    return Screen(paragraphs(tr("settings-title"), text), [*keyboard, [back]])


def _first_page(games: Games, group: Group, turn_seconds: float, tr: Translator) -> Screen:
    summary = (
        _game_lines(each, group.options_for(each.game, turn_seconds), tr, explained=False)
        for each in games.values()
    )
    text = paragraphs(
        tr("settings-title"),
        lines(*summary),
        _time_lines(group, turn_seconds, tr),
        tr("settings-admins-only" if group.admins_only else "settings-everyone"),
    )
    admins = SettingTap(setting="admins", value=int(not group.admins_only))
    pages = [_opener(game_name(each, tr), id) for id, each in games.items()]
    keyboard = [
        *language_rows(group.locale, "settings"),
        [Button(ticked(tr("button-admins-only"), group.admins_only), admins.pack())],
        # Last, where a second tap on Back changes nothing.
        *rows_of(2, [*pages, _opener(tr("button-time"), TIME_PAGE)]),
    ]
    return Screen(text, keyboard)


def _opener(label: str, page: str) -> Button:
    return Button(label, SettingTap(setting="page", name=page).pack())


def _game_lines(each: ChatGame, options: TableOptions, tr: Translator, *, explained: bool) -> str:
    id, about = each.game.id, ".about" if explained else ""
    length = tr(f"{id}-length", length=options.length)
    return lines(
        tr("settings-game", game=game_name(each, tr), length=length),
        *(
            ticked(tr(f"{id}-switch-{name}{about}"), name in options.switches)
            for name in each.game.switches
        ),
    )


def _game_rows(each: ChatGame, options: TableOptions, tr: Translator) -> list[list[Button]]:
    id = each.game.id
    lengths = [
        Button(
            chosen(tr(f"{id}-length", length=length), length == options.length),
            SettingTap(setting="length", game=id, value=length).pack(),
        )
        for length in each.game.lengths
    ]
    rows = [lengths]
    for name in each.game.switches:
        on = name in options.switches
        tap = SettingTap(setting="switch", game=id, name=name, value=int(not on))
        rows.append([Button(ticked(tr(f"{id}-switch-{name}"), on), tap.pack())])
    return rows


def _time_lines(group: Group, turn_seconds: float, tr: Translator) -> str:
    return lines(
        timer_line(group.turn_seconds_or(turn_seconds), tr),
        tr("lobby-limit", minutes=group.minutes) if group.minutes else tr("settings-no-limit"),
    )


def _time_rows(group: Group, turn_seconds: float, tr: Translator) -> list[list[Button]]:
    timers = timer_rows(
        group.turn_seconds_or(turn_seconds),
        turn_seconds,
        tr,
        lambda name, n: SettingTap(setting="timer", name=name, value=n).pack(),
    )
    limits = limit_rows(group.minutes, tr, lambda n: SettingTap(setting="limit", value=n).pack())
    return timers + limits


def own_settings(person: Person, tr: Translator, page: str = "") -> Screen:
    if page == QUIET_PAGE:
        return _quiet_hours(person, tr)
    tap = SettingTap(setting="mute", value=int(not person.muted))
    auto = SettingTap(setting="auto", value=int(not person.auto_answer))
    keyboard = [
        *language_rows(person.locale, "settings"),
        [Button(tr("button-unmute" if person.muted else "button-mute"), tap.pack())],
        [Button(ticked(tr("button-auto-setting"), bool(person.auto_answer)), auto.pack())],
    ]
    if is_undecided := person.auto_answer is None:
        keyboard.append([Button(tr("button-auto-never"), SettingTap(setting="auto").pack())])
    keyboard.append([_opener(tr("button-quiet"), QUIET_PAGE)])
    state = tr("own-settings-muted" if person.muted else "own-settings-loud")
    about = ticked(tr("own-settings-auto"), bool(person.auto_answer))
    about = lines(about, tr("own-settings-auto-slow") if is_undecided else None)
    text = paragraphs(tr("own-settings-title"), state, about, _quiet_line(person, tr))
    return Screen(text, keyboard)


def _quiet_line(person: Person, tr: Translator) -> str:
    start, end = person.quiet_hours
    return tr("quiet-hours" if start != end else "quiet-hours.none", **_clocks(start, end))


def _clocks(start: int, end: int) -> dict[str, str]:
    return {"start": f"{start:02}:00", "end": f"{end:02}:00"}


def _quiet_hours(person: Person, tr: Translator) -> Screen:
    def button(key: str, start: int, end: int) -> Button:
        start, end = start % 24, end % 24
        return Button(tr(key, **_clocks(start, end)), QuietTap(start=start, end=end).pack())

    start, end = person.quiet_hours
    keyboard = [[button("button-quiet.usual", *USUAL_HOURS), _opener(tr("button-back"), "")]]
    if start != end:
        keyboard[:0] = [
            [button("button-quiet.start", start + step, end) for step in (-1, 1)],
            [button("button-quiet.end", start, end + step) for step in (-1, 1)],
            [button("button-quiet.none", 0, 0)],
        ]
    zone = tr("quiet-zone", zone=person.zone) if person.zone else tr("quiet-zone.none")
    return Screen(paragraphs(_quiet_line(person, tr), tr("quiet-about"), zone), keyboard)


def timezone(
    zone: str, now: float, tr: Translator, *, group_bot: str | None, keeps_night: bool
) -> Screen:
    """With `group_bot`, a group's."""
    time = f"{schedule.local(now, zone):%H:%M}"
    return Screen(
        lines(
            tr("timezone-group" if group_bot else "timezone-own", zone=zone, time=time),
            tr("timezone-night-stays") if keeps_night else None,
            tr("timezone-how", command=f"/timezone@{group_bot}" if group_bot else "/timezone"),
        )
    )
