import pytest

from tests.tgbot.chat.test_deck import Office, in_this_process
from tests.tgbot.harness import buttons, hand, refusal, trophies, ways_to_move
from tests.tgbot.nights.evening import Evening, card, night_button
from tgbot.chat.screens import phone
from tgbot.chat.screens.screen import Screen
from tgbot.nights import scoring
from tgbot.support.clock import MINUTE


def sent(harness, chat):
    return [call for call in harness.calls(chat) if call.method.startswith("send")]


async def test_a_whole_night_is_played_by_buttons(harness):
    evening = await (await Evening.of(harness, 6)).sign_up("ducks 5m")
    before = len(sent(harness, evening.group)) - 1
    await harness.wait(5 * MINUTE + 1)
    await evening.answer_roll(evening.users)

    trophy = await harness.play_out(evening.group, evening.users)

    champion, *others = await evening.standings()
    assert trophy is evening.group.last and trophy.photo
    assert trophy.text.startswith(f"🏆 {champion.name} wins the night")
    assert len(sent(harness, evening.group)) - before == 4
    assert not any(trophies(user.chat) for user in evening.users)
    assert "Your place: 6 of 6" in others[-1].chat.last.text
    assert not any(hand(user) or buttons(user.chat.last, "e") for user in evening.users)


@pytest.mark.parametrize(("game", "switches"), [("prod", ("crunch",)), ("ducks", ())])
async def test_three_quick_heats_lead_to_a_final_of_the_best_four(harness, game, switches):
    evening = await (await Evening.of(harness, 9)).begin(game)
    for heat in (1, 2, 3):
        options = (await harness.table(evening.host)).options
        quick = harness.uow().game(game).lengths[0]
        assert (options.length, options.switches, options.turn_seconds) == (quick, switches, 30)
        assert sorted(map(len, await evening.tables())) == [4, 5]
        assert f"Heat {heat} of 3" in evening.board.text
        assert f"heat {heat}" in hand(evening.host).text
        await evening.next_heat()

    night, best = await evening.night(), await evening.standings()
    assert sum(scoring.total(guest.results) for guest in night.guests) == 3 * 9 * 12
    assert [set(each) for each in await evening.tables()] == [set(best[:4])]
    assert all(user.name in evening.board.text for user in best[:4])

    await evening.finish_table()
    assert (await evening.standings())[4:] == best[4:]
    games = sorted(games for games, _ in (await harness.ladder(evening.group, game)).values())
    assert games == [3] * 5 + [4] * 4


async def test_a_night_plays_the_groups_own_deck_as_it_was_at_the_start(harness, monkeypatch):
    evening = await Evening.of(harness, 6)
    in_this_process(harness, monkeypatch)
    await harness.say(evening.group.admin, "/start")
    await (office := Office(harness, evening.group, [evening.group.admin])).ask()
    deck = await office.apply()
    await evening.begin("prod")
    assert (await harness.table(evening.host)).play.deck == deck
    await evening.next_heat()
    assert (await harness.table(evening.host)).play.deck == deck


async def test_whoever_has_finished_sees_the_standings_and_can_watch_another_table(harness):
    evening = await (await Evening.of(harness, 12)).begin()
    done, second, third = await evening.tables()
    await evening.finish_table()
    watcher = done[0]
    assert f"{watcher.name} (you)" in card(watcher).text and "Ties:" in card(watcher).text
    assert card(watcher) is watcher.chat.last and card(watcher).silent
    assert "Ties:" in evening.board.text

    await evening.tap(watcher, "watch", card(watcher))
    before = card(watcher).text
    await harness.move(next(filter(ways_to_move, second)))
    assert second[0].name in before != card(watcher).text
    await evening.tap(watcher, "watch", card(watcher))
    assert third[0].name in card(watcher).text

    await evening.finish_table(1)
    assert "Standings" in card(watcher).text


async def test_the_group_sees_the_final_move_by_move(harness):
    evening = await (await Evening.of(harness, 6)).begin()
    await evening.to_final()
    (finalists,), before = await evening.tables(), evening.board.text

    await harness.move(next(filter(ways_to_move, finalists)))

    assert "the final" in before != evening.board.text
    assert all(night_button(card(user), "watch") for user in set(evening.users) - set(finalists))


async def test_after_seven_minutes_and_a_warning_the_computer_finishes_a_table(harness):
    evening = await (await Evening.of(harness, 8)).begin()
    began = harness.clock.now
    await evening.finish_table()
    (slow,) = await evening.tables()

    while harness.clock.now < began + 6 * MINUTE:
        assert "⏱" not in hand(slow[0]).text
        match = await harness.match(mover := next(filter(ways_to_move, slow)))
        dull = match.game.default_move(match.view(match.table.place_of(mover.id)))
        await harness.play(mover, dull.code)
        await harness.wait(min(25, began + 6 * MINUTE + 1 - harness.clock.now))
    assert [hand(u).text for u in slow if "The computer finishes" not in hand(u).text] == []
    await evening.wait_until(began + 7 * MINUTE - 1)
    assert (await evening.night()).stage == "heat"
    await harness.wait(3)

    assert (await evening.night()).stage == "break"
    assert all(user.chat.find("Time ran out") for user in slow)
    assert sum(games for games, _ in (await harness.ladder(evening.group)).values()) == 8


async def test_an_absent_finalist_gives_way_to_the_next(harness):
    evening = await (await Evening.of(harness, 8)).begin()
    await evening.next_heat()
    await evening.next_heat()
    await evening.finish_heat()
    first, second, *rest = await evening.standings()

    await harness.do(harness.telegram.block(first))
    await harness.choose(second, await harness.say(second, "/leave"), "Leave the night")
    await evening.to_final()

    assert [set(each) for each in await evening.tables()] == [set(rest[:4])]


async def test_a_night_that_everyone_walks_away_from_ends(harness):
    evening = await (await Evening.of(harness, 6)).begin()
    await harness.wait(30 * MINUTE)
    assert (await evening.night()).stage == "over" and not any(map(hand, evening.users))


async def test_an_ordinary_table_runs_meanwhile_and_the_nights_tables_are_not_the_groups(harness):
    evening = await Evening.of(harness, 8)
    await evening.begin(users=evening.users[1:6])

    await harness.deal(evening.group, evening.users[6:])

    assert len((await harness.uow().group(evening.group.id)).tables) == 1
    assert all(map(hand, evening.users))
    assert "wins the night" in (await evening.finish()).text


async def test_the_last_heat_takes_nobody_new(harness):
    evening = await Evening.of(harness, 7)
    await evening.begin(users=evening.users[1:6])
    await evening.next_heat()
    await evening.next_heat()
    assert (await evening.say("/join", evening.users[6])).text == refusal("night-last-heat")


async def test_the_whole_standings_open_in_private_for_the_group_alone(harness):
    evening = await (await Evening.of(harness, 6)).begin()
    await evening.finish_heat()
    admin, stranger = evening.group.admin, harness.telegram.add_user("Stranger", "en")

    link = (await harness.tap(admin, evening.board.button("Standings"))).url

    assert "6. Guest" in (await harness.follow(admin, link)).text
    assert (await harness.follow(stranger, link)).text == refusal("outsider")


async def test_top_gains_ratings_and_champions(harness):
    evening = await (await Evening.of(harness, 6)).begin()
    await evening.finish()
    champion, top = (await evening.standings())[0], await evening.say("/top")

    await harness.choose(champion, top, "Champions")
    assert f"17.03.27 🦆 {champion.name}" in top.text
    await harness.choose(champion, top, "Rating")
    assert all(user.name in top.text for user in evening.users)
    await harness.choose(champion, top, "All time")
    assert "ladder" in top.text


def fits(message):
    text = message.text.replace("<", "‹")
    rows = [sum(phone.width(button.label) for button in row) for row in message.keyboard]
    screen = Screen(text, message.keyboard, message.photo or None)
    return phone.height(screen) <= phone.HEIGHT and all(row <= phone.COLUMNS for row in rows)


async def test_every_message_fits_a_phone_at_64_people(harness_with):
    harness = await harness_with(app=True, main_app=True)
    evening = await Evening.of(harness, 65, name="{} <b>Олександрович&", title="Ш" * 60)
    *guests, one_too_many = evening.users

    async def check():
        for locale in ("uk", "ru", "en"):
            await evening.say(f"/lang {locale}", evening.group.admin)
            shown = filter(None, (evening.board, *map(card, guests), *trophies(evening.group)))
            assert [message.text for message in shown if not fits(message)] == []

    await evening.sign_up("prod weekly", guests[1:])
    assert (await evening.tap(one_too_many, "join")).text == refusal("night-full", count=64)
    await check()
    await evening.say("/night 5m")
    await evening.tap(evening.host, "manage")
    await check()
    await harness.wait(5 * MINUTE + 1)
    await evening.answer_roll(guests[:30])
    await check()
    await evening.say("/go")
    assert fits(await evening.say("/kick"))
    for _ in range(12):
        await evening.finish_table()
    await check()
    await evening.finish_heat()
    last = (await evening.standings())[-1]
    await harness.tap(last, card(last).button("Standings"))
    page = last.chat.last
    while "64. " not in page.text:
        assert fits(page)
        await harness.choose(last, page, "▶️")
    await check()
