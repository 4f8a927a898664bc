"""/rules and other replies in a group."""

import pytest

from tests.tgbot.harness import hand, refusal
from tgbot.chat.delivery.sender import FLEETING_SECONDS
from tgbot.chat.handlers.double_tap import REPEAT_SECONDS
from tgbot.playground import Fault


@pytest.fixture
async def friends(harness):
    users = await harness.people(2)
    return await harness.group(users), *users


async def test_up_to_three_questions_wait_for_each_person(harness, friends):
    group, olya, taras = friends
    harness.telegram.faults.fail_next(Fault("429", retry_after=5), chat=group)
    for card in ("hotfix", "coffee", "hype", "audit"):
        await harness.say(olya, f"/rules {card}", group)
    await harness.say(taras, "/rules reorg", group)

    await harness.wait(5)

    names = [message.text.splitlines()[0][2:] for message in group.bot_messages[1:]]
    assert names == ["Hotfix", "Coffee", "Audit", "Reorg"]


async def test_pages_turn_only_for_whoever_asked_and_others_get_theirs_in_private(harness, friends):
    group, olya, taras = friends
    answer = await harness.say(olya, "/rules", group)
    front, newcomer = answer.text, harness.telegram.add_user("New", "en")

    assert "private" in (await harness.tap(taras, answer.button("Ducks"))).text
    link = (await harness.tap(newcomer, answer.button("Prod Down"))).url
    await harness.do(harness.telegram.open_link(newcomer, link))

    assert answer.text == front
    assert "Quack" in taras.chat.last.text and "Three Bugs" in newcomer.chat.last.text
    await harness.tap(olya, answer.button("Ducks"))
    assert "Quack" in answer.text and answer.button("Close")


@pytest.mark.parametrize("payload", ["p_", "p_prod", "p_prod_99999_x", "p____", "p_x_1_y"])
async def test_a_made_up_link_opens_some_page(harness, payload):
    (olya,) = await harness.people(1)
    assert (await harness.say(olya, f"/start {payload}")).buttons[0].data.startswith("r:")


async def test_close_is_for_whoever_asked_and_for_admins(harness, friends):
    group, olya, taras = friends
    for closer in (olya, group.admin):
        close = (await harness.say(olya, "/rules hotfix", group)).button("Close")
        assert (await harness.tap(taras, close)).text == refusal("not-your-question")
        await harness.tap(closer, close)
        assert len(group.bot_messages) == 1


async def test_a_made_up_close_deletes_nothing_else(harness, friends):
    group, olya, _ = friends
    await harness.tap(olya, group.last.made_up_button("x:0"))
    assert group.last.button("Play")


@pytest.mark.parametrize("command", ["/rules", "/rules hype", "/help", "/top", "/stats", "/go"])
async def test_replies_in_a_group_go_away_and_leave_no_key(harness, friends, command):
    group, olya, _ = friends
    greeting, private = group.last, await harness.say(olya, command)
    await harness.say(olya, command, group)

    await harness.wait(FLEETING_SECONDS - 1)
    assert len(group.bot_messages) == 2
    await harness.wait(1)

    assert group.bot_messages == [greeting] and private in olya.chat.bot_messages
    assert not {f"chat:{group.id}", "due:reminders"} & await harness.keys()


async def test_an_answer_stays_while_its_pages_are_turned(harness, friends):
    group, olya, _ = friends
    await harness.say(olya, "/rules hotfix", group)
    await harness.wait(FLEETING_SECONDS - 1)
    await harness.tap(olya, group.button("Contents"))  # a text takes the photo's place

    await harness.wait(FLEETING_SECONDS - 1)
    assert len(group.bot_messages) == 2
    await harness.wait(1)
    assert len(group.bot_messages) == 1


async def test_the_greeting_stays_when_its_language_is_changed(harness, friends):
    group, olya, _ = friends
    await harness.tap(olya, group.button("Українська"))
    await harness.wait(2 * FLEETING_SECONDS)
    assert group.button("Грати")


async def test_a_table_that_answers_have_pushed_far_up_comes_down_in_silence(harness):
    group, (olya, _) = await harness.prod("hotfix", "hotfix")
    table = group.last
    await harness.say(olya, "/rules hype", group)
    assert table in group.bot_messages

    await harness.say(olya, "/rules audit", group)

    assert group.last.button("My hand") and group.last.silent and table not in group.bot_messages


async def test_a_word_of_both_games_means_the_one_that_is_played(harness):
    group, (olya, _) = await harness.game("ducks")
    answer = await harness.say(olya, "/rules discard pile", group)
    assert {b.data.split(":")[2] for b in answer.buttons if b.data[0] == "q"} == {"ducks"}


@pytest.mark.parametrize("private", [True, False])
async def test_a_double_tap_on_a_suggestion_posts_its_picture_once(harness, friends, private):
    group, olya, _ = friends
    chat = olya.chat if private else group
    suggestion = (await harness.say(olya, "/rules hotfx", chat)).button("Hotfix")
    for _ in range(2):
        await harness.tap(olya, suggestion)
        await harness.wait(1)
    assert len([message for message in chat.bot_messages if message.photo]) == 1


async def test_a_double_tap_on_anothers_page_sends_it_once_and_a_later_tap_again(harness, friends):
    group, olya, taras = friends
    button = (await harness.say(olya, "/rules", group)).button("Ducks")
    before = len(taras.chat.bot_messages)
    for pause, pages in [(0, 1), (1, 1), (REPEAT_SECONDS, 2)]:
        await harness.wait(pause)
        await harness.tap(taras, button)
        assert len(taras.chat.bot_messages) - before == pages


async def test_private_rules_lead_back_to_the_hand_while_there_is_one(harness, friends):
    group, olya, taras = friends
    assert not (await harness.say(olya, "/rules hotfix")).button("My hand")
    await harness.deal(group, [olya, taras], "prod")
    assert not (await harness.say(olya, "/rules", group)).button("My hand")

    await harness.tap(olya, (await harness.say(olya, "/rules hotfix")).button("Contents"))
    await harness.tap(olya, olya.chat.last.button("My hand"))

    assert olya.chat.last is hand(olya) and hand(olya).button("Skip")


async def test_a_name_is_found_with_letters_of_the_other_alphabet(harness, friends):
    assert "Hotfix" in (await harness.say(friends[1], "/rules Xотфiкc")).text.splitlines()[0]
