"""Playing through the socket, beside players in the chat."""

import pytest

from tests.engine.prod.position import Position
from tests.redis_server import RedisServer
from tests.tgbot.games import lowball
from tests.tgbot.games.test_third_game import _lowball_texts  # noqa: F401
from tests.tgbot.harness import hand, lobby_button, refusal, trophies
from tgbot.games import GAMES
from tgbot.miniapp.socket import Close
from tgbot.playground import Fault
from tgbot.tables.model.table import Table

BUG = "infra_bug"
SOLO = {"game": "ducks", "length": 2, "switches": [], "rivals": 1, "easy": True}


@pytest.mark.parametrize("embedded", [False, True])
async def test_each_front_end_sees_the_others_moves(harness, harness_with, connect, embedded):
    if embedded:
        harness = await harness_with(app=True, redis_url=None)
    _, (olya, taras) = await harness.prod(BUG, "infra_tool hotfix")
    client = await connect(taras, at=harness)

    await harness.play(olya, "attack.infra.1.x1")
    await client.until(lambda: client.scene["asked"])

    [happening] = client.last("table")["happenings"]
    assert happening["own"] == ["⚔️ <b>Оля attacks you:</b> Infra"]
    assert happening["flights"][0]["path"] == ["seat:0", "seat:1", "stack"]
    assert client.moves == ["accept", "tool.infra"]
    await client.move("tool.infra")
    await harness.settle()
    assert "Тарас clears Infra" in hand(olya).text


async def test_a_move_sent_twice_counts_once(harness, connect):
    _, (olya, _) = await harness.prod("coffee coffee", "")
    first, second = await connect(olya), await connect(olya)
    scene = first.scene

    answers = [await client.move("p.coffee", scene) for client in (first, first, second)]

    assert [answer["text"] for answer in answers] == ["", refusal("stale"), refusal("stale")]
    assert "p.coffee" in first.moves and len(await harness.moves(olya)) == 1
    assert (await first.move("accept"))["text"] == refusal("illegal")


async def test_a_pass_reaches_no_other_socket_however_it_is_made(harness, connect):
    _, users = await harness.prod(BUG, "", BUG, "", BUG)
    await harness.say(users[3], "/settings")
    await harness.tap(users[3], users[3].chat.button("Answer for me"))
    await harness.play(users[0], "attack.infra.1.x1")
    clients = [await connect(user) for user in users]

    await clients[2].move("pass")
    await harness.wait(6)  # the automatic pass
    await clients[3].until(lambda: not clients[3].scene["asked"])
    for client in clients:
        await client.here()

    tables = [sum(frame["type"] == "table" for frame in client.frames) for client in clients]
    assert tables == [1, 1, 2, 2, 1]


async def test_the_end_is_shown_live_and_to_whoever_comes_back(harness, connect):
    group, (olya, taras) = await harness.prod("friday_deploy", "", bugs=(2, 0), reputation=(0, 2))
    live, table = await connect(taras), await harness.table(olya)

    await harness.play(olya, "p.friday_deploy")
    await live.until(lambda: live.last("table")["result"])
    late = await connect(olya, table.id)

    for client, won in ((live, True), (late, False)):
        result = client.last("table")["result"]
        assert (result["final"], result["won"], result["card"]) == (True, won, "friday_deploy")
        assert result["title"] == "Тарас is the Legend of Production!"
        assert [row["name"] for row in result["standings"]] == ["Тарас", "Оля"]
    assert trophies(group) and not hand(taras)
    assert (await connect(harness.telegram.add_user("Kim"), table.id)).last("home")


async def test_an_ended_table_points_to_a_later_game_but_not_to_an_earlier(harness, connect):
    group, users = await harness.prod("friday_deploy", "", bugs=(2, 0), reputation=(0, 2))
    live, ended = await connect(olya := users[0]), (await harness.table(olya)).id
    await harness.say(olya, "/play ducks")
    harness.clock.now += 1
    await live.move("p.friday_deploy")
    await live.here()
    assert not live.last("sequel")["table"]

    await harness.deal(group, users, "ducks")

    for client in (live, await connect(olya, ended)):
        await client.here()
        assert client.last("sequel")["table"] == (await harness.table(users[1])).id


async def test_a_lobby_turns_into_its_game_and_a_stop_is_told(harness, connect):
    olya, taras = users = await harness.people(2)
    lobby = await harness.lobby(group := await harness.group(users), users)
    client, listing = await connect(taras), await connect(taras, "")
    assert [seat["name"] for seat in client.last("lobby")["lobby"]["seats"]] == ["Оля", "Тарас"]

    await harness.tap(olya, lobby_button(lobby, "start"))
    await client.until(lambda: client.scene)
    await listing.until(lambda: "deal" not in listing.last("home")["home"]["tables"][0]["status"])
    await harness.tap(olya, (await harness.say(olya, "/stop", group)).button("Yes"))

    assert "stopped" in (await client.until(lambda: client.last("notice")))["notice"]["text"]


async def test_a_solo_game_is_started_hinted_and_played_again(harness, connect):
    olya = harness.telegram.add_user("Оля", "uk")  # who has never written to the bot
    client = await connect(olya, "")
    assert [game["name"] for game in client.last("home")["home"]["games"]] == ["Прод упав", "Качки"]
    for bad in ({"game": "chess"}, {"length": 3}, {"switches": ["crunch"]}, {"rivals": 8}):
        assert (await client.ask("solo", **SOLO | bad))["refused"]

    await client.ask("solo", **SOLO | {"switches": ["all_bank"]})
    assert (await client.ask("solo", **SOLO))["refused"]
    while not (client.last("table")["result"] or {}).get("final"):
        scene = client.scene
        if scene["asked"]:
            hint = await client.ask("hint", table=scene["id"], decision=scene["decision"])
            assert not (await client.move(hint["hint"]))["refused"]
        else:
            await client.here()
            await harness.wait(1.5)
            await client.until(lambda scene=scene: client.scene != scene)
        if await harness.table(olya):
            assert harness.calls(olya.chat) == []
    await client.ask("rematch", table=client.scene["id"])

    again = await harness.table(olya)
    assert (client.scene["id"], again.options.switches) == (again.id, ("all_bank",))
    assert [seat["name"] for seat in client.scene["seats"]] == ["Оля", "🐣 Байт"]


async def test_only_a_solo_game_has_a_hint(harness, connect):
    _, (olya, _) = await harness.prod("hotfix", "")
    scene = (client := await connect(olya)).scene
    assert (await client.ask("hint", table=scene["id"], decision=scene["decision"]))["refused"]


async def test_a_solo_game_waits_while_its_result_is_read(harness, connect):
    (olya,) = await harness.people(1)
    await harness.say(olya, "/play prod")
    await harness.set_position(olya, Position("friday_deploy", "", "", bugs=(0, 2, 2)).state)
    client = await connect(olya)
    await client.move("p.friday_deploy")

    for _ in range(5):
        await client.ask("here", "here", reading=True)
        await harness.wait(4)
    assert len(await harness.moves(olya)) == 1

    await client.here()
    await harness.wait(1.5)
    assert len(await harness.moves(olya)) == 2


async def test_whoever_went_out_early_is_told_why_in_the_result(harness, connect):
    _, users = await harness.prod(BUG, "", "friday_deploy", bugs=(2, 2, 0))
    client = await connect(users[1])
    for at, code in ((0, "attack.infra.1.x1"), (2, "pass"), (1, "accept")):
        await harness.play_unseen(users[at], code)
    await client.until(lambda: "Ірина" in client.scene["steps"][""]["ask"])  # whose move it is
    await harness.play(users[2], "p.friday_deploy")

    result = await client.until(lambda: client.last("table")["result"])

    assert len(result["fate"]) == 1 and "You’re out:</b> Оля attacks" in result["fate"][0]


async def take_offer(client, name):
    scene = client.scene
    assert [offer["name"] for offer in scene["offers"]] == [name]
    return await client.ask("offer", table=scene["id"], round=scene["round"], name=name)


async def test_someone_who_has_blocked_the_bot_is_back_while_in_the_app(harness, connect):
    _, (olya, _) = await harness.prod("hotfix", "")
    await harness.do(harness.telegram.block(olya))
    assert (await connect(olya)).moves == ["skip"]


async def test_someone_who_missed_their_turns_comes_back_by_a_tap(harness, connect):
    _, (olya, taras) = await harness.prod("", "", top="infra_tool " * 5 + "backend_tool " * 5)
    for _ in range(2):
        await harness.wait(60)
        await harness.play(taras, "skip")
    client = await connect(olya)
    assert client.moves == []
    await take_offer(client, "come-back")
    assert "skip" in client.moves


async def test_the_bot_answers_for_a_player_who_takes_its_offer(harness, connect):
    _, (olya, taras) = await harness.prod(BUG, "hotfix")
    await harness.play(olya, "attack.infra.1.x1")
    client = await connect(taras)
    assert "hint at your hand" in client.scene["tip"]
    await take_offer(client, "auto-answer")
    await harness.wait(6)
    assert (await harness.moves(taras))[-1] == (1, "accept")


async def test_a_change_of_language_redraws_the_cards(harness, connect):
    _, (olya, _) = await harness.prod("hotfix", "")
    client = await connect(olya)
    await harness.say(olya, "/lang ru")
    await client.until(lambda: client.scene["locale"] == "ru")
    assert client.last("table")["faces"]["hotfix"]["name"] == "Хотфикс"


async def test_the_timer_runs_from_a_prompt_that_the_page_confirms(harness, connect):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    harness.telegram.faults.fail_next(Fault("429", retry_after=500), chat=taras.chat)
    client = await connect(taras)
    await harness.play(olya, "skip")
    await client.until(lambda: client.scene["asked"])

    await harness.wait(60)  # the phone sleeps
    assert len(await harness.moves(olya)) == 1
    await client.here()
    await harness.wait(60)
    assert len(await harness.moves(olya)) == 2


async def test_a_window_behind_another_starts_no_timer(harness, connect):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    harness.telegram.faults.fail_next(Fault("429", retry_after=500), chat=taras.chat)
    client = await connect(taras)
    await client.ask("here", "here", in_front=False)
    await harness.play(olya, "skip")
    await client.until(lambda: client.scene["asked"])
    await client.ask("here", "here", in_front=False)
    await harness.wait(30)

    await client.here()

    await harness.wait(59)
    assert len(await harness.moves(olya)) == 1
    await harness.wait(31)
    assert len(await harness.moves(olya)) == 2


async def test_a_damaged_table_is_named_and_left_alone(harness, connect, logs):
    _, (olya, _) = await harness.game()
    table = await harness.table(olya)
    await harness.store.call("SET", harness.store.prefix + Table.key(table.id), "{")
    client = await connect(olya, table.id)
    assert client.last("home")["home"]["note"] == refusal("unreadable")
    assert await harness.store.fetch([Table.key(table.id)]) == [b"{"]
    await client.close()
    await harness.store.call("DEL", harness.store.prefix + Table.key(table.id))
    await harness.settle()
    logs.clear()


@pytest.mark.usefixtures("real_redis")
async def test_sockets_close_while_redis_is_away_and_work_after(harness_with, connect, tmp_path):
    with RedisServer(tmp_path, durable=True) as redis:
        harness = await harness_with(app=True, redis_url=redis.url)
        _, (olya, taras) = await harness.prod("hotfix", "hotfix")
        client = await connect(taras, at=harness)
        redis.kill()
        assert await client.close_code() == Close.TRY_AGAIN
        redis.start()

        client = await connect(taras, at=harness)
        await harness.play(olya, "skip")
        await client.until(lambda: client.scene["asked"])


@pytest.mark.usefixtures("real_redis")
async def test_a_change_made_while_signals_were_cut_off_arrives(harness, connect):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    client = await connect(taras)
    while not await harness.store.call("CLIENT", "KILL", "TYPE", "pubsub"):
        pass
    await harness.play(olya, "skip")
    await client.until(lambda: client.scene["asked"])


@pytest.mark.usefixtures("_lowball_texts")
async def test_a_game_with_no_board_stays_in_the_chat(harness_with, connect):
    games = {**GAMES, "lowball": lowball.SPEC}
    harness = await harness_with(app=True, games=games, redis_url=None)
    group, (olya, _) = users = await harness.game("lowball")
    client = await connect(olya, at=harness)
    assert client.last("notice")["notice"]["text"] == "This game is played only in the chat."
    assert not any(button.app for button in hand(olya).buttons)
    assert await harness.play_out(group, users[1])
