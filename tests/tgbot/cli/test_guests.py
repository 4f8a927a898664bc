from tests.tgbot.harness import ways_to_move
from tests.tgbot.nights.evening import Evening
from tgbot.cli.guests import Guests
from tgbot.support.i18n import translator_for


async def test_one_person_tries_a_night_of_twenty(harness):
    evening = await Evening.of(harness, 1)
    guests, host = (
        Guests(harness.service.core, harness.telegram, translator_for("en")),
        evening.host,
    )
    for _ in range(2):
        await harness.do(guests.invite(evening.group, host))
    assert "Coming: 20" in evening.board.text

    await harness.choose(host, evening.board, "Now")
    for _ in range(1000):
        await harness.do(guests.act())
        if (night := await evening.night()).heat == 2:
            break
        await (harness.move(host) if ways_to_move(host) else harness.wait(1))

    assert [len(guest.results) for guest in night.guests] == [1] * 20
    assert sum(len(table.guests) for table in night.open_tables) == 20
