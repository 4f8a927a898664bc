"""Opens the store that the settings name: Redis, or the embedded one in DATA_DIR."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import structlog

from tgbot.chat.delivery.crashes import mending_crashes
from tgbot.service.settings import Settings, StartError
from tgbot.store import Store
from tgbot.store.embedded.data_file import DataError, InUseError, NoFolderError
from tgbot.store.embedded.saving import saved_store
from tgbot.store.embedded.sharing import address_in, shared

log = structlog.get_logger()


@asynccontextmanager
async def connected(url: str | None, bot_id: int) -> AsyncIterator[Store]:
    store = Store.at(url, bot_id)
    try:
        yield store
    finally:
        await store.close()


@asynccontextmanager
async def own_store(settings: Settings) -> AsyncIterator[Store]:
    """For the bot itself."""
    folder, bot_id = settings.data_folder, settings.bot_id
    async with _errors_named() as stack:
        if settings.redis:
            if settings.has_data_file:
                log.warning("DATA_DIR has data that Redis lacks: see `stolyk admin move`")
            yield await stack.enter_async_context(connected(settings.redis, bot_id))
            return
        try:
            store = await stack.enter_async_context(saved_store(folder, bot_id))
        except NoFolderError as error:
            if settings.data_dir:
                raise
            # As under a service manager that gives no home, where earlier releases ran.
            log.warning("set DATA_DIR, or games and stats end with this process", cause=str(error))
            store = await stack.enter_async_context(connected(None, bot_id))
        else:
            await stack.enter_async_context(mending_crashes(store))
            await stack.enter_async_context(shared(store, folder))
            log.info("games and stats are kept in DATA_DIR", folder=str(folder))
        yield store


@asynccontextmanager
async def visited_store(settings: Settings) -> AsyncIterator[Store]:
    """For a command, whether or not the bot runs."""
    folder, bot_id = settings.data_folder, settings.bot_id
    async with _errors_named() as stack:
        if settings.redis:
            store = await stack.enter_async_context(connected(settings.redis, bot_id))
        else:
            require_data_file(settings)
            try:
                store = await stack.enter_async_context(saved_store(folder, bot_id))
            except InUseError:
                if not (url := address_in(folder)):
                    raise
                store = await stack.enter_async_context(connected(url, bot_id))
        yield store


def require_data_file(settings: Settings) -> None:
    if not settings.has_data_file:
        raise StartError(f"DATA_DIR: this bot has no data in {settings.data_folder}")


@asynccontextmanager
async def _errors_named() -> AsyncIterator[AsyncExitStack]:
    try:
        async with AsyncExitStack() as stack:
            yield stack
    except DataError as error:
        raise StartError(f"DATA_DIR: {error}") from None
