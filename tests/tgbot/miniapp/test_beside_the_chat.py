"""The chat's ways into the app, and its silence while the app is open."""

from tests.tgbot.harness import hand, refusal, ways_to_move
from tgbot.chat.delivery.job import ChatJob
from tgbot.miniapp.watch import WATCH_SECONDS
from tgbot.service.registration import publish_menu_button

BUG = "infra_bug"


def app_buttons(message):
    return [button.app for button in message.buttons if button.app]


async def test_every_screen_of_a_hand_opens_its_table(harness):
    group, (olya, taras) = await harness.prod(f"{BUG} coffee", "")
    url = f"{harness.service.settings.app_url}?table={(await harness.table(olya)).id}"
    assert app_buttons(hand(olya)) == app_buttons(hand(taras)) == [url]
    for label in ("History", "Back", "Coffee"):
        await harness.tap(olya, hand(olya).button(label))
        assert app_buttons(hand(olya)) == [url]
    assert "startapp" not in str(group.last.markup)


async def test_with_a_main_app_the_groups_table_links_to_it(harness_with):
    harness = await harness_with(app=True, main_app=True)
    group, (olya, _) = await harness.game()
    link = f"https://t.me/{harness.telegram.username}?startapp={(await harness.table(olya)).id}"
    assert group.last.button("In the app").url == link


async def test_with_no_app_there_is_no_trace_of_one(harness_with, http):
    harness = await harness_with(main_app=True)
    group, (olya, _) = await harness.game()
    assert app_buttons(hand(olya)) == [] and not group.button("app") and not group.button("Watch")
    async with http.get(f"http://127.0.0.1:{harness.service.settings.port}/app") as response:
        assert response.status == 404


async def test_the_menu_button_comes_and_goes_but_an_owners_own_stays(harness):
    bot, settings, profile = harness.service.bot, harness.service.settings, harness.telegram.profile
    without = settings.model_copy(update={"app_url": None})
    await publish_menu_button(bot, settings)
    assert profile.app_url == settings.app_url
    await publish_menu_button(bot, without)
    assert profile.menu_button == {"type": "commands"}
    profile.menu_button = own = {"type": "web_app", "text": "Shop", "web_app": {"url": "https://x"}}
    await publish_menu_button(bot, without)
    assert profile.menu_button == own


async def test_four_in_the_app_cost_one_call_a_move(harness, connect):
    group, users = await harness.prod(*["hotfix"] * 4)
    clients = [await connect(user) for user in users]
    before = len(harness.calls())
    for client in clients * 2:
        await client.until(lambda client=client: client.scene["asked"])
        await client.move("skip")
        for _ in range(2):
            await harness.wait(WATCH_SECONDS - 1)
            for each in clients:
                await each.here()
    assert [call.chat_id for call in harness.calls()[before:]] == [group.id] * 8


async def test_leaving_notifies_at_once_whoever_must_act(harness, connect):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await harness.tap(taras, hand(taras).button("History"))  # so they seemed to watch the chat
    client, old = await connect(taras), hand(taras)
    await harness.play(olya, "skip")
    assert hand(taras) is old and not ways_to_move(taras)

    await client.close()
    await harness.unwatched(taras)

    assert hand(taras) is not old and not hand(taras).silent and ways_to_move(taras)


async def test_leaving_is_a_silent_edit_for_whoever_need_not_act(harness, connect):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    client, old = await connect(olya), hand(olya)
    await client.move("skip")
    await harness.settle()
    assert "Your turn" in old.text

    await client.ask("open", "home", table="")
    await harness.settle()

    assert hand(olya) is old and "Тарас to move" in old.text and ways_to_move(taras)


async def test_a_page_that_falls_silent_gives_way_to_the_chat(harness, connect):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await connect(taras)
    await harness.play(olya, "skip")
    await harness.wait(WATCH_SECONDS - 1)
    assert not ways_to_move(taras)
    await harness.wait(1)
    assert ways_to_move(taras) and not hand(taras).silent


async def test_only_a_window_in_front_keeps_the_chat_silent(harness, connect):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    client = await connect(taras)
    await client.ask("here", "here", in_front=False)
    await client.ask("open", "table", table=client.scene["id"])
    await harness.play(olya, "skip")
    assert ways_to_move(taras)

    await client.until(lambda: client.scene["asked"])
    await client.here()
    await client.move("skip")
    await harness.settle()
    assert "Your turn" in hand(taras).text


async def test_the_chat_waits_for_the_last_of_two_windows(harness, connect):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    first, second = await connect(taras), await connect(taras)
    await harness.play(olya, "skip")
    await first.ask("open", "home", table="")
    await harness.settle()
    assert not ways_to_move(taras)
    await second.ask("open", "home", table="")
    await harness.settle()
    assert ways_to_move(taras)


async def test_only_the_table_that_is_open_falls_silent(harness, connect):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    await connect(taras)
    await harness.say(taras, "/play ducks")
    solo = hand(taras)
    await harness.play(olya, "skip")
    assert hand(taras) is solo and "Ducks" in solo.text


async def test_someone_who_turns_to_the_chat_is_answered_there(harness, connect):
    _, (olya, taras) = await harness.prod("coffee coffee", "hotfix")
    client, stale = await connect(olya), hand(olya).button("Skip")
    await client.move("p.coffee")
    await harness.settle()

    assert (await harness.tap(olya, stale)).text == refusal("stale")
    assert "One more action" in hand(olya).text
    await harness.tap(olya, hand(olya).button("Skip"))
    await client.until(lambda: not client.scene["asked"])

    await connect(taras)
    old = hand(taras)
    await harness.say(taras, "/hand")
    assert hand(taras) is not old


async def test_a_watched_hand_is_not_even_leased_and_catches_up_when_the_watch_runs_out(
    harness, connect, monkeypatch
):
    _, (olya, taras, ira) = await harness.prod("hotfix", "hotfix", "hotfix")
    await harness.wait(31)
    await connect(ira)
    await harness.play(olya, "skip")
    leased, of = [], ChatJob.of
    monkeypatch.setattr(ChatJob, "of", lambda lease: leased.append(lease.chat.id) or of(lease))

    await harness.play(taras, "skip")
    assert taras.id in leased and ira.id not in leased and not ways_to_move(ira)

    await harness.wait(WATCH_SECONDS)
    assert ways_to_move(ira)


async def test_a_move_from_the_chat_repaints_a_hand_that_is_watched(harness, connect):
    _, (olya, _) = await harness.prod("hotfix", "hotfix")
    await harness.wait(31)
    await connect(olya)
    await harness.say(olya, "/stats")  # delivery finds the hand watched

    await harness.tap(olya, hand(olya).button("Skip"))

    assert not ways_to_move(olya)
