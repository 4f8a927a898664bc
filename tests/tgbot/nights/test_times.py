import random
from datetime import datetime, time

import pytest

from tests.tgbot.nights.evening import KYIV, WEDNESDAY_NOON
from tgbot.chat.handlers import night_words
from tgbot.games import GAMES
from tgbot.nights import schedule
from tgbot.support.timezones import known_zone
from tgbot.tables.model.refusal import Refusal


def moment(words, now=WEDNESDAY_NOON):
    at = schedule.moment(night_words.read(words, GAMES).when, "Europe/Kyiv", now)
    return f"{datetime.fromtimestamp(at, KYIV):%d.%m %H:%M}"


TYPED = {
    "17.03 19:30": "19:30|19.30|19-30|1930|19 30|7:30pm|7.30 p.m.|at 19:30|о 19:30|в 19.30"
    "|сьогодні о 19:30"
    "|tonight 7:30|wed 19:30|в среду в 19:30|19:30 ducks|Качки о 19:30!|today 19h30|о 19 год 30 хв",
    "17.03 19:00": "19|7pm|7 PM|о 7 вечора|в 7 вечера|о 19-й|в 19 часов|о 7 годині вечора"
    "|7 in the evening"
    "|tonight at 7|сегодня вечером в 7",
    "17.03 23:00": "в 11 ночи|11 at night",
    "18.03 00:30": "00:30|12:30am|о 12:30 ночі",
    "18.03 12:00": "tomorrow noon|завтра опівдні|завтра в полдень|1d|in a day|24h",
    "18.03 09:00": "tomorrow 9am|завтра о 9 ранку|завтра 09:00|thu 9:00",
    "19.03 19:30": "fri 19:30|19:30 Friday|on friday at 7:30 pm|пт 19:30|у п’ятницю о 19:30"
    "|у п'ятницю 19.30"
    "|в пятницу в 19:30|післязавтра 19:30|послезавтра в 19:30|через 2 дні о 19:30|19.03 19:30"
    "|19:30 19.03"
    "|19/3 19.30|19.03.2027 19:30|2027-03-19 19:30|19 march 19:30|March 19th, 7:30pm"
    "|19 березня о 19:30"
    "|19-го марта в 19:30|пт, 19 бер. 19:30|friday night 7:30",
    "21.03 18:00": "sun 18|у неділю о 18|нд 18:00|в воскресенье в 18|вс 18.00",
    "24.03 11:00": "wed 11:00|next wed 11am",
    "24.03 19:00": "next wednesday 19|наступної середи о 19|в следующую среду в 19",
    "16.04 23:59": "16.04 23:59",
    "17.03 12:30": "30m|30 min|in 30 minutes|30хв|через 30 хвилин|за півгодини|через пів години"
    "|30 мин"
    "|через полчаса|in half an hour|0.5h|+30m",
    "17.03 13:00": "1h|in an hour|через годину|через час|60m",
    "17.03 13:30": "1h30|1h 30m|90m|через півтори години|через полтора часа|1,5 год",
    "17.03 12:00": "now|зараз|прямо сейчас|0m",
}  # fmt: skip


@pytest.mark.parametrize("meant", TYPED)
def test_a_time_is_read_as_people_type_it(meant):
    typed = TYPED[meant].split("|")
    assert {words: moment(words) for words in typed} == dict.fromkeys(typed, meant)


REFUSED = {
    "time-past": "11:00|today 9am|16.03 19:30|1 jan 19:30|2026-12-31 19:00",
    "time-far": f"17.04 19:00|31d|in 40 days 19:00|{'9' * 400}m|2028-01-01 19:00",
    "time-skipped": "28.03 03:30",
    "time-unclear": "7|fri|tomorrow|25:00|19:60|19:3|19h30|fri sat 19:30|19:30 20:30|31.02 19:00"
    "|fri 30m"
    "|19:30 30m|now 19:30|next 19:30|25.12|24:00|2999-01-01 19:00",
    "night-word": "soonish|19:30 chess|о сьомій",
}  # fmt: skip


@pytest.mark.parametrize("reason", REFUSED)
def test_a_time_that_cannot_be_is_refused_by_its_cause(reason):
    for words in REFUSED[reason].split("|"):
        with pytest.raises(Refusal) as refused:
            moment(words)
        assert (words, refused.value.reason) == (words, reason)


def test_a_time_that_the_clocks_repeat_is_refused():
    with pytest.raises(Refusal, match="time-twice"):
        moment("31.10 03:30", datetime(2027, 10, 20, tzinfo=KYIV).timestamp())


@pytest.mark.parametrize(
    "words",
    [
        "ducks fri 19:30 weekly",
        "weekly 19:30 fri ducks",
        "every friday at 19:30 ducks",
        "качки щоп’ятниці о 19:30",
        "щотижня пт 19:30 качки",
        "утки по пятницам в 19:30",
        "каждую пятницу 19:30 утки",
    ],
)
def test_the_words_come_in_any_order_and_language(words):
    game, when, weekly = night_words.read(words, GAMES)
    assert (game.id, when, weekly) == ("ducks", (time(19, 30), (4, False)), True)


def test_any_jumble_of_words_is_read_or_refused():
    lots = random.Random(1)
    parts = " ".join([*TYPED.values(), *REFUSED.values(), "² ٣ -5 0 00 99999"]).replace("|", " ")
    for _ in range(3000):
        words = lots.choice(["", " ", " "]).join(lots.choices(parts.split(), k=lots.randint(1, 4)))
        try:
            when = night_words.read(words, GAMES).when
            ahead = schedule.moment(when or 0, "Europe/Kyiv", WEDNESDAY_NOON) - WEDNESDAY_NOON
        except Refusal:
            continue
        assert 0 <= ahead < 31 * 24 * 3600


@pytest.mark.parametrize(("zone", "clock"), [("Europe/Kyiv", 19), ("America/New_York", 23)])
def test_a_weekly_time_keeps_its_local_hour_for_a_year(zone, clock):
    at = WEDNESDAY_NOON
    for _ in range(53):
        at = schedule.next_weekly(4, time(clock, 30), zone, at)
        assert f"{schedule.local(at, zone):%a %H:%M}" == f"Fri {clock}:30"
    assert 52 * 7 < (at - WEDNESDAY_NOON) / 86400 < 53 * 7


def test_a_zone_is_known_by_its_name_or_its_city():
    for name in ("Europe/Kyiv", "europe/kiev", "Kyiv", "Київ", "киев"):
        assert known_zone(name) == "Europe/Kyiv"
    assert [known_zone(name) for name in ("New York", "utc")] == ["America/New_York", "UTC"]
    assert not any(map(known_zone, ("", "Mars", "../etc/passwd", "Etc/GMT+2", "Europe")))
