import pytest

from engine.record import LEAVE
from tests.tgbot.harness import hand, lobby_button, refusal, trophies, ways_to_move
from tgbot.playground.wire import user_json
from tgbot.support.clock import DAY, MINUTE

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


async def by_command(harness, group, user):
    await harness.tap(user, (await harness.say(user, "/leave")).button("Leave the game"))


async def by_kick(harness, group, user):
    question = await harness.say(group.admin, "/kick", group)
    await harness.tap(group.admin, question.button(user.name))
    await harness.tap(group.admin, question.button("Yes"))


async def by_leaving_the_group(harness, group, user):
    await harness.do(harness.telegram.leave(user, group))


@pytest.mark.parametrize("way", [by_command, by_kick, by_leaving_the_group])
async def test_a_player_can_go_in_every_phase(harness, way):
    for phase, (moves, place) in PHASES.items():
        group, users = await harness.prod(f"{BUG} {BUG} code_review", "hotfix coffee", BUG, BUG)
        for code in moves:
            await harness.play(users[0], code)
        leaver = users.pop(place)

        await way(harness, group, leaver)

        assert (await harness.moves(users[0]))[-1] == (place, LEAVE), phase
        assert not hand(leaver) and not await harness.table(leaver), phase
        table = await harness.table(users[0])
        assert table.seat_numbered(table.host).user == users[0].id, phase
        await harness.move(next(user for user in users if ways_to_move(user)))


async def test_the_last_player_left_wins(harness):
    group, (_, taras) = await harness.game()
    await by_command(harness, group, taras)
    assert trophies(group)[0].text.startswith("🏆 Оля wins")
    assert not [m for m in group.bot_messages if m.button("My hand")]


async def test_a_seat_can_be_handed_to_the_computer_for_good(harness):
    group, (olya, taras) = await harness.game()
    table = group.last
    question = await harness.say(olya, "/leave", group)

    answer = await harness.tap(taras, question.button("computer"))
    assert answer.text == refusal("not-your-question")
    await harness.tap(olya, question.button("computer"))
    await harness.wait(harness.service.settings.computer_delay)

    assert "🤖 Оля" in table.text and ways_to_move(taras) and not hand(olya)


async def test_leaving_and_joining_again_gives_no_fresh_hand(harness):
    group, users = await harness.game(players=3)
    join = group.last.made_up_button(f"l:{(await harness.table(users[0])).id}:join::0")
    await by_command(harness, group, users[2])

    await harness.say(users[2], "/join", group)

    assert (await harness.tap(users[2], join)).text == refusal("started")
    assert not hand(users[2])


async def test_leave_in_private_asks_which_table(harness):
    olya, _ = users = await harness.people(2)
    for title in ("One", "Two"):
        await harness.deal(await harness.group(users, title), users)

    question = await harness.say(olya, "/leave")
    await harness.tap(olya, question.button("Two"))
    await harness.tap(olya, question.button("Leave the game"))

    assert (await harness.table(olya)).venue.title == "One"


async def test_a_game_closes_when_only_computers_are_left(harness):
    (olya,) = await harness.people(1)
    await harness.say(olya, "/play ducks")
    await by_command(harness, None, olya)
    assert not {key for key in await harness.keys() if key.startswith(("table", "moves", "due"))}


async def test_only_the_host_or_an_admin_stops_and_kicks_and_only_after_confirming(harness):
    group, (olya, taras) = await harness.game()
    assert (await harness.say(taras, "/stop", group)).text == refusal("host-or-idle")
    assert (await harness.say(taras, "/kick", group)).text == refusal("host-only")

    await harness.tap(olya, (await harness.say(olya, "/stop", group)).button("Never mind"))
    assert await harness.table(olya)

    question = await harness.say(group.admin, "/stop", group)
    group.statuses[group.admin.id] = "member"
    assert (await harness.tap(group.admin, question.button("Yes"))).text == refusal("host-or-idle")

    await harness.tap(olya, (await harness.say(olya, "/stop", group)).button("Yes"))
    assert not await harness.table(olya) and not trophies(group)
    assert "stopped" in taras.chat.last.text and not taras.chat.last.buttons


async def test_kick_in_reply_names_the_player(harness):
    group, (olya, taras) = await harness.game()
    said = harness.telegram.say(taras, "hello", group).message
    assert "Remove Тарас" in (await harness.say(olya, "/kick", group, reply_to=said)).text


async def test_the_host_passes_on_in_a_lobby(harness):
    olya, taras = users = await harness.people(2)
    lobby = await harness.lobby(await harness.group(users), users)
    await harness.tap(olya, lobby_button(lobby, "leave"))
    assert "Тарас 👑" in lobby.text and "Оля" not in lobby.text
    assert (await harness.table(taras)).seats[0].user == taras.id


@pytest.mark.parametrize(("turn_seconds", "idle"), [(60, 4 * MINUTE + 15 * MINUTE), (0, DAY)])
async def test_anyone_can_clear_an_idle_table(harness_with, turn_seconds, idle):
    harness = await harness_with(turn_seconds=turn_seconds)
    group, (olya, _) = await harness.game()
    passer_by = harness.telegram.add_user("Passer", "en")

    await harness.wait(idle - 1)
    assert (await harness.say(passer_by, "/stop", group)).text == refusal("host-or-idle")
    await harness.wait(5)
    await harness.tap(passer_by, (await harness.say(passer_by, "/stop", group)).button("Yes"))

    assert not await harness.table(olya)


async def test_an_admin_bot_learns_of_a_leaver_without_a_service_message(harness):
    group, (olya, taras, _) = await harness.game(players=3)
    member = {"user": user_json(taras)}
    change = harness.telegram.unmute_bot(group, olya).update["my_chat_member"] | {
        "old_chat_member": member | {"status": "member"},
        "new_chat_member": member | {"status": "left"},
    }

    await harness.telegram.deliver({"update_id": 1, "chat_member": change})

    assert not await harness.table(taras) and await harness.table(olya)


async def test_leaving_out_of_turn_is_shown_to_everyone(harness):
    group, (olya, _, ira) = await harness.game(players=3)
    await by_command(harness, group, ira)
    assert "Ірина leaves the game" in group.last.text and "Ірина leaves" in hand(olya).text


async def test_kick_in_a_topic_offers_every_player(harness):
    olya, _ = users = await harness.people(2)
    forum = await harness.group(users, forum=True)
    topic = harness.telegram.add_topic(forum)
    await harness.deal(forum, users, topic=topic)
    assert (await harness.say(olya, "/kick", forum, topic=topic)).button("Тарас")


async def test_an_admin_cannot_answer_a_question_that_a_player_asked(harness):
    group, (olya, _) = await harness.game()
    question = await harness.say(olya, "/stop", group)
    answer = await harness.tap(group.admin, question.button("Never mind"))
    assert answer.text == refusal("not-your-question")


async def test_an_idle_table_gives_nobody_the_right_to_kick(harness_with):
    harness = await harness_with(turn_seconds=0)
    group, (_, taras) = await harness.game()
    await harness.wait(2 * DAY)
    assert (await harness.say(taras, "/kick", group)).text == refusal("host-only")


async def test_a_table_leaves_none_of_the_chats_state_behind(harness):
    group, (olya, taras, ira) = await harness.game(players=3)
    await harness.say(olya, "/table", group)
    for user in (olya, taras, ira):
        await harness.say(user, "/hand")
    await harness.move(olya)
    table = await harness.table(olya)
    assert await harness.store.call("HLEN", f"{harness.store.prefix}shown:{table.id}") == 2 * 3

    for user in (ira, taras):
        await by_command(harness, group, user)

    kept = {key.partition(":")[0] for key in await harness.keys() if table.id in key}
    assert kept == {"record", "moves", "ending"}
