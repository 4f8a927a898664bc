"""Writing and judging sheets, in the background and one at a time.

A job lives only in its process. So the write that starts it also posts, for later, the news that
it has failed, and the job's own write withdraws that.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import structlog
from aiogram import Bot

from tgbot.chat.client import CALL_ERRORS, download
from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.outbox import Send, SendFile
from tgbot.chat.delivery.queue import ChatRef
from tgbot.chat.screens import deck as screens
from tgbot.chat.screens.buttons import DeckTap
from tgbot.chat.screens.screen import Screen
from tgbot.decks.edition import Edition
from tgbot.narration.naming import html
from tgbot.store import Document, StoreAwayError
from tgbot.support.clock import MINUTE
from tgbot.support.i18n import Translator
from tgbot.tables.actions import decks
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.unit_of_work import Core, UnitOfWork
from tgbot.workshop.process import PackedEdition, SheetReport, SheetRequest
from tgbot.workshop.sheets.sheet import MAX_BYTES

log = structlog.get_logger()

MOST_JOBS = 8  # in one process
WORK_SECONDS = 90

_ANSWER = "sheet"  # one name, so that the answer replaces the news of a failure
_HINT = "a self-hosted Bot API server needs --local, and a folder that the bot can read"


class Preview(Document):
    """The pages of an author's latest one."""

    kind = "preview"
    lifetime = decks.DRAFT_SECONDS

    deck: str
    pages: list[str]


class Author(NamedTuple):
    user: int
    group: int
    group_title: str  # plain, and safe to show
    tr: Translator


class _Answer(NamedTuple):
    screen: Screen
    attachment: tuple[str, bytes] | None = None
    made: Edition | None = None
    pages: Sequence[str] = ()
    picture: bytes = b""


class SheetJobs:
    def __init__(
        self, core: Core, bot: Bot, run: Callable[[SheetRequest], Awaitable[SheetReport]]
    ) -> None:
        self._core = core
        self._bot = bot
        self.run = run
        self._turn = asyncio.Lock()
        self._jobs: set[asyncio.Task[None]] = set()

    def write(self, uow: UnitOfWork, author: Author, edition: Edition, name: str) -> None:
        self._begin(uow, author, lambda: self._written(author, edition, name))

    def judge(
        self, uow: UnitOfWork, author: Author, played: Edition, file_id: str, name: str
    ) -> None:
        self._begin(uow, author, lambda: self._judged(author, played, file_id, name))

    async def catch_up(self) -> None:
        await asyncio.gather(*self._jobs)

    async def close(self) -> None:
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)

    def _begin(
        self, uow: UnitOfWork, author: Author, work: Callable[[], Awaitable[_Answer]]
    ) -> None:
        if len(self._jobs) >= MOST_JOBS:
            raise Refusal("deck-crowded")
        failure, due = Send(screen=Screen(author.tr("deck-failed"))), uow.now + decks.PATIENCE
        ChatWrites.of(uow.tx).post(ChatRef("person", author.user), _ANSWER, failure, not_before=due)

        def start() -> None:
            self._jobs.add(job := asyncio.create_task(self._do(author, work)))
            job.add_done_callback(self._jobs.discard)

        uow.afterwards.append(start)

    async def _do(self, author: Author, work: Callable[[], Awaitable[_Answer]]) -> None:
        try:
            async with asyncio.timeout(decks.PATIENCE - MINUTE):
                answer = await work()
        except TimeoutError as error:
            log.warning("a sheet is given up", cause=type(error).__name__)
            answer = _Answer(Screen(author.tr("deck-failed")))
        except Exception:
            log.exception("a sheet's job failed")
            answer = _Answer(Screen(author.tr("deck-failed")))
        try:
            await self._core.transact(lambda uow: _hand_in(uow, author, answer))
        except StoreAwayError as error:
            log.warning("a sheet's answer is lost", cause=error.ailment)

    async def _report(self, request: SheetRequest) -> SheetReport:
        async with self._turn, asyncio.timeout(WORK_SECONDS):
            return await self.run(request)

    async def _written(self, author: Author, edition: Edition, name: str) -> _Answer:
        report = await self._report(
            SheetRequest(locale=author.tr.locale, cards=PackedEdition.of(edition))
        )
        caption = Screen(author.tr("deck-sheet", group=html(author.group_title)))
        return _Answer(caption, (f"{name}.xlsx", report.file))

    async def _judged(self, author: Author, played: Edition, file_id: str, name: str) -> _Answer:
        tr, cards = author.tr, PackedEdition.of(played)
        try:
            sheet = await download(self._bot, file_id, MAX_BYTES + 1)
        except CALL_ERRORS as error:
            log.warning("a sheet cannot be fetched", cause=type(error).__name__, hint=_HINT)
            return _Answer(Screen(tr("deck-not-fetched")))
        report = await self._report(SheetRequest(locale=tr.locale, cards=cards, sheet=sheet))
        if not report.cards:
            return _Answer(screens.mistakes(report.mistakes, tr))
        made = report.cards.unpacked(played.game, name)
        pages = screens.preview_pages(report, made, author.group_title, tr)
        where = DeckTap(action="page", group=author.group, deck=made.digest)
        return _Answer(screens.preview(pages, where, tr), None, made, pages, report.file)


async def _hand_in(uow: UnitOfWork, author: Author, answer: _Answer) -> None:
    def post(name: str, screen: Screen, file: tuple[str, bytes] | None) -> None:
        action = SendFile.of(screen, *file) if file else Send(screen=screen)
        ChatWrites.of(uow.tx).post(ChatRef("person", author.user), name, action)

    await decks.sheet_done(uow, author.user, answer.made)
    if answer.made:
        preview = await uow.tx.get_or(author.user, Preview(deck="", pages=[]))
        preview.deck, preview.pages = answer.made.digest, list(answer.pages)
        uow.tx.expire(Preview, author.user, Preview.lifetime)
    if answer.picture:
        post("cards", Screen(author.tr("deck-picture")), ("cards.jpg", answer.picture))
    post(_ANSWER, answer.screen, answer.attachment)
