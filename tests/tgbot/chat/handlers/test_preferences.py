from tests.tgbot.harness import hand, refusal
from tgbot.support.clock import DAY


async def test_settings_are_the_defaults_of_the_next_lobby(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    settings = await harness.say(olya, "/settings", group)
    for label in ("2 rounds", "Points for", "1 day", "40 min"):
        await harness.tap(olya, settings.button(label))

    assert group.last is settings
    await harness.say(olya, "/play ducks", group)
    assert tuple(dict((await harness.table(olya)).options).values()) == (2, ("all_bank",), DAY, 40)


async def test_admins_can_reserve_settings_and_lobbies_and_rights_are_checked_at_each_tap(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    play, settings = group.button("Play"), await harness.say(olya, "/settings", group)
    no = refusal("admins-only")

    assert (await harness.tap(olya, settings.button("Admins only"))).text == no
    await harness.tap(group.admin, settings.button("Admins only"))
    for button in (settings.button("30 s"), settings.button("Українська"), play):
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
