"""`stolyk admin`: the operator's controls. They speak only to the store, never to Telegram."""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine
from datetime import UTC, datetime
from functools import partial
from typing import Any

import typer

from tgbot.chat.delivery.group_chat import withdraw_farewell
from tgbot.service.logs import masked
from tgbot.service.service import core_of
from tgbot.service.settings import Settings, StartError, load_settings
from tgbot.service.storage import connected, require_data_file, visited_store
from tgbot.store import StoreAwayError, UnreadableError, health, timers
from tgbot.store.embedded import data_file
from tgbot.store.embedded.data_file import DataError, InUseError
from tgbot.store.embedded.moving import move_to_redis
from tgbot.support.names import plain_name
from tgbot.tables.actions import bans
from tgbot.tables.model.group import Group
from tgbot.tables.model.person import Person
from tgbot.tables.standings import usage
from tgbot.tables.unit_of_work import UnitOfWork


def show_usage(days: int, as_json: bool) -> None:
    _run(partial(_usage, days=days, as_json=as_json))


def ban(chat_id: int) -> None:
    _run(partial(_write, partial(_ban, chat_id)))


def unban(chat_id: int) -> None:
    _run(partial(_write, partial(_unban, chat_id)))


def show_bans(as_json: bool) -> None:
    _run(partial(_write, partial(_bans, as_json)))


def move() -> None:
    _run(_move)


def _run(command: Callable[[Settings], Coroutine[Any, Any, str]]) -> None:
    try:
        typer.echo(asyncio.run(command(load_settings())))
    except (StartError, DataError, UnreadableError) as error:
        typer.echo(masked(str(error)), err=True)
        raise typer.Exit(1) from None
    except StoreAwayError as error:
        typer.echo(masked(f"{error.ailment} ({error})"), err=True)
        raise typer.Exit(1) from None


async def _usage(settings: Settings, days: int, as_json: bool) -> str:
    async with visited_store(settings) as store:
        rows = await usage.last_days(store, time.time(), days)
        tables, size = await timers.count_tables(store), await health.size_of(store)
    if not settings.redis:
        size = size._replace(bytes=(settings.data_folder / data_file.NAME).stat().st_size)
    if as_json:
        by_day = [row._asdict() | {"day": str(row.day)} for row in rows]
        report = {"days": by_day, "live_tables": tables, "store": size._asdict()}
        return json.dumps(report, indent=2)
    header = ("day (UTC)", *usage.Day._fields[1:])
    totals = ("in all", *(sum(getattr(row, name) for row in rows) for name in header[1:4]))
    lines = [
        f"{day!s:<10}" + "".join(f"{count:>11}" for count in counts)
        for day, *counts in (header, *rows, totals)
    ]
    keys = "unknown" if size.keys is None else f"{size.keys:,}"
    megabytes = "size unknown" if size.bytes is None else f"{size.bytes / 2**20:.2f} MB"
    return "\n".join([*lines, "", f"Live tables: {tables}", f"Store: {megabytes}, keys: {keys}"])


async def _write(work: Callable[[UnitOfWork], Coroutine[Any, Any, str]], settings: Settings) -> str:
    async with visited_store(settings) as store:
        return await core_of(settings, store).transact(work)


async def _ban(chat_id: int, uow: UnitOfWork) -> str:
    if chat_id > 0:
        known = bool(await uow.tx.get(Person, chat_id))
        done = f"Person {chat_id} is banned. Seats given up: {await bans.ban_person(uow, chat_id)}."
    else:
        known = bool(await uow.tx.get(Group, chat_id))
        closed = await bans.ban_group(uow, await uow.group(chat_id))
        done = f"Group {chat_id} is banned. Tables closed: {closed}."
    return done if known else f"{done} The bot knows nothing of this id, so check it."


async def _unban(chat_id: int, uow: UnitOfWork) -> str:
    name, who = chat_id, f"Person {chat_id}"
    if chat_id < 0:
        group = await uow.group(chat_id)
        name, who = group.first_id, f"Group {chat_id}"
        withdraw_farewell(uow, group.chat_id)
    return f"{who} may play again." if await bans.unban(uow, name) else f"{who} is not banned."


async def _bans(as_json: bool, uow: UnitOfWork) -> str:
    rows = [
        {
            "id": each.id,
            "kind": "person" if each.id > 0 else "group",
            "since": datetime.fromtimestamp(each.at, UTC).isoformat(timespec="seconds"),
            "title": each.title,
        }
        for each in await bans.listed(uow)
    ]
    if as_json:
        return json.dumps(rows, indent=2)
    lines = [
        f"{row['id']:>15}  {row['kind']:<6}  {row['since']}  {plain_name(str(row['title']), 64)}"
        for row in rows
    ]
    return "\n".join(map(str.rstrip, lines)) or "Nobody is banned."


async def _move(settings: Settings) -> str:
    require_data_file(settings)
    if not settings.redis:
        raise StartError("REDIS_URL: not set. Set it to the Redis that the data should move to")
    try:
        async with connected(settings.redis, settings.bot_id) as target:
            count, copy = await move_to_redis(settings.data_folder, target)
    except InUseError as error:
        raise StartError(f"DATA_DIR: {error}. Stop the bot first") from None
    return f"Keys moved to Redis: {count}. Start the bot, and once all is well delete {copy}"
