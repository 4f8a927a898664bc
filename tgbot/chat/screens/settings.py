"""/settings, for a group and for one person."""

from tgbot.chat.screens.buttons import SettingTap
from tgbot.chat.screens.game_screens import Games
from tgbot.chat.screens.parts import chosen, game_name, limit_row, timer_rows
from tgbot.chat.screens.screen import Button, Screen
from tgbot.chat.screens.welcome import language_rows
from tgbot.narration.lobby import ticked, timer_line
from tgbot.narration.text import lines, paragraphs
from tgbot.support.i18n import Translator
from tgbot.tables.model.group import Group
from tgbot.tables.model.person import Person


def group_settings(games: Games, group: Group, turn_seconds: float, tr: Translator) -> Screen:
    keyboard = language_rows(group.locale, "settings")
    summary = []
    for id, each in games.items():
        options = group.options_for(each.game, turn_seconds)
        names = {n: tr(f"{id}-length", length=n) for n in each.game.lengths}
        summary.append(tr("settings-game", game=game_name(each, tr), length=names[options.length]))
        keyboard.append(
            [
                Button(
                    chosen(name, True)
                    if length == options.length
                    else f"{each.screens.emoji} {name}",
                    SettingTap(setting="length", game=id, value=length).pack(),
                )
                for length, name in names.items()
            ]
        )
        for name in each.game.switches:
            on = name in options.switches
            summary.append(ticked(tr(f"{id}-switch-{name}.about"), on))
            tap = SettingTap(setting="switch", game=id, name=name, value=int(not on))
            keyboard.append([Button(ticked(tr(f"{id}-switch-{name}"), on), tap.pack())])

    timer = group.turn_seconds_or(turn_seconds)
    keyboard += timer_rows(
        timer,
        turn_seconds,
        tr,
        lambda name, n: SettingTap(setting="timer", name=name, value=n).pack(),
    )
    keyboard.append(
        limit_row(group.minutes, tr, lambda n: SettingTap(setting="limit", value=n).pack())
    )
    tap = SettingTap(setting="admins", value=int(not group.admins_only))
    keyboard.append([Button(ticked(tr("button-admins-only"), group.admins_only), tap.pack())])
    text = paragraphs(
        tr("settings-title"),
        lines(*summary),
        lines(
            timer_line(timer, tr),
            tr("lobby-limit", minutes=group.minutes) if group.minutes else tr("settings-no-limit"),
        ),
        tr("settings-admins-only" if group.admins_only else "settings-everyone"),
    )
    return Screen(text, keyboard)


def own_settings(person: Person, tr: Translator) -> Screen:
    tap = SettingTap(setting="mute", value=int(not person.muted))
    auto = SettingTap(setting="auto", value=int(not person.auto_answer))
    keyboard = [
        *language_rows(person.locale, "settings"),
        [Button(tr("button-unmute" if person.muted else "button-mute"), tap.pack())],
        [Button(ticked(tr("button-auto-setting"), bool(person.auto_answer)), auto.pack())],
    ]
    state = tr("own-settings-muted" if person.muted else "own-settings-loud")
    about = ticked(tr("own-settings-auto"), bool(person.auto_answer))
    return Screen(paragraphs(tr("own-settings-title"), state, about), keyboard)
