"""What a page asks of a table besides moves. Every right is checked in the core."""

from tgbot.miniapp import requests
from tgbot.narration.questions import stakes
from tgbot.tables import rights
from tgbot.tables.actions import invitations, leaving, moves, seating, spectating
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.view import seat_view


async def arrange(
    uow: UnitOfWork, actor: Actor, table: Table, command: requests.Arrange, link_secret: str
) -> None:
    match command.name:
        case "join":
            await seating.join(uow, actor, table, link_secret)
        case "addbot" | "addeasy":
            seating.add_computer(uow, actor, table, easy=command.name == "addeasy")
        case "dropbot":
            await seating.remove_computer(uow, actor, table, command.seat)
        case "first":
            seating.go_first(uow, actor, table)
        case "deal" | "deal-ready" | "deal-shorter":
            if command.name == "deal-shorter":
                await seating.shorten(uow, actor, table)
            await seating.start(uow, actor, table, without_unready=command.name == "deal-ready")


async def set_option(uow: UnitOfWork, actor: Actor, table: Table, option: requests.Option) -> None:
    options = table.options
    match option.name, option.value:
        case "game", str(game):
            await seating.choose_game(uow, actor, table, uow.game(game))
            return
        case "pace", "live" | "slow":
            await seating.set_pace(uow, actor, table, slow=option.value == "slow")
            return
        case "switch-on" | "switch-off", str(name):
            options = options.with_switch(name, on=option.name == "switch-on")
        case "length", int(length):
            options = options.with_length(length)
        case "limit", int(minutes):
            options = options.with_limit(minutes)
        case "timer", int(seconds) | float(seconds):
            options = options.with_timer(seconds)
        case _:
            raise Refusal("unknown-button")
    await seating.set_options(uow, actor, table, options)


async def confirm(uow: UnitOfWork, actor: Actor, table: Table, yes: requests.Confirm) -> None:
    """A yes holds only for what the question said would follow."""
    seat = None
    if yes.name == "kick":
        seat = await leaving.seat_to_kick(uow, actor, table, yes.seat)
    elif yes.name in ("leave", "hand-over"):
        seat = rights.seat_of(actor, table)
    if yes.stakes != stakes(await uow.view(table), seat_view(seat) if seat else None):
        raise Refusal("old-question")
    match yes.name:
        case "kick":
            await leaving.kick(uow, actor, table, yes.seat)
        case "leave" | "hand-over":
            await leaving.leave(uow, actor, table, hand_over=yes.name == "hand-over")
        case "stop":
            await leaving.stop(uow, actor, table)
        case "last":
            await moves.call_last_round(uow, actor, table)
        case "relink":
            invitations.replace_link(uow, actor, table)
        case "stop-waiting":
            await leaving.stop_waiting(uow, actor, table)


async def ask_for_seat(uow: UnitOfWork, actor: Actor, table: Table, link_secret: str) -> str:
    """Returns the key of the answer."""
    is_in_line = await spectating.ask_for_seat(uow, actor, table, link_secret)
    return "app-next-seat.in-line" if is_in_line else "app-next-seat.none"
