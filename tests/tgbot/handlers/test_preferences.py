from tests.tgbot.club import hand, refusal
from tgbot.clock import DAY


async def test_settings_are_the_defaults_of_the_next_lobby(club):
    (olya,) = users = await club.people(1)
    group = await club.group(users)
    settings = await club.say(olya, "/settings", group)
    for label in ("2 rounds", "☐", "1 day"):
        await club.tap(olya, settings.button(label))

    assert group.last is settings
    await club.say(olya, "/play ducks", group)
    assert tuple(dict((await club.table(olya)).options).values()) == (2, ("all_bank",), DAY)


async def test_admins_can_reserve_settings_and_lobbies_and_rights_are_checked_at_each_tap(club):
    (olya,) = users = await club.people(1)
    group = await club.group(users)
    play, settings = group.button("Play"), await club.say(olya, "/settings", group)
    no = refusal("admins-only")

    assert (await club.tap(olya, settings.button("Admins only"))).text == no
    await club.tap(group.admin, settings.button("Admins only"))
    for button in (settings.button("30 s"), settings.button("Українська"), play):
        assert (await club.tap(olya, button)).text == no
    for command in ("/play", "/lang ru"):
        assert (await club.say(olya, command, group)).text == no

    group.statuses[olya.id] = "administrator"
    assert not (await club.tap(olya, settings.button("30 s"))).text
    group.statuses[olya.id] = "member"
    assert (await club.tap(olya, settings.button("1 min"))).text == no


async def test_private_chat_follows_telegram_outside_a_game(club_with):
    club = await club_with(default_locale="uk")
    for code, word in (("en-GB", "I’m"), ("ru", "группе"), ("de", "групі"), (None, "групі")):
        assert word in (await club.say(club.telegram.add_user("A", code), "/start")).text


async def test_a_hand_is_in_its_tables_language_until_its_player_picks_one(club):
    olya, taras = users = await club.people(2, "ru")
    group = await club.group(users)
    table = await club.deal(group, users)
    assert "Ducks" in hand(olya).text

    await club.say(olya, "/lang RU")
    await club.say(taras, "/lang uk", group)
    assert "Утки" in hand(olya).text and "Качки" in hand(taras).text and "Качки" in table.text

    await club.tap(olya, olya.chat.button("Автоматически"))
    assert "Качки" in hand(olya).text


async def test_an_unknown_language_names_the_known_ones(club):
    (olya,) = await club.people(1)
    assert "uk, ru, en" in (await club.say(olya, "/lang klingon")).text
