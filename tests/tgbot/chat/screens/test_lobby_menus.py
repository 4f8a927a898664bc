"""The lobby and /settings: few buttons at first, a way to every option, and all within a phone."""

from dataclasses import replace
from itertools import product

import pytest

from tests.tgbot.tabletop import Tabletop, fits, labels, plain
from tgbot.chat.screens.app_links import AppLinks
from tgbot.chat.screens.buttons import LobbyTap, SettingTap
from tgbot.chat.screens.lobby import lobby, waiting
from tgbot.chat.screens.screen import Button
from tgbot.chat.screens.settings import group_settings
from tgbot.games import GAMES
from tgbot.support.clock import DAY
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.tables.model.group import Group
from tgbot.tables.model.options import LIMIT_CHOICES, TURN_CHOICES
from tgbot.tables.model.venue import InvitationVenue

APP = AppLinks("https://example.org/app", is_main=True, games=GAMES)
GROUP, HOST, GUEST = "group", "host", "guest"


def context(game, seats, viewer=GROUP, locale="en", *, unready=0, **options):
    top = Tabletop(game, seats)
    table = top.table
    table.id, table.play, table.host, table.first = "x" * 12, None, *[table.seats[0].number] * 2
    table.options = table.options.model_copy(update=options)
    for at, seat in enumerate(table.seats):
        seat.ready = at < seats - unready
    if viewer == GROUP:
        top.edition = replace(top.edition, name="Наша офісна колода")
    else:
        table.venue = InvitationVenue()
    ctx = top.context({GROUP: None, HOST: 0, GUEST: 1}[viewer], locale)
    return replace(ctx, bot="StolykPlaygroundBot", app=APP, own_timer=45)


def keys(screen):
    return [button for row in screen.keyboard for button in row]


def taps(screen, kind=LobbyTap):
    return [kind.unpack(b.data) for b in keys(screen) if (b.data or "")[:1] == kind.__prefix__]


def walk(ctx):
    screens, menus = {}, [""]
    for menu in menus:
        if menu not in screens:
            screens[menu] = lobby(ctx, menu)
            menus += [tap.name for tap in taps(screens[menu]) if tap.action == "menu"]
    return screens


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("viewer", [GROUP, HOST, GUEST])
@pytest.mark.parametrize(("game", "seats"), [("prod", 8), ("prod", 3), ("ducks", 5)])
def test_a_lobby_has_seven_buttons_at_most_and_every_menu_fits(game, seats, viewer, locale):
    for unready, minutes, timer, switches in product(
        (0, 1, seats - 2, seats - 1), (0, 10), (0, 45, DAY), ((), GAMES[game].game.switches)
    ):
        options = {"minutes": minutes, "turn_seconds": timer, "switches": switches}
        screens = walk(context(game, seats, viewer, locale, unready=unready, **options))
        assert len(keys(screens[""])) <= 7
        for screen in screens.values():
            assert fits(screen), (plain(screen), labels(screen))


@pytest.mark.parametrize("viewer", [GROUP, HOST])
def test_the_menus_lead_to_every_option(viewer):
    ctx = context("prod", 8, viewer)
    ctx.table.seats[-1] = ctx.table.seats[-1]._replace(robot=1)
    found = {(t.action, t.name, t.value) for screen in walk(ctx).values() for t in taps(screen)}
    assert found >= {
        *(("game", id, 0) for id in GAMES),
        *(("length", "", length) for length in GAMES["prod"].game.lengths),
        *(("timer", "", seconds) for seconds in TURN_CHOICES),
        *(("limit", "", minutes) for minutes in LIMIT_CHOICES),
        *((action, "", 0) for action in ("addbot", "addeasy", "first", "start", "start-short")),
        ("timer", "own", 45),
        ("switch", "crunch", 1),
        ("dropbot", "", ctx.table.seats[-1].number),
        ("leave" if viewer == GROUP else "relink", "", 0),
    }


def test_no_menu_hides_join_or_puts_back_where_deal_will_be():
    first, *menus = walk(context("prod", 8)).values()
    assert labels(first)[-1] == ["▶️ Deal", "⚙️ Options"]
    assert [labels(menu)[-1] for menu in menus] == [["🙋 Join", "‹ Back"]] * 4


def test_the_short_game_names_all_that_it_changes():
    screen = lobby(context("prod", 8, turn_seconds=DAY), "deal")
    assert "The short game: a limit of 20 min, Crunch, 1 min per move." in plain(screen)


def test_a_group_gets_the_apps_link_and_a_private_chat_its_button():
    group = context("ducks", 2)
    link = f"https://t.me/{group.bot}?startapp={group.table.id}"
    assert link in [button.url for button in keys(lobby(group, ""))]
    no_main_app = replace(group, app=APP._replace(is_main=False))
    assert not any(button.url for button in keys(lobby(no_main_app, "")))

    host, guest = context("ducks", 2, HOST), context("ducks", 2, GUEST)
    for screen in (lobby(host, ""), lobby(guest, ""), waiting(guest)):
        [app] = [button for button in keys(screen) if button.style == "app"]
        assert app.url == f"{APP.url}?table={host.table.id}"


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("minutes", LIMIT_CHOICES)
def test_every_page_of_the_settings_fits(locale, minutes):
    group, tr = (
        Group(chat_id=-1, first_id=-1, locale=locale, minutes=minutes),
        translator_for(locale),
    )
    first = group_settings(GAMES, group, 45, tr)
    pages = [tap.name for tap in taps(first, SettingTap) if tap.setting == "page"]
    assert pages == [*GAMES, "time"]
    for page in ("", *pages):
        screen = group_settings(GAMES, group, 45, tr, page)
        with_close = screen._replace(keyboard=[*screen.keyboard, [Button(tr("button-close"))]])
        assert fits(with_close), (plain(screen), labels(screen))
