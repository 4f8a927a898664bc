"""A game night in the app."""

import pytest

from tests.tgbot.harness import hand, refusal
from tests.tgbot.miniapp.test_lobby import menu
from tests.tgbot.miniapp.test_spectators import learns_nothing
from tests.tgbot.nights.evening import Evening, card
from tgbot.support.clock import MINUTE


def page(client):
    return client.last("night")["night"]


def commands(client):
    return [each["label"] for each in page(client)["commands"]]


@pytest.fixture
async def evening(harness):
    evening = await Evening.of(harness, 8)
    await evening.sign_up("ducks 1m", evening.users[1:-1])
    evening.id = (await evening.night()).id
    return evening


async def confirm(client, night, label):
    items = (await client.ask("menu", "menu"))["items"]
    item = next(each for each in items if label in each["label"])
    return await client.ask(
        "confirm", table=night, **{k: item[k] for k in ("name", "seat", "stakes")}
    )


async def test_a_member_signs_up_and_drops_out(harness, connect, evening):
    client = await connect(evening.users[-1], evening.id)
    assert page(client)["starts_at"] == harness.clock.now + MINUTE and await menu(client) == {}

    await harness.do(client.ask("arrange", table=evening.id, name="join"))
    assert "Coming: 8" in evening.board.text and page(client)["guests"][-1]["me"]
    await harness.do(confirm(client, evening.id, "Leave"))

    assert "Coming: 7" in evening.board.text and commands(client) == ["🙋 I’m in"]


async def test_nobody_outside_the_group_sees_a_night_or_joins_it(harness, connect, evening):
    client = await connect(harness.telegram.add_user("Stranger", "en"), evening.id)
    assert learns_nothing(client)
    done = await client.ask("arrange", table=evening.id, name="join")
    assert done["text"] == refusal("not-seated")


async def test_only_the_host_or_an_admin_moves_starts_kicks_and_cancels(harness, connect, evening):
    host, guest = [await connect(user, evening.id) for user in evening.users[:2]]
    friday = next(v for v in page(host)["options"][0]["values"] if v["label"] == "Fri 20:00")
    asked = [
        {"type": "option", "name": "time", "value": friday["value"]},
        {"type": "arrange", "name": "deal"},
        {"type": "confirm", "name": "kick", "seat": 3, "stakes": "lobby"},
        {"type": "confirm", "name": "stop", "seat": 0, "stakes": "lobby"},
    ]
    for request in asked:
        assert (await guest.ask(table=evening.id, **request))["text"] == refusal("host-only")

    await harness.do(host.ask(table=evening.id, **asked[0]))
    await harness.do(confirm(host, evening.id, "Guest 3"))
    assert "Friday" in evening.board.text and "Guest 3" not in evening.board.text
    await confirm(host, evening.id, "Cancel")
    await guest.until(lambda: "cancelled" in page(guest)["status"])


async def test_the_page_leads_from_the_roll_call_to_each_table_and_the_podium(
    harness, connect, evening
):
    user = evening.users[1]
    await harness.wait(MINUTE + 1)
    client = await connect(user, "")
    assert [(each["table"], each["asked"]) for each in client.last("home")["home"]["tables"]] == [
        (evening.id, True)
    ]
    await client.ask("open", "night", table=evening.id)
    await evening.answer_roll([evening.host, *evening.users[2:-1]])
    assert commands(client) == ["🙋 Here"]

    await harness.do(client.ask("arrange", table=evening.id, name="join"))
    table = await client.until(lambda: page(client)["own_table"])
    assert hand(evening.host) and not hand(user)
    await client.ask("open", "table", table=table)
    assert client.scene["night"] == evening.id and "heat 1" in client.scene["title"]

    await evening.next_heat()
    second = (await harness.table(user)).id
    await client.until(lambda: (client.last("sequel") or {}).get("table") == second)
    await evening.finish()
    await client.ask("open", "night", table=evening.id)
    assert page(client)["has_champion"]
    assert [row["name"] for row in page(client)["guests"]] == [
        u.name for u in await evening.standings()
    ]


async def test_any_member_watches_a_table_and_is_offered_no_seat(harness, connect, evening):
    await evening.say("/go")
    client = await connect(evening.users[-1], evening.id)
    first, _ = page(client)["tables"]

    await client.ask("open", "table", table=first["table"])

    assert (client.scene["me"], client.scene["offers"], await menu(client)) == (None, [], {})
    done = await client.ask("offer", table=first["table"], round=1, name="next-seat")
    assert done["text"] == refusal("unknown-button")


async def test_someone_whom_the_bot_may_not_write_to_plays_while_the_page_is_open(
    harness, connect, evening
):
    shy = harness.telegram.add_user("Shy", "en")
    await harness.do(harness.telegram.join(shy, evening.group))
    client = await connect(shy, evening.id)
    await harness.wait(MINUTE + 1)
    await client.here()
    await harness.do(client.ask("arrange", table=evening.id, name="join"))
    assert not card(shy)

    await evening.say("/go")

    await client.ask("open", "table", table=await client.until(lambda: page(client)["own_table"]))
    await harness.settle()
    assert not (await harness.table(shy)).people[shy.id].away
