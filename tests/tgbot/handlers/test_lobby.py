import asyncio

import pytest

from tests.tgbot.club import buttons, hand, lobby_button, refusal, ways_to_move
from tgbot.clock import HOUR, MINUTE
from tgbot.playground import Fault


async def test_the_bot_greets_once_in_the_default_language(club_with):
    club = await club_with(default_locale="uk")
    (olya,) = await club.people(1)
    group = club.telegram.add_group("Friends", admins=[olya])

    await club.do(club.telegram.open_link(olya, olya.chat.button("Add to a group").url, group))
    (greeting,) = group.bot_messages
    assert "Привіт" in greeting.text

    await club.tap(olya, greeting.button("English"))
    assert group.bot_messages == [greeting] and "Hi!" in greeting.text and greeting.button("Play")


async def test_a_newcomer_is_seated_by_one_tap_and_start(club):
    (olya,) = await club.people(1)
    taras = club.telegram.add_user("Тарас", "en")
    group = await club.group([olya, taras])
    lobby = await club.lobby(group, [olya])

    link = (await club.tap(taras, lobby_button(lobby, "join"))).url
    assert "Тарас, open the bot and press Start" in lobby.text
    assert (await club.tap(olya, lobby_button(lobby, "start"))).text == refusal("not-all-ready")

    await club.do(club.telegram.open_link(taras, link))
    assert "press Start" not in lobby.text and "You have a seat" in taras.chat.last.text
    await club.tap(taras, lobby_button(lobby, "start"))
    assert hand(olya) and hand(taras) and group.last is lobby


async def test_the_ready_can_play_without_someone_who_never_presses_start(club):
    users = await club.people(2)
    late = club.telegram.add_user("Late", "en")
    lobby = await club.lobby(await club.group([*users, late]), [*users, late])

    await club.tap(users[0], lobby_button(lobby, "start-ready"))

    assert list((await club.table(users[0])).people) == [user.id for user in users]
    assert not await club.table(late) and not club.calls(late.chat)


async def test_a_player_who_blocked_the_bot_unnoticed_is_not_dealt_in(club):
    olya, taras = users = await club.people(2)
    taras.blocked = True
    lobby = await club.lobby(await club.group(users), users)

    assert (await club.tap(olya, lobby_button(lobby, "start"))).text == refusal("not-all-ready")


async def test_the_length_changes_in_one_tap_and_the_estimate_follows(club):
    users = await club.people(5)
    lobby = await club.lobby(await club.group(users), users, "prod")

    def minutes():
        return int(lobby.text.partition("About ")[2].split()[0])

    assert minutes() > 60
    await club.tap(users[3], lobby_button(lobby, "length", value=1))
    assert minutes() < 30


async def test_only_the_seated_arrange_and_start(club):
    olya, taras, outsider = users = await club.people(3)
    group = await club.group(users)
    lobby = await club.lobby(group, [olya])

    for action in ("start", "first", "addbot", "leave", "options", "game"):
        assert (await club.tap(outsider, lobby_button(lobby, action))).text == refusal("join-first")
    assert (await club.say(olya, "/go", group)).text == refusal("too-few-players", count=2)

    await club.say(taras, "/join", group)
    await club.tap(taras, lobby_button(lobby, "first"))
    await club.say(olya, "/go", group)
    assert ways_to_move(taras) and not ways_to_move(olya)


async def test_a_table_seats_only_as_many_as_its_game(club):
    users = await club.people(2)
    group = await club.group(users)
    lobby = await club.lobby(group, users[:1], "prod")
    for _ in range(5):
        await club.say(users[0], "/addbot", group)
    ducks = lobby_button(lobby, "game", name="ducks")

    assert (await club.tap(users[0], ducks)).text == refusal("too-many-players", count=5)
    await club.tap(users[0], lobby_button(lobby, "dropbot"))
    await club.tap(users[0], ducks)
    assert lobby.text.count("🤖") == 4
    answer = await club.tap(users[1], lobby_button(lobby, "join"))
    assert answer.text == refusal("table-full", count=5)


async def test_a_person_sits_at_three_tables_and_each_hand_names_its_group(club):
    olya, taras = users = await club.people(2)
    for title in ("One", "Two", "Three"):
        await club.deal(await club.group(users, title), users)

    hands = [message for message in olya.chat.bot_messages if buttons(message, "m", "u")]
    assert [message.text.splitlines()[0].split(" · ")[1] for message in hands] == [
        "One",
        "Two",
        "Three",
    ]
    fourth = await club.group(users, "Four")
    assert (await club.say(taras, "/play", fourth)).text == refusal("too-many-tables", count=3)


@pytest.mark.parametrize(
    ("words", "game", "length"),
    [("", "prod", 3), ("quick", "prod", 1), ("QUICK Ducks", "ducks", 2), ("качки", "ducks", 5)],
)
async def test_play_takes_a_game_and_quick(club, words, game, length):
    users = await club.people(1)
    await club.say(users[0], f"/play {words}", await club.group(users))

    table = await club.table(users[0])
    assert (table.game, table.options.length) == (game, length)


async def test_an_unknown_game_names_the_known_ones(club):
    users = await club.people(1)
    reply = await club.say(users[0], "/play <poker>", await club.group(users))
    assert "prod | ducks" in reply.text and not await club.table(users[0])


async def test_a_second_play_points_to_the_table(club):
    group, users = await club.game()
    table = group.last

    reply = await club.say(users[1], "/play", group)

    assert reply.reply_to is table and "already on" in reply.text


async def test_old_play_buttons_cannot_flood_the_group(club):
    (olya,) = users = await club.people(1)
    group = await club.group(users)
    play = group.button("Play")

    await club.tap(olya, play)
    assert (await club.tap(olya, play)).text == refusal("lobby-open")
    await club.tap(olya, lobby_button(group.last, "leave"))
    for _ in range(5):
        assert "rests" in (await club.tap(olya, play)).text
    assert len(group.bot_messages) == 2

    await club.wait(5 * MINUTE)
    await club.tap(olya, play)
    assert await club.table(olya)


async def test_rematch_opens_an_ordinary_lobby_with_the_same_options(club):
    olya, taras = users = await club.people(2)
    group = await club.group(users)
    lobby = await club.lobby(group, users, "ducks quick")
    await club.tap(olya, lobby_button(lobby, "options"))
    await club.tap(olya, lobby_button(lobby, "switch"))
    await club.tap(olya, lobby_button(lobby, "timer", value=HOUR))
    await club.tap(olya, lobby_button(lobby, "start"))
    trophy = await club.play_out(group, users)

    await club.tap(taras, trophy.button("Rematch"))

    table = await club.table(taras)
    assert (table.game, table.play, list(table.people)) == ("ducks", None, [taras.id])
    assert tuple(dict(table.options).values()) == (2, ("all_bank",), HOUR)


async def test_a_join_that_races_with_the_start_ends_in_or_out(club):
    *seated, late = users = await club.people(3)
    group = await club.group(users)
    lobby = await club.lobby(group, seated)

    join, start = await asyncio.gather(
        club.telegram.deliver(club.telegram.tap(late, lobby_button(lobby, "join")).update),
        club.telegram.deliver(club.telegram.tap(seated[0], lobby_button(lobby, "start")).update),
    )
    await club.settle()

    match = await club.match(seated[0])
    is_in = late.id in match.table.people
    assert not start.answer.text
    assert join.answer.text == ("You have a seat!" if is_in else refusal("started"))
    assert len(match.state.players) == 2 + is_in
    assert bool(await club.table(late)) == bool(hand(late)) == is_in


@pytest.mark.parametrize(
    ("status", "hidden", "seated"),
    [
        ("member", False, True),
        ("left", False, False),
        ("kicked", False, False),
        ("left", True, True),
    ],
)
async def test_a_forwarded_link_does_not_seat_a_known_outsider(club, status, hidden, seated):
    olya, stranger = await club.people(2)
    newcomer = club.telegram.add_user("New")
    group = await club.group([olya, newcomer])
    link = (await club.tap(newcomer, lobby_button(await club.lobby(group, [olya]), "join"))).url
    group.statuses[stranger.id], group.hides_members = status, hidden

    await club.do(club.telegram.open_link(stranger, link))

    assert bool(await club.table(stranger)) == seated
    assert seated or stranger.chat.last.text == refusal("outsider")


async def test_notify_calls_a_person_to_each_lobby_until_a_game_starts(club):
    olya, taras, ira = users = await club.people(3)
    group = await club.group(users)
    await club.say(ira, "/notify", group)

    await club.lobby(group, [olya])
    assert "Friends" in ira.chat.last.text
    await club.say(olya, "/leave", group)
    await club.lobby(group, [olya, taras])
    await club.tap(ira, ira.chat.button("Join"))
    await club.say(olya, "/go", group)

    assert hand(ira) and not (await club.desk().group(group.id)).watchers


async def test_join_during_a_game_is_notify_and_can_be_cancelled(club):
    olya, taras, ira = users = await club.people(3)
    group = await club.group(users)
    await club.deal(group, [olya, taras])

    promise = await club.say(ira, "/join", group)
    assert (await club.desk().group(group.id)).watchers == [ira.id]
    assert (await club.tap(olya, promise.buttons[0])).text == refusal("not-watching")
    await club.tap(ira, promise.buttons[0])
    assert not (await club.desk().group(group.id)).watchers


async def test_neither_an_old_button_nor_a_failed_check_seats_the_banned(club):
    olya, banned = users = await club.people(2)
    group = await club.group(users)
    join = lobby_button(await club.lobby(group, [olya]), "join")
    await club.do(club.telegram.ban(banned, group, group.admin))

    assert (await club.tap(banned, join)).text == refusal("outsider")
    club.telegram.faults.fail_next(Fault("5xx"), method="getChatMember")
    reply = await club.say(banned, f"/start j_{(await club.table(olya)).id}")
    assert reply.text == refusal("rights-unknown") and not await club.table(banned)


async def test_a_game_that_its_only_person_walks_out_of_rests_the_buttons_too(club):
    (olya,) = users = await club.people(1)
    group = await club.group(users)
    await club.tap(olya, group.button("Play"))
    for command in ("/addbot", "/go"):
        await club.say(olya, command, group)
    await club.tap(olya, (await club.say(olya, "/leave")).button("Leave the game"))

    assert "rests" in (await club.tap(olya, group.button("Rematch"))).text
