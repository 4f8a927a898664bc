"""Playing again, at all three kinds of table."""

from tests.tgbot.harness import hand, lobby_button, refusal
from tgbot.tables.model.rematch import Rematch
from tgbot.tables.venues.invitation import Guests


def seats(table):
    return [seat.name or ("easy" if seat.easy else "hard") for seat in table.seats]


async def finished_in_a_group(harness):
    users = await harness.people(3)
    group = await harness.group(users)
    lobby = await harness.lobby(group, users, "ducks quick 40m")
    for action in ("addbot", "addeasy", "start"):
        await harness.tap(users[0], lobby_button(lobby, action))
    return group, users, await harness.play_out(group, users)


async def test_in_a_group_it_keeps_the_computers_and_seats_whoever_taps_it_anywhere(harness):
    group, (olya, taras, ira), trophy = await finished_in_a_group(harness)

    await harness.tap(taras, taras.chat.last.button("Rematch"))
    await harness.tap(ira, trophy.button("Rematch"))
    for _ in range(2):
        await harness.tap(olya, olya.chat.button("Rematch"))

    table = await harness.table(olya)
    assert seats(table) == ["Тарас", "hard", "easy", "Ірина", "Оля"]
    assert table.options.minutes == 40 and "5. Оля" in group.last.text
    await harness.say(taras, "/go", group)
    assert (await harness.tap(ira, trophy.button("Rematch"))).text == refusal("game-running")


async def test_one_who_has_left_the_group_cannot_open_a_lobby_in_it(harness):
    group, (_, taras, _), _ = await finished_in_a_group(harness)
    await harness.do(harness.telegram.leave(taras, group))
    assert (await harness.tap(taras, taras.chat.button("Rematch"))).text == refusal("outsider")


async def test_an_old_button_opens_an_ordinary_lobby_in_the_group_and_none_in_private(harness):
    _, (olya, *_), trophy = await finished_in_a_group(harness)
    key = trophy.button("Rematch").data.removeprefix("e:")
    await harness.store.call("DEL", harness.store.prefix + Rematch.key(key))
    assert (await harness.tap(olya, olya.chat.button("Rematch"))).text == refusal("rematch-gone")
    await harness.tap(olya, trophy.button("Rematch"))
    assert seats(await harness.table(olya)) == ["Оля"]


async def test_friends_by_link_are_called_once_and_seated_by_either_button(harness):
    olya, taras, ira = users = await harness.people(3)
    await harness.invitation(users, "ducks quick")
    await harness.say(olya, "/addbot")
    await harness.say(olya, "/go")
    again = (await harness.play_out(taras.chat, users)).button("Rematch")
    guests = harness.store.prefix + Guests.key(again.data.removeprefix("e:"))
    assert 0 < await harness.store.call("TTL", guests) <= Guests.lifetime

    await harness.tap(taras, again)
    call = olya.chat.last
    assert "Тарас wants a rematch" in call.text and not call.silent
    await harness.tap(olya, call.button("Join"))
    await harness.tap(ira, ira.chat.button("Rematch"))

    assert seats(await harness.table(taras)) == ["Тарас", "hard", "Оля", "Ірина"]
    await harness.tap(taras, taras.chat.last.button("Deal"))
    assert all(map(hand, users)) and not call.buttons
    assert not await harness.store.call("EXISTS", guests)


async def test_alone_it_deals_the_same_table_at_once(harness):
    (olya,) = await harness.people(1)
    await harness.tap(olya, (await harness.say(olya, "/play")).button("Easy"))
    await harness.say(olya, "/play crunch quick")
    trophy = await harness.play_out(olya.chat, [olya])
    await harness.tap(olya, (await harness.say(olya, "/play")).button("Hard"))

    await harness.tap(olya, trophy.button("Rematch"))

    table = await harness.table(olya)
    assert table.play and (seats(table), table.options.switches) == (
        ["Оля", "easy", "easy"],
        ("crunch",),
    )
