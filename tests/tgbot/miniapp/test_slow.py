"""A slow game in the app."""

from tests.tgbot.slow.days import ATTACK, at, play_on, slow_prod
from tests.tgbot.slow.test_windows import HANDS
from tgbot.support.clock import MINUTE

TERMS = {"game": "prod", "length": 1, "switches": [], "rivals": 2, "easy": True}


async def test_home_opens_a_slow_lobby_whose_pace_can_be_changed(harness, connect):
    (user,) = await harness.people(1)
    client = await connect(user, "")

    await client.ask("invite", slow=True, **TERMS)

    table = await harness.table(user)
    assert table.options.slow and table.options.switches == ("crunch",)
    rows = {row["name"]: row for row in client.last("lobby")["lobby"]["options"]}
    assert [each["label"] for each in rows["timer"]["values"]] == ["3 h", "6 h", "12 h", "18 h"]
    assert "limit" not in rows
    await client.ask("option", table=table.id, name="pace", value="live")
    assert not (await harness.table(user)).options.slow


async def test_the_devices_zone_holds_unless_one_has_chosen(harness, connect):
    _, users = await harness.game("ducks slow")
    await harness.say(users[0], "/timezone Lisbon")
    for user, zone in ((users[0], "Asia/Tokyo"), (users[1], "Asia/Dubai"), (users[1], "Nowhere")):
        await connect(user, "", zone=zone)

    await play_on(harness, users[0])
    assert (await harness.table(users[0])).play.deadline == at(1, 11, "Asia/Dubai")
    await play_on(harness, users[1])
    assert (await harness.table(users[0])).play.deadline == at(0, 21, "Europe/Lisbon")


async def test_a_table_opens_with_what_has_happened_since_the_last_look(harness, connect):
    _, users = await harness.game("ducks slow", 4)
    await play_on(harness, users[0])
    first = await connect(users[3])
    assert first.last("table")["has_unseen"]
    await first.close()
    await harness.unwatched(users[3])
    await play_on(harness, users[1])
    await play_on(harness, users[2])

    client = await connect(users[3])

    (section,) = (await client.ask("look", "sheet", name="unseen"))["sections"]
    assert [users[1].name in section["lines"][0], users[2].name in section["lines"][1]] == [
        True
    ] * 2
    assert len(section["lines"]) == 2
    assert not (await connect(users[2])).last("table")["has_unseen"]


async def test_home_puts_the_games_that_wait_first(harness, connect):
    users = await harness.people(2)
    group = await harness.group(users)
    for order in (users[::-1], users):
        await harness.deal(group, order, "ducks slow")
    links = (await connect(users[0], "")).last("home")["home"]["tables"]
    assert [(link["name"][-1], link["asked"]) for link in links] == [("2", True), ("1", False)]


async def test_a_player_is_warned_and_passes_on_and_a_member_watches(harness, connect):
    group, users = await slow_prod(harness, *HANDS)
    table = await harness.table(users[0])
    client, fan = await connect(users[2]), await connect(group.admin, table.id)
    assert "can hint" in client.scene["tip"]
    await fan.until(lambda: fan.scene)
    assert fan.scene["me"] is None

    await client.ask("offer", table=table.id, round=1, name="pass-on")
    assert [offer["name"] for offer in client.scene["offers"]] == ["stop-passing"]
    await harness.play(users[0], ATTACK)
    await harness.wait(10 * MINUTE)

    assert not (await harness.match(users[0])).decision.window
