import pytest

from tests.tgbot.harness import hand, lobby_button, refusal
from tgbot.support.clock import DAY


async def test_settings_are_the_defaults_of_the_next_lobby(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    settings = await harness.say(olya, "/settings", group)
    await harness.choose(olya, settings, "Ducks", "2 rounds", "Points for", "Back")
    await harness.choose(olya, settings, "Time", "1 day", "40 min")

    assert group.last is settings
    await harness.say(olya, "/play ducks", group)
    assert tuple(dict((await harness.table(olya)).options).values())[:4] == (
        2,
        ("all_bank",),
        DAY,
        40,
    )


async def test_admins_can_reserve_settings_and_lobbies_and_rights_are_checked_at_each_tap(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    play, settings = group.button("Play"), await harness.say(olya, "/settings", group)
    no = refusal("admins-only")

    assert (await harness.tap(olya, settings.button("Admins only"))).text == no
    await harness.tap(group.admin, settings.button("Admins only"))
    buttons = [play, settings.button("Українська"), settings.button("Time")]
    await harness.choose(group.admin, settings, "Time")
    for button in (*buttons, settings.button("30 s")):
        assert (await harness.tap(olya, button)).text == no
    for command in ("/play", "/lang ru"):
        assert (await harness.say(olya, command, group)).text == no

    group.statuses[olya.id] = "administrator"
    assert not (await harness.tap(olya, settings.button("30 s"))).text
    group.statuses[olya.id] = "member"
    assert (await harness.tap(olya, settings.button("1 min"))).text == no


async def test_private_chat_follows_telegram_outside_a_game(harness_with):
    harness = await harness_with(default_locale="uk")
    for code, word in (("en-GB", "I’m"), ("ru", "группе"), ("xx", "групі"), (None, "групі")):
        assert word in (await harness.say(harness.telegram.add_user("A", code), "/start")).text


async def test_a_hand_is_in_its_tables_language_until_its_player_picks_one(harness):
    olya, taras = users = await harness.people(2, "ru")
    group = await harness.group(users)
    table = await harness.deal(group, users)
    assert "Ducks" in hand(olya).text

    await harness.say(olya, "/lang RU")
    await harness.say(taras, "/lang uk", group)
    assert "Утки" in hand(olya).text and "Качки" in hand(taras).text and "Качки" in table.text

    await harness.tap(olya, olya.chat.button("Автоматически"))
    assert "Качки" in hand(olya).text


async def test_an_unknown_language_names_the_known_ones(harness):
    (olya,) = await harness.people(1)
    assert "uk, ru, en" in (await harness.say(olya, "/lang klingon")).text


async def test_a_setting_reaches_an_open_lobby_and_leaves_its_other_terms_alone(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    await harness.lobby(group, users, "ducks quick")
    settings = await harness.say(group.admin, "/settings", group)

    for path in (("Ducks", "Points for"), ("Time", "1 day", "40 min"), ("Prod Down", "Crunch")):
        await harness.choose(group.admin, settings, *path, "Back")

    assert tuple(dict((await harness.table(olya)).options).values())[:4] == (
        2,
        ("all_bank",),
        DAY,
        40,
    )
    assert "Per move: 1 day" in group.find("Оля").text


async def test_but_not_a_game_that_is_dealt(harness):
    group, (olya, _) = await harness.game()
    await harness.choose(olya, await harness.say(olya, "/settings", group), "Time", "1 day")
    assert (await harness.table(olya)).options.turn_seconds == 60


async def test_an_admin_needs_no_seat_to_correct_a_lobby_but_a_member_does(harness):
    olya, taras = users = await harness.people(2)
    group = await harness.group(users)
    lobby = await harness.lobby(group, [olya])
    options = lobby.button("Options")
    assert (await harness.tap(taras, options)).text == refusal("join-first")

    await harness.choose(group.admin, lobby, "Options", "Time")
    assert (await harness.tap(taras, lobby.button("5 min"))).text == refusal("join-first")
    await harness.tap(group.admin, lobby_button(lobby, "timer", value=30))

    assert (await harness.table(olya)).options.turn_seconds == 30


@pytest.mark.parametrize("command", ["/settings", "/play"])
async def test_the_operators_own_timer_has_a_button(harness_with, command):
    harness = await harness_with(turn_seconds=45)
    (olya,) = users = await harness.people(1)
    screen = await harness.say(olya, command, await harness.group(users))
    if command == "/play":
        await harness.choose(olya, screen, "Options")
    await harness.choose(olya, screen, "Time")
    assert screen.button("✓ 45 s")

    await harness.tap(olya, screen.button("30 s"))
    assert not screen.button("✓ 45 s")
    await harness.tap(olya, screen.button("45 s"))

    assert screen.button("✓ 45 s")


async def test_the_greeting_ticks_no_language_since_it_outlives_a_change(harness):
    group = await harness.group(await harness.people(1))
    assert group.button("English") and not group.button("✓")


@pytest.mark.parametrize("command", ["/settings", "/lang"])
async def test_a_member_cannot_close_what_is_reserved_for_admins(harness, command):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    await harness.tap(group.admin, (await harness.say(olya, "/settings", group)).button("Admins"))
    screen = await harness.say(group.admin, command, group)

    assert (await harness.tap(olya, screen.button("Close"))).text == refusal("not-your-question")
    await harness.tap(group.admin, screen.button("Close"))

    assert screen not in group.bot_messages


async def test_a_lobby_explains_an_estimate_that_is_over_its_limit(harness):
    users = await harness.people(7)
    group = await harness.group(users)
    lobby = await harness.lobby(group, users[:2], "prod 5m")
    assert "played out" not in lobby.text

    for user in users[2:]:
        await harness.tap(user, lobby_button(lobby, "join"))

    assert "A round is always played out, even past the limit" in lobby.text
