import asyncio

import pytest

from tests.tgbot.harness import buttons, hand, lobby_button, refusal, ways_to_move
from tgbot.chat.screens.lobby import MENUS
from tgbot.playground import Fault
from tgbot.support.clock import HOUR, MINUTE


async def test_the_bot_greets_once_in_the_default_language(harness_with):
    harness = await harness_with(default_locale="uk")
    (olya,) = await harness.people(1)
    group = harness.telegram.add_group("Friends", admins=[olya])

    await harness.do(
        harness.telegram.open_link(olya, olya.chat.button("Add to a group").url, group)
    )
    (greeting,) = group.bot_messages
    assert "Привіт" in greeting.text

    await harness.tap(olya, greeting.button("English"))
    assert group.bot_messages == [greeting] and "Hi!" in greeting.text and greeting.button("Play")


async def test_a_newcomer_is_seated_by_one_tap_and_start(harness):
    (olya,) = await harness.people(1)
    taras = harness.telegram.add_user("Тарас", "en")
    group = await harness.group([olya, taras])
    lobby = await harness.lobby(group, [olya])

    link = (await harness.tap(taras, lobby_button(lobby, "join"))).url
    assert "Тарас, open the bot and press Start" in lobby.text
    assert (await harness.tap(olya, lobby_button(lobby, "start"))).text == refusal("not-all-ready")

    await harness.do(harness.telegram.open_link(taras, link))
    assert "press Start" not in lobby.text and "You have a seat" in taras.chat.last.text
    await harness.tap(taras, lobby_button(lobby, "start"))
    assert hand(olya) and hand(taras) and group.last is lobby


async def test_the_ready_can_play_without_someone_who_never_presses_start(harness):
    users = await harness.people(2)
    late = harness.telegram.add_user("Late", "en")
    lobby = await harness.lobby(await harness.group([*users, late]), [*users, late])

    await harness.choose(users[0], lobby, "Deal")
    assert "If you deal now, Late is left out." in lobby.text
    await harness.choose(users[0], lobby, "Deal without waiting")

    assert list((await harness.table(users[0])).people) == [user.id for user in users]
    assert not await harness.table(late) and not harness.calls(late.chat)


async def test_a_player_who_blocked_the_bot_unnoticed_is_not_dealt_in(harness):
    olya, taras = users = await harness.people(2)
    taras.blocked = True
    lobby = await harness.lobby(await harness.group(users), users)

    assert (await harness.tap(olya, lobby_button(lobby, "start"))).text == refusal("not-all-ready")


async def test_the_estimate_follows_the_length(harness):
    users = await harness.people(5)
    lobby = await harness.lobby(await harness.group(users), users, "prod")

    def minutes():
        return int(lobby.text.partition("About ")[2].split()[0])

    assert minutes() > 60
    await harness.choose(users[3], lobby, "Options", "to 1")
    assert minutes() < 30


async def test_deal_deals_a_short_game_at_once_and_so_does_go_a_long_one(harness):
    users = await harness.people(7)
    await harness.choose(
        users[0], await harness.lobby(await harness.group(users), users[:2]), "Deal"
    )
    group = await harness.group(users)
    await harness.lobby(group, users[2:], "prod")
    await harness.say(users[2], "/go", group)

    for table in (await harness.table(users[0]), await harness.table(users[2])):
        assert table.play and not table.options.minutes


@pytest.mark.parametrize(
    ("choice", "minutes", "switches"), [("Full game", 0, ()), ("Short game", 20, ("crunch",))]
)
@pytest.mark.parametrize("someone_is_late", [False, True])
async def test_deal_offers_a_long_game_and_a_short_one(
    harness, choice, minutes, switches, someone_is_late
):
    users = await harness.people(6)
    users.append(harness.telegram.add_user("Late", "en"))
    if not someone_is_late:
        await harness.say(users[-1], "/start")
    lobby = await harness.lobby(await harness.group(users), users, "prod")
    estimate = lobby.text.partition("About ")[2].splitlines()[0]

    await harness.choose(users[0], lobby, "Deal")
    assert lobby.button(f"Full game: ≈ {estimate}") and lobby.button("Short game: ≈ 20 min")
    assert not (await harness.table(users[0])).play
    await harness.choose(users[0], lobby, choice)

    table = await harness.table(users[0])
    assert table.play and len(table.seats) == 7 - someone_is_late
    assert (table.options.minutes, table.options.switches) == (minutes, switches)


@pytest.mark.parametrize("game", ["prod", "ducks"])
@pytest.mark.parametrize("menu", MENUS)
async def test_a_menu_that_is_open_at_the_deal_does_not_show_in_the_hand(harness, game, menu):
    olya, taras = users = await harness.people(2)
    await harness.invitation(users, game)
    lobby = olya.chat.last
    await harness.tap(olya, lobby_button(lobby, "menu", name=menu))

    async def let_taras_start(uow):
        (await uow.table(table_id)).first = 2

    table_id = (await harness.table(olya)).id
    await harness.service.core.transact(let_taras_start)
    await harness.say(olya, "/go")

    assert ways_to_move(taras) and hand(olya).button("History") and not hand(olya).button("Back")


async def test_only_the_seated_arrange_and_start(harness):
    olya, taras, outsider = users = await harness.people(3)
    group = await harness.group(users)
    lobby = await harness.lobby(group, [olya])

    for action in ("start", "first", "addbot", "leave", "menu", "length"):
        assert (await harness.tap(outsider, lobby_button(lobby, action))).text == refusal(
            "join-first"
        )
    assert (await harness.say(olya, "/go", group)).text == refusal("too-few-players", count=2)

    await harness.say(taras, "/join", group)
    await harness.tap(taras, lobby_button(lobby, "first"))
    await harness.say(olya, "/go", group)
    assert ways_to_move(taras) and not ways_to_move(olya)


async def test_a_table_seats_only_as_many_as_its_game(harness):
    users = await harness.people(2)
    group = await harness.group(users)
    lobby = await harness.lobby(group, users[:1], "prod")
    for _ in range(5):
        await harness.say(users[0], "/addbot", group)
    ducks = lobby_button(lobby, "game", name="ducks")

    assert (await harness.tap(users[0], ducks)).text == refusal("too-many-players", count=5)
    await harness.choose(users[0], lobby, "Players", "Remove")
    await harness.tap(users[0], ducks)
    assert lobby.text.count("🤖") == 4
    answer = await harness.tap(users[1], lobby_button(lobby, "join"))
    assert answer.text == refusal("table-full", count=5)


async def test_a_person_sits_at_three_tables_and_each_hand_names_its_group(harness):
    olya, taras = users = await harness.people(2)
    for title in ("One", "Two", "Three"):
        await harness.deal(await harness.group(users, title), users)

    hands = [message for message in olya.chat.bot_messages if buttons(message, "m", "u")]
    assert [message.text.splitlines()[0].split(" · ")[1] for message in hands] == [
        "One",
        "Two",
        "Three",
    ]
    fourth = await harness.group(users, "Four")
    assert (await harness.say(taras, "/play", fourth)).text == refusal("too-many-tables", count=3)


@pytest.mark.parametrize(
    ("words", "game", "length"),
    [("", "prod", 3), ("quick", "prod", 1), ("QUICK Ducks", "ducks", 2), ("качки", "ducks", 5)],
)
async def test_play_takes_a_game_and_quick(harness, words, game, length):
    users = await harness.people(1)
    await harness.say(users[0], f"/play {words}", await harness.group(users))

    table = await harness.table(users[0])
    assert (table.game, table.options.length) == (game, length)


async def test_an_unknown_game_names_the_known_ones(harness):
    users = await harness.people(1)
    reply = await harness.say(users[0], "/play <poker>", await harness.group(users))
    assert "prod | ducks" in reply.text and not await harness.table(users[0])


async def test_a_second_play_points_to_the_table(harness):
    group, users = await harness.game()
    table = group.last

    reply = await harness.say(users[1], "/play", group)

    assert reply.reply_to is table and "already on" in reply.text


async def test_old_play_buttons_cannot_flood_the_group(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    play = group.button("Play")

    await harness.tap(olya, play)
    assert (await harness.tap(olya, play)).text == refusal("lobby-open")
    await harness.tap(olya, lobby_button(group.last, "leave"))
    for _ in range(5):
        assert "button is off" in (await harness.tap(olya, play)).text
    assert len(group.bot_messages) == 2

    await harness.wait(5 * MINUTE)
    await harness.tap(olya, play)
    assert await harness.table(olya)


async def test_rematch_opens_an_ordinary_lobby_with_the_same_options(harness):
    olya, taras = users = await harness.people(2)
    group = await harness.group(users)
    lobby = await harness.lobby(group, users, "ducks quick")
    await harness.choose(olya, lobby, "Options", "Points for", "Time", "1 h")
    await harness.say(olya, "/go", group)
    trophy = await harness.play_out(group, users)

    await harness.tap(taras, trophy.button("Rematch"))

    table = await harness.table(taras)
    assert (table.game, table.play, list(table.people)) == ("ducks", None, [taras.id])
    assert tuple(dict(table.options).values())[:4] == (2, ("all_bank",), HOUR, 0)


async def test_a_join_that_races_with_the_start_ends_in_or_out(harness):
    *seated, late = users = await harness.people(3)
    group = await harness.group(users)
    lobby = await harness.lobby(group, seated)

    join, start = await asyncio.gather(
        harness.telegram.deliver(harness.telegram.tap(late, lobby_button(lobby, "join")).update),
        harness.telegram.deliver(
            harness.telegram.tap(seated[0], lobby_button(lobby, "start")).update
        ),
    )
    await harness.settle()

    match = await harness.match(seated[0])
    is_in = late.id in match.table.people
    assert not start.answer.text
    assert join.answer.text == ("You have a seat!" if is_in else refusal("started"))
    assert len(match.state.players) == 2 + is_in
    assert bool(await harness.table(late)) == bool(hand(late)) == is_in


@pytest.mark.parametrize(
    ("status", "hidden", "seated"),
    [
        ("member", False, True),
        ("left", False, False),
        ("kicked", False, False),
        ("left", True, False),
        ("member", True, False),
    ],
)
async def test_a_forwarded_link_seats_only_a_confirmed_member(harness, status, hidden, seated):
    olya, stranger = await harness.people(2)
    newcomer = harness.telegram.add_user("New")
    group = await harness.group([olya, newcomer])
    link = (
        await harness.tap(newcomer, lobby_button(await harness.lobby(group, [olya]), "join"))
    ).url
    group.statuses[stranger.id], group.hides_members = status, hidden

    await harness.do(harness.telegram.open_link(stranger, link))

    assert bool(await harness.table(stranger)) == seated
    assert seated or stranger.chat.last.text == refusal("join-in-group" if hidden else "outsider")


async def test_join_during_a_game_is_notify_and_can_be_cancelled(harness):
    olya, taras, ira = users = await harness.people(3)
    group = await harness.group(users)
    await harness.deal(group, [olya, taras])

    promise = await harness.say(ira, "/join", group)
    assert (await harness.uow().group(group.id)).subscribers == [ira.id]
    assert (await harness.tap(olya, promise.buttons[0])).text == refusal("not-watching")
    await harness.tap(ira, promise.buttons[0])
    assert not (await harness.uow().group(group.id)).subscribers


async def test_neither_an_old_button_nor_a_failed_check_seats_the_banned(harness):
    olya, banned = users = await harness.people(2)
    group = await harness.group(users)
    join = lobby_button(await harness.lobby(group, [olya]), "join")
    await harness.do(harness.telegram.ban(banned, group, group.admin))

    assert (await harness.tap(banned, join)).text == refusal("outsider")
    harness.telegram.faults.fail_next(Fault("5xx"), method="getChatMember")
    reply = await harness.say(banned, f"/start j_{(await harness.table(olya)).id}")
    assert reply.text == refusal("join-in-group") and not await harness.table(banned)


async def test_a_game_that_its_only_person_walks_out_of_rests_the_buttons_too(harness):
    (olya,) = users = await harness.people(1)
    group = await harness.group(users)
    await harness.tap(olya, group.button("Play"))
    for command in ("/addbot", "/go"):
        await harness.say(olya, command, group)
    await harness.tap(olya, (await harness.say(olya, "/leave")).button("Leave the game"))

    assert "button is off" in (await harness.tap(olya, group.button("Rematch"))).text


async def test_the_list_of_people_to_call_has_a_limit(harness, monkeypatch):
    monkeypatch.setattr("tgbot.tables.actions.opening.MOST_SUBSCRIBERS", 1)
    olya, taras = users = await harness.people(2)
    group = await harness.group(users)
    for _ in range(2):
        assert "Оля" in (await harness.say(olya, "/notify", group)).text
    reply = await harness.say(taras, "/notify", group)
    assert reply.text == refusal("too-many-watchers", count=1)


async def test_someone_who_never_pressed_start_is_not_called(harness):
    (olya,) = await harness.people(1)
    newcomer = harness.telegram.add_user("New", "en")
    group = await harness.group([olya, newcomer])
    await harness.say(newcomer, "/notify", group)
    await harness.lobby(group, [olya])
    assert not harness.calls(newcomer.chat)
