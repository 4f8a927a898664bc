import pytest

from engine.record import LEAVE
from tests.tgbot.club import hand, lobby_button, refusal, trophies, ways_to_move
from tgbot.clock import DAY, MINUTE
from tgbot.playground.wire import user_json

BUG = "infra_bug"
ATTACK = "attack.infra.1.x1"

# The first moves, each by seat 0, and the seat that then goes.
PHASES = {
    "own turn": ([], 0),
    "another's turn": ([], 2),
    "defending": (["attack.infra.1.x2"], 1),
    "own attack pending": (["attack.infra.1.x2"], 0),
    "in a window": ([ATTACK], 2),
    "target in a window": ([ATTACK], 1),
    "choosing": (["p.code_review.1"], 0),
    "being reviewed": (["p.code_review.1"], 1),
}


async def by_command(club, group, user):
    await club.tap(user, (await club.say(user, "/leave")).button("Leave the game"))


async def by_kick(club, group, user):
    question = await club.say(group.admin, "/kick", group)
    await club.tap(group.admin, question.button(user.name))
    await club.tap(group.admin, question.button("Yes"))


async def by_leaving_the_group(club, group, user):
    await club.do(club.telegram.leave(user, group))


@pytest.mark.parametrize("way", [by_command, by_kick, by_leaving_the_group])
async def test_a_player_can_go_in_every_phase(club, way):
    for phase, (moves, place) in PHASES.items():
        group, users = await club.prod(f"{BUG} {BUG} code_review", "hotfix coffee", BUG, BUG)
        for code in moves:
            await club.play(users[0], code)
        leaver = users.pop(place)

        await way(club, group, leaver)

        assert (await club.moves(users[0]))[-1] == (place, LEAVE), phase
        assert not hand(leaver) and not await club.table(leaver), phase
        table = await club.table(users[0])
        assert table.seat_numbered(table.host).user == users[0].id, phase
        await club.move(next(user for user in users if ways_to_move(user)))


async def test_the_last_player_left_wins(club):
    group, (_, taras) = await club.game()
    await by_command(club, group, taras)
    assert trophies(group)[0].text.startswith("🏆 Оля wins")
    assert not [m for m in group.bot_messages if m.button("My hand")]


async def test_a_seat_can_be_handed_to_the_computer_for_good(club):
    group, (olya, taras) = await club.game()
    table = group.last
    question = await club.say(olya, "/leave", group)

    answer = await club.tap(taras, question.button("computer"))
    assert answer.text == refusal("not-your-question")
    await club.tap(olya, question.button("computer"))
    await club.wait(club.service.settings.computer_delay)

    assert "🤖 Оля" in table.text and ways_to_move(taras) and not hand(olya)


async def test_leaving_and_joining_again_gives_no_fresh_hand(club):
    group, users = await club.game(players=3)
    join = group.last.made_up_button(f"l:{(await club.table(users[0])).id}:join::0")
    await by_command(club, group, users[2])

    await club.say(users[2], "/join", group)

    assert (await club.tap(users[2], join)).text == refusal("started")
    assert not hand(users[2])


async def test_leave_in_private_asks_which_table(club):
    olya, _ = users = await club.people(2)
    for title in ("One", "Two"):
        await club.deal(await club.group(users, title), users)

    question = await club.say(olya, "/leave")
    await club.tap(olya, question.button("Two"))
    await club.tap(olya, question.button("Leave the game"))

    assert (await club.table(olya)).title == "One"


async def test_a_game_closes_when_only_computers_are_left(club):
    (olya,) = await club.people(1)
    await club.say(olya, "/play ducks")
    await by_command(club, None, olya)
    assert not {key for key in await club.keys() if key.startswith(("table", "moves", "due"))}


async def test_only_the_host_or_an_admin_stops_and_kicks_and_only_after_confirming(club):
    group, (olya, taras) = await club.game()
    assert (await club.say(taras, "/stop", group)).text == refusal("host-or-idle")
    assert (await club.say(taras, "/kick", group)).text == refusal("host-only")

    await club.tap(olya, (await club.say(olya, "/stop", group)).button("Never mind"))
    assert await club.table(olya)

    question = await club.say(group.admin, "/stop", group)
    group.statuses[group.admin.id] = "member"
    assert (await club.tap(group.admin, question.button("Yes"))).text == refusal("host-or-idle")

    await club.tap(olya, (await club.say(olya, "/stop", group)).button("Yes"))
    assert not await club.table(olya) and not trophies(group)
    assert "stopped" in taras.chat.last.text and not taras.chat.last.buttons


async def test_kick_in_reply_names_the_player(club):
    group, (olya, taras) = await club.game()
    said = club.telegram.say(taras, "hello", group).message
    assert "Remove Тарас" in (await club.say(olya, "/kick", group, reply_to=said)).text


async def test_the_host_passes_on_in_a_lobby(club):
    olya, taras = users = await club.people(2)
    lobby = await club.lobby(await club.group(users), users)
    await club.tap(olya, lobby_button(lobby, "leave"))
    assert "Тарас 👑" in lobby.text and "Оля" not in lobby.text
    assert (await club.table(taras)).seats[0].user == taras.id


@pytest.mark.parametrize(("turn_seconds", "idle"), [(60, 4 * MINUTE + 15 * MINUTE), (0, DAY)])
async def test_anyone_can_clear_an_idle_table(club_with, turn_seconds, idle):
    club = await club_with(turn_seconds=turn_seconds)
    group, (olya, _) = await club.game()
    passer_by = club.telegram.add_user("Passer", "en")

    await club.wait(idle - 1)
    assert (await club.say(passer_by, "/stop", group)).text == refusal("host-or-idle")
    await club.wait(5)
    await club.tap(passer_by, (await club.say(passer_by, "/stop", group)).button("Yes"))

    assert not await club.table(olya)


async def test_an_admin_bot_learns_of_a_leaver_without_a_service_message(club):
    group, (olya, taras, _) = await club.game(players=3)
    member = {"user": user_json(taras)}
    change = club.telegram.unmute_bot(group, olya).update["my_chat_member"] | {
        "old_chat_member": member | {"status": "member"},
        "new_chat_member": member | {"status": "left"},
    }

    await club.telegram.deliver({"update_id": 1, "chat_member": change})

    assert not await club.table(taras) and await club.table(olya)


async def test_leaving_out_of_turn_is_shown_to_everyone(club):
    group, (olya, _, ira) = await club.game(players=3)
    await by_command(club, group, ira)
    assert "Ірина leaves the game" in group.last.text and "Ірина leaves" in hand(olya).text


async def test_kick_in_a_topic_offers_every_player(club):
    olya, _ = users = await club.people(2)
    forum = await club.group(users, forum=True)
    topic = club.telegram.add_topic(forum)
    await club.deal(forum, users, topic=topic)
    assert (await club.say(olya, "/kick", forum, topic=topic)).button("Тарас")
