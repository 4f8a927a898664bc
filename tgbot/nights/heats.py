"""Dealing a night's tables, and counting how each has ended."""

from collections.abc import Sequence

from engine.chance import Chance
from engine.game import AnyGame
from tgbot.nights import news, scoring, seating
from tgbot.nights.model import Guest, HeatTable, Night
from tgbot.nights.standings import standings
from tgbot.support.clock import MINUTE
from tgbot.tables import room
from tgbot.tables.admin.admission import Ban
from tgbot.tables.lobby import dealing
from tgbot.tables.model import estimate
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.person import Person
from tgbot.tables.model.table import Table
from tgbot.tables.model.venue import Fixture, GroupVenue, InvitationVenue, NightVenue, Venue
from tgbot.tables.standings.stats import Stats
from tgbot.tables.unit_of_work import UnitOfWork

TURN_SECONDS = 30
HEAT_CUTOFF = 7 * MINUTE
FINAL_MINUTES = 10
FINAL_CUTOFF = 2 * FINAL_MINUTES * MINUTE  # since a time limit cuts no round short


async def able_to_sit(uow: UnitOfWork, night: Night) -> list[Guest]:
    """Of those who are here. The others' attendance says why they cannot."""
    here = {guest.user: guest for guest in night.guests if guest.is_here and guest.user}
    await uow.tx.preload(*(kind.key(user) for user in here for kind in (Person, Ban, Stats)))
    for user, guest in here.items():
        person = await uow.person(user)
        if not (person.reachable or await uow.tx.watched(user)):
            guest.attendance = "absent"
        else:
            guest.attendance = "here" if await room.has_room(uow, person) else "busy"
    return [guest for guest in here.values() if guest.attendance == "here"]


async def deal_heat(uow: UnitOfWork, night: Night, guests: Sequence[Guest]) -> None:
    night.heat += 1
    by_number, lots = {guest.number: guest for guest in guests}, _lots(night)
    played = [guest.number for guest in standings(night) if guest.number in by_number]
    order = played + lots.shuffled(number for number in by_number if number not in played)
    past = [
        (guest.number, rival)
        for guest in guests
        for result in guest.results
        for rival in result.rivals
        if guest.number < rival
    ]
    game, night.tables = uow.game(night.game), []
    night.enter("heat", uow.now, 2 * HEAT_CUTOFF)
    for at, numbers in enumerate(seating.seat(order, past), 1):
        venue = NightVenue(
            chat_id=night.chat_id, place=Fixture(night.id, night.heat, at), seconds=HEAT_CUTOFF
        )
        seated = [by_number[number] for number in lots.shuffled(numbers)]
        await _deal_fixture(uow, night, venue, _options(game, game.lengths[0]), seated)
    await news.publish(uow, night, night.guests)


async def deal_final(uow: UnitOfWork, night: Night, finalists: Sequence[Guest]) -> None:
    game, company = uow.game(night.game), estimate.Company(len(finalists), 0)
    options = min(
        (_options(game, length) for length in game.lengths),
        key=lambda each: abs(estimate.minutes(game, each, company) - FINAL_MINUTES),
    )
    options = options.with_limit(FINAL_MINUTES * game.has_last_call)
    venue = NightVenue(chat_id=night.chat_id, place=Fixture(night.id, 0, 1), seconds=FINAL_CUTOFF)
    night.tables = []
    night.enter("final", uow.now, 2 * FINAL_CUTOFF)
    await _deal_fixture(uow, night, venue, options, _lots(night).shuffled(finalists))
    await news.publish(uow, night, night.guests)
    news.alert_group(uow, night)


async def deal_one_table(uow: UnitOfWork, night: Night, guests: Sequence[Guest]) -> Table:
    """An ordinary one in the group, or in private chats if the group has no room for it."""
    group, venue = await uow.group(night.chat_id), InvitationVenue()
    in_group = GroupVenue(chat_id=group.chat_id, topic=night.topic, title=group.title)
    has_room = night.topic not in group.tables and len(group.tables) < room.MOST_GROUP_TABLES
    options = group.options_for(uow.game(night.game), uow.core.turn_seconds)
    table = await _deal(uow, night, in_group if has_room else venue, options, guests)
    if has_room:
        group.tables[night.topic] = table.id
    return table


def count_places(night: Night, table: HeatTable, places: Sequence[int]) -> None:
    """Whoever has left the table gets nothing for it."""
    table.is_over = True
    for number, place, points in zip(table.guests, places, scoring.points(places), strict=True):
        if not (guest := night.guest_numbered(number)):
            continue
        if night.stage == "final":
            guest.final_place = place
        else:
            rivals = tuple(other for other in table.guests if other != number)
            if number in table.gone:
                place, points = len(places), 0
            guest.results.append(scoring.Result(place, points, rivals))


def _options(game: AnyGame, length: int) -> TableOptions:
    return TableOptions(length=length, switches=game.hurry_switches, turn_seconds=TURN_SECONDS)


def _lots(night: Night) -> Chance:
    return Chance(f"{night.seed}:{night.heat}")


async def _deal_fixture(
    uow: UnitOfWork, night: Night, venue: NightVenue, options: TableOptions, guests: Sequence[Guest]
) -> None:
    table = await _deal(uow, night, venue, options, guests)
    night.tables.append(HeatTable(id=table.id, guests=[guest.number for guest in guests]))


async def _deal(
    uow: UnitOfWork, night: Night, venue: Venue, options: TableOptions, guests: Sequence[Guest]
) -> Table:
    table = dealing.new_table(uow, venue, uow.game(night.game), options, night.locale)
    table.deck = night.deck
    for guest in guests:
        # Namesakes keep the numbers that the standings give them.
        (await dealing.seat_person(uow, table, Actor(guest.user, guest.name))).twin = guest.twin
    await dealing.deal(uow, table)
    return table
