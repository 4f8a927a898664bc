from tests.tgbot.miniapp.journeys import LONG_NAMES
from tests.tgbot.tabletop import Tabletop
from tgbot.miniapp.avatars import portraits
from tgbot.tables.view import seat_view


def drawn(*names):
    seats = Tabletop("prod", len(names), names=names).table.seats
    for at, seat in enumerate(seats):
        seat.twin = names[: at + 1].count(seat.name)
    return portraits(tuple(map(seat_view, seats)), "uk")


def test_seats_differ_in_their_first_few_letters_and_in_their_avatars():
    for names in (LONG_NAMES, ("Олександра",) * 8):
        seats = drawn(*names)
        assert len({who["short"][:7] for who in seats}) == 8
        assert len({(who["hue"], who["shape"]) for who in seats}) == 8


def test_a_player_keeps_their_avatar_at_another_table():
    here, there = drawn("Оля Коваль", "Тарас")[0], drawn("Kim", "Max", "Оля Коваль")[2]
    assert here == there and (here["initials"], here["short"]) == ("ОК", "Оля Коваль")


def test_a_name_with_no_letter_has_an_avatar_too():
    assert [who["initials"] for who in drawn("🦊", "_1", "\u200b")] == ["?", "?", "І"]
