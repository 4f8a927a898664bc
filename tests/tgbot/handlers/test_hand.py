import asyncio

from tests.engine.prod.position import Position
from tests.tgbot.club import buttons, hand, refusal, ways_to_move
from tgbot.tables.match import ATTENTIVE_SECONDS

BUG = "infra_bug"


async def window(club, *others):
    """Seat 0 has attacked seat 1, and the others may throw in."""
    group, users = await club.prod(BUG, "", *others)
    await club.wait(ATTENTIVE_SECONDS)
    await club.play(users[0], "attack.infra.1.x1")
    return group, users


async def test_a_stale_repeated_or_foreign_tap_changes_nothing_and_says_why(club):
    group, (olya, taras) = await club.prod("hotfix", "hotfix")
    outsider = club.telegram.add_user("Out", "en")
    skip = olya.chat.button("Skip")
    foreign = hand(taras).made_up_button(skip.data)

    assert (await club.tap(taras, foreign)).text == refusal("not-your-move")
    stolen = group.last.made_up_button(skip.data)
    assert (await club.tap(outsider, stolen)).text == refusal("not-seated")
    assert (await club.play(olya, "p.rm_rf")).text == refusal("illegal")
    first = await club.do(club.telegram.tap(olya, skip))
    assert (await club.telegram.deliver(first.update)).status == 200
    assert (await club.tap(olya, skip)).text == refusal("stale")

    assert await club.moves(olya) == [(0, "skip")]


async def test_the_answer_to_a_tap_rides_in_the_response(club):
    _, (olya, _) = await club.game()
    await club.move(olya)
    answers = [call for call in club.telegram.log.calls if call.method == "answerCallbackQuery"]
    assert answers and all(call.riding for call in answers)


async def test_an_open_menu_outlives_a_repaint(club):
    _, (olya, taras) = await club.prod("hotfix", "hotfix")
    await club.tap(taras, taras.chat.button("Discards"))
    await club.tap(olya, olya.chat.button("Discards"))

    await club.say(taras, "/hand")

    assert "Tools in the discard pile" in hand(taras).text
    await club.play(olya, "skip")
    assert taras.chat.button("Skip"), "being asked to move closes it"


async def test_a_pass_is_secret_and_leaves_the_others_buttons_good(club):
    group, (olya, taras, ira, max_) = await window(club, BUG, BUG)
    throw, before = max_.chat.button("Throw in"), len(club.calls())

    passed = ira.chat.button("Pass")
    await club.tap(ira, passed)

    assert {call.chat_id for call in club.calls()[before:]} == {ira.id}
    assert (await club.tap(ira, passed)).text == refusal("answered")
    assert not (await club.tap(max_, throw)).text
    assert taras.chat.button("Accept") and "throws in" in group.last.text
    assert not ways_to_move(olya)


async def test_of_two_racing_throw_ins_one_wins_and_the_other_keeps_the_card(club):
    _, users = await window(club, BUG, BUG)
    taps = [club.telegram.tap(user, user.chat.button("Throw in")) for user in users[2:]]

    results = await asyncio.gather(*(club.telegram.deliver(tap.update) for tap in taps))

    answers = [result.answer.text for result in results]
    assert sorted(answers) == ["", refusal("window-closed")]
    hands = (await club.match(users[0])).state.hands[2:]
    assert [len(cards) for cards in hands] == [int(bool(answer)) for answer in answers]


async def test_only_a_player_who_is_not_looking_gets_a_new_message(club):
    _, (olya, taras) = await club.prod("hotfix", "hotfix")
    old = hand(taras)
    await club.play(olya, "skip")
    assert hand(taras) is not old and not hand(taras).silent
    assert old not in taras.chat.messages

    own = hand(olya)
    await club.play(taras, "skip")
    assert hand(olya) is own and ways_to_move(olya)


async def test_a_window_notifies_only_those_who_hold_a_bug_and_have_not_muted_it(club):
    _, users = await club.prod(BUG, "", BUG, "hotfix", BUG)
    await club.say(users[4], "/settings")
    await club.tap(users[4], users[4].chat.button("Mute"))
    before = [hand(user) for user in users]

    await club.play(users[0], "attack.infra.1.x1")

    assert [hand(u) is not old for u, old in zip(users, before, strict=True)] == [0, 0, 1, 0, 0]
    assert all(user.chat.button("Pass") for user in users[2:])


async def test_hand_and_table_come_again_and_leave_one_live_keyboard(club):
    group, (olya, _) = await club.game()
    table = group.last

    await club.say(olya, "/hand")
    await club.tap(olya, table.button("My hand"))
    await club.say(olya, "/table", group)

    assert [m for m in olya.chat.bot_messages if buttons(m, "m", "u")] == [olya.chat.messages[-1]]
    assert group.messages[-1].text == table.text and table not in group.messages


async def test_a_round_begins_with_the_result_of_the_last(club):
    group, (olya, taras, ira) = await club.prod("friday_deploy", "", "", bugs=(0, 2, 2))
    first_table = group.last

    await club.play(olya, "p.friday_deploy")

    assert "Round 1 goes to Оля" in first_table.text and not first_table.buttons
    assert "Round 2" in group.last.text and group.last.silent
    assert all("Round 1 goes to Оля" in hand(user).text for user in (olya, taras, ira))
    await club.play(taras, "skip")
    assert "Round 1 goes to" not in hand(taras).text


async def test_a_player_who_is_out_keeps_watching(club):
    _, (olya, taras, ira) = await club.prod("friday_deploy", "", "", bugs=(0, 0, 2))
    await club.play(olya, "p.friday_deploy")
    await club.play(taras, "skip")
    assert "Тарас skips" in hand(ira).text and "You’re out" in hand(ira).text


async def test_each_kind_of_decision_is_explained_once_and_only_in_a_first_game(club):
    group, (olya, taras) = await club.prod("hotfix", "hotfix")
    assert "💡" in hand(olya).text
    await club.play(olya, "skip")
    await club.play(taras, "skip")
    assert "💡" not in hand(olya).text

    await club.do(club.telegram.leave(taras, group))
    await club.do(club.telegram.join(taras, group))
    await club.deal(group, [olya, taras], "prod")
    assert ways_to_move(olya) and "💡" not in hand(olya).text


async def test_a_hint_names_the_computers_move_in_solo_games_alone(club):
    _, (olya, _) = await club.game()
    assert not olya.chat.button("Hint")

    await club.say(olya, "/play prod")
    await club.rig(olya, Position("", "", "").state)
    answer = await club.tap(olya, olya.chat.button("Hint"))

    assert answer.alert and "Skip the turn" in answer.text
    assert not await club.moves(olya)
    assert (await club.say(olya, "/play ducks")).text == refusal("solo-running")


async def test_a_player_who_tapped_and_looked_away_is_notified_once(club_with):
    club = await club_with(turn_seconds=0)
    _, (olya, taras) = await club.prod("hotfix", "hotfix")
    await club.play(olya, "skip")
    await club.play(taras, "skip")
    silent = hand(olya)
    await club.wait(20)
    await club.tap(olya, olya.chat.button("Discards"))

    await club.wait(ATTENTIVE_SECONDS - 1)
    assert hand(olya) is silent
    await club.wait(1)
    notified = hand(olya)
    assert notified is not silent and not notified.silent
    await club.wait(10 * ATTENTIVE_SECONDS)
    assert hand(olya) is notified
