import asyncio

from tests.engine.ducks.positions import position
from tests.engine.prod.position import Position
from tests.tgbot.harness import buttons, hand, refusal, ways_to_move
from tgbot.chat.delivery.resend import ATTENTIVE_SECONDS
from tgbot.tables.actions import moves
from tgbot.tables.model.actor import Actor

BUG = "infra_bug"


async def window(harness, *others):
    """Seat 0 has attacked seat 1, and the others may throw in."""
    group, users = await harness.prod(BUG, "", *others)
    await harness.wait(ATTENTIVE_SECONDS)
    await harness.play(users[0], "attack.infra.1.x1")
    return group, users


async def test_a_stale_repeated_or_foreign_tap_changes_nothing_and_says_why(harness):
    group, (olya, taras) = await harness.prod("hotfix", "hotfix")
    outsider = harness.telegram.add_user("Out", "en")
    skip = olya.chat.button("Skip")
    foreign = hand(taras).made_up_button(skip.data)

    assert (await harness.tap(taras, foreign)).text == refusal("not-your-move")
    stolen = group.last.made_up_button(skip.data)
    assert (await harness.tap(outsider, stolen)).text == refusal("not-seated")
    assert (await harness.play(olya, "p.rm_rf")).text == refusal("illegal")
    first = await harness.do(harness.telegram.tap(olya, skip))
    assert (await harness.telegram.deliver(first.update)).status == 200
    assert (await harness.tap(olya, skip)).text == refusal("stale")

    assert await harness.moves(olya) == [(0, "skip")]


async def test_the_answer_to_a_tap_rides_in_the_response(harness):
    _, (olya, _) = await harness.game()
    await harness.move(olya)
    answers = [call for call in harness.telegram.log.calls if call.method == "answerCallbackQuery"]
    assert answers and all(call.riding for call in answers)


async def test_an_open_menu_outlives_a_repaint(harness):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await harness.tap(taras, taras.chat.button("Table"))
    await harness.tap(olya, olya.chat.button("Table"))

    await harness.say(taras, "/hand")

    assert "Tools in the discard pile" in hand(taras).text
    await harness.play(olya, "skip")
    assert taras.chat.button("Skip"), "being asked to move closes it"


async def test_a_pass_is_secret_and_leaves_the_others_buttons_good(harness):
    group, (olya, taras, ira, max_) = await window(harness, BUG, BUG)
    throw, before = max_.chat.button("🔥"), len(harness.calls())

    passed = ira.chat.button("Pass")
    await harness.tap(ira, passed)

    assert {call.chat_id for call in harness.calls()[before:]} == {ira.id}
    assert (await harness.tap(ira, passed)).text == refusal("answered")
    assert not (await harness.tap(max_, throw)).text
    assert taras.chat.button("Accept") and "throws in" in group.last.text
    assert not ways_to_move(olya)


async def test_of_two_racing_throw_ins_one_wins_and_the_other_keeps_the_card(harness):
    _, users = await window(harness, BUG, BUG)
    taps = [harness.telegram.tap(user, user.chat.button("🔥")) for user in users[2:]]

    results = await asyncio.gather(*(harness.telegram.deliver(tap.update) for tap in taps))

    answers = [result.answer.text for result in results]
    assert sorted(answers) == ["", refusal("window-closed")]
    hands = (await harness.match(users[0])).state.hands[2:]
    assert [len(cards) for cards in hands] == [int(bool(answer)) for answer in answers]


async def test_only_a_player_who_is_not_looking_gets_a_new_message(harness):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    old = hand(taras)
    await harness.play(olya, "skip")
    assert hand(taras) is not old and not hand(taras).silent
    assert old not in taras.chat.messages

    own = hand(olya)
    await harness.play(taras, "skip")
    assert hand(olya) is own and ways_to_move(olya)


async def test_a_window_notifies_only_those_who_hold_a_bug_and_have_not_muted_it(harness):
    _, users = await harness.prod(BUG, "", BUG, "hotfix", BUG)
    await harness.say(users[4], "/settings")
    await harness.tap(users[4], users[4].chat.button("Mute"))
    before = [hand(user) for user in users]

    await harness.play(users[0], "attack.infra.1.x1")

    assert [hand(u) is not old for u, old in zip(users, before, strict=True)] == [0, 0, 1, 0, 0]
    assert all(user.chat.button("Pass") for user in users[2:])


async def test_hand_and_table_come_again_and_leave_one_live_keyboard(harness):
    group, (olya, _) = await harness.game()
    table = group.last

    await harness.say(olya, "/hand")
    await harness.tap(olya, table.button("My hand"))
    await harness.say(olya, "/table", group)

    assert [m for m in olya.chat.bot_messages if buttons(m, "m", "u")] == [olya.chat.messages[-1]]
    assert group.messages[-1].text == table.text and table not in group.messages


async def test_a_round_begins_with_the_result_of_the_last(harness):
    group, (olya, taras, ira) = await harness.prod("friday_deploy", "", "", bugs=(0, 2, 2))
    first_table = group.last

    await harness.play(olya, "p.friday_deploy")

    assert "Оля wins round 1" in first_table.text and not first_table.buttons
    assert "Round 2" in group.last.text and group.last.silent
    assert all("Оля wins round 1" in hand(user).text for user in (taras, ira))
    assert "You win round 1" in hand(olya).text
    await harness.play(taras, "skip")
    assert "wins round 1" not in hand(taras).text


async def test_a_player_who_is_out_keeps_watching(harness):
    _, (olya, taras, ira) = await harness.prod("friday_deploy", "", "", bugs=(0, 0, 2))
    await harness.play(olya, "p.friday_deploy")
    await harness.play(taras, "skip")
    assert "Тарас skips" in hand(ira).text and "You’re out" in hand(ira).text


async def test_each_kind_of_decision_is_explained_once_and_only_in_a_first_game(harness):
    group, (olya, taras) = await harness.prod("hotfix", "hotfix")
    assert "💡" in hand(olya).text
    await harness.play(olya, "skip")
    await harness.play(taras, "skip")
    assert "💡" not in hand(olya).text

    await harness.do(harness.telegram.leave(taras, group))
    await harness.do(harness.telegram.join(taras, group))
    await harness.deal(group, [olya, taras], "prod")
    assert ways_to_move(olya) and "💡" not in hand(olya).text


async def test_a_hint_names_the_computers_move_in_solo_games_alone(harness):
    _, (olya, _) = await harness.game()
    assert not olya.chat.button("Hint")

    await harness.say(olya, "/play prod")
    await harness.set_position(olya, Position("", "", "").state)
    answer = await harness.tap(olya, olya.chat.button("Hint"))

    assert answer.alert and answer.text.endswith(
        "“⏭ Skip”\nYou have nothing that can be played now."
    )
    assert not await harness.moves(olya)
    assert (await harness.say(olya, "/play ducks")).text == refusal("solo-running")


async def test_a_player_who_tapped_and_looked_away_is_notified_once(harness_with):
    harness = await harness_with(turn_seconds=0)
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await harness.play(olya, "skip")
    await harness.play(taras, "skip")
    silent = hand(olya)
    await harness.wait(20)
    await harness.tap(olya, olya.chat.button("Table"))

    await harness.wait(ATTENTIVE_SECONDS - 1)
    assert hand(olya) is silent
    await harness.wait(1)
    notified = hand(olya)
    assert notified is not silent and not notified.silent
    await harness.wait(10 * ATTENTIVE_SECONDS)
    assert hand(olya) is notified


async def test_a_menu_leaves_the_table_alone_and_cannot_make_a_move_lose_its_race(harness):
    _, (olya, taras) = await harness.prod("hotfix coffee", "hotfix")
    table, attempts = await harness.table(olya), []
    await harness.tap(olya, olya.chat.button("Coffee"))
    assert await harness.table(olya) == table

    async def move(uow):
        attempts.append(await uow.table(table.id))
        await moves.make_move(uow, Actor(olya.id), attempts[-1], table.play.decision, "skip")
        await harness.tap(taras, taras.chat.button("Table"))

    await harness.service.core.transact(move)

    assert len(attempts) == 1 and await harness.moves(olya) == [(0, "skip")]


async def test_a_look_stays_open_through_others_moves_and_closes_with_ones_own(harness):
    _, (olya, _, ira) = await harness.prod("hotfix", "hotfix", "hotfix")
    for user in (olya, ira):
        await harness.tap(user, user.chat.button("Table"))

    await harness.play(olya, "skip")

    assert ["Tools in the discard pile" in hand(user).text for user in (olya, ira)] == [False, True]


async def test_a_hint_names_the_very_buttons_from_the_open_menu_and_the_neighbour(harness):
    (olya,) = await harness.people(1)
    await harness.say(olya, "/play ducks")
    await harness.set_position(olya, position("r8 y8 b3 r6", "b7 b6 | b0", "y7 y6 | r7"))

    async def hint():
        return (await harness.tap(olya, olya.chat.button("Hint"))).text.splitlines()[1]

    assert await hint() == "“🔴8 ⭐8” → “🔴8 on top” → “Take 🔷0 · 🤖 Byte”"
    await harness.tap(olya, olya.chat.button("🔷3"))
    assert (await hint()).startswith("“‹ Back” → “🔴8 ⭐8”")
