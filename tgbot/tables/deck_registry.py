"""The editions in use: today's for new games, groups' own, and that of each running game."""

import asyncio
import re
from collections.abc import Mapping
from math import ceil, inf
from types import MappingProxyType
from typing import Any

from pydantic import Field, ValidationError

from tgbot.decks.edition import Edition
from tgbot.store import Document, Store, Transaction, UnreadableError
from tgbot.store.document import format_number, only_additions
from tgbot.support.clock import MINUTE, WEEK, Clock
from tgbot.tables.art_store import ArtStore
from tgbot.tables.model.table import Table

IDLE_SECONDS = 10 * MINUTE  # after which a stored edition leaves this process's memory
AFTER_USE = WEEK  # as long as a finished game's record


class StoredDeck(Document):
    kind = "deck"
    migrations = MappingProxyType({1: only_additions, 2: only_additions})

    format: int = format_number(3)
    game: str
    deck: dict[str, Any]
    texts: dict[str, str]
    name: str = ""
    art: dict[str, str] = Field(default_factory=dict)


class DeckUse(Document):
    """Who needs an uploaded deck. With no holder, it and the deck expire."""

    kind = "deck-use"

    holders: list[str] = Field(default_factory=list)
    until: float = 0


class DeckRegistry:
    def __init__(
        self,
        store: Store,
        current: Mapping[str, Edition],
        clock: Clock,
        most_art_bytes: float = inf,
    ) -> None:
        self._store = store
        self._clock = clock
        self.current = current
        at_hand = {name: image for each in current.values() for name, image in each.images.items()}
        self.art = ArtStore(store, at_hand, most_art_bytes)
        self._own = {edition.digest: edition for edition in current.values()}
        self._loaded: dict[str, tuple[Edition, float]] = {}  # with when each was last used
        self._swept_at = clock()

    async def of(self, table: Table) -> Edition:
        if table.game not in self.current:
            raise UnreadableError(f"table:{table.id}: this release has no game {table.game!r}")
        if table.play:
            return await self.stored(table.play.deck)
        return (await self.with_uploaded(table.deck))[table.game]

    async def with_uploaded(self, digest: str) -> Mapping[str, Edition]:
        """Each game's edition, where an uploaded one that still exists replaces today's."""
        uploaded = await self.uploaded(digest)
        return {**self.current, uploaded.game.id: uploaded} if uploaded else self.current

    async def uploaded(self, digest: str) -> Edition | None:
        """`digest` may be client input."""
        edition = await self._find(digest) if re.fullmatch("[0-9a-f]{16}", digest) else None
        return edition if edition and edition.name else None

    async def stored(self, digest: str) -> Edition:
        if edition := await self._find(digest):
            return edition
        raise UnreadableError(f"{StoredDeck.key(digest)}: it is missing")

    async def _find(self, digest: str) -> Edition | None:
        now = self._clock()
        if now - self._swept_at > MINUTE:
            self._swept_at, since = now, now - IDLE_SECONDS
            self._loaded = {key: each for key, each in self._loaded.items() if each[1] > since}
        if digest in self._own:
            return self._own[digest]
        if digest not in self._loaded:
            (raw,) = await self._store.fetch([StoredDeck.key(digest)])
            if not raw:
                return None
            # An author's texts take up to a second to parse.
            self._loaded.setdefault(digest, (await asyncio.to_thread(self._open, raw, digest), now))
        self._loaded[digest] = self._loaded[digest][0], now
        return self._loaded[digest][0]

    def _open(self, raw: bytes, digest: str) -> Edition:
        stored = StoredDeck.from_json(raw, digest)
        try:
            game = self.current[stored.game].game
            deck = game.deck_model.model_validate(stored.deck)
        except (KeyError, ValidationError):
            raise UnreadableError(f"deck:{digest}: not a deck of this release") from None
        edition = Edition(game, deck, stored.texts, stored.name, stored.art)
        edition.parse_texts()
        return edition

    def with_art(self, edition: Edition, art: Mapping[str, str], name: str) -> Edition:
        """An uploaded edition like that one. It can be found at once, and must be kept."""
        other = edition.with_art(art, name)
        self._loaded[other.digest] = other, self._clock()
        return other

    async def keep(
        self, tx: Transaction, edition: Edition, holder: str = "", seconds: int = 0
    ) -> None:
        """An uploaded one until its holder releases it, or for so long. Any other, for good."""
        deck = edition.deck.model_dump(mode="json")
        stored = StoredDeck(
            game=edition.game.id,
            deck=deck,
            texts=dict(edition.texts),
            name=edition.name,
            art=dict(edition.art),
        )
        tx.put_once(edition.digest, stored)
        if edition.name:
            use = await tx.get_or(edition.digest, DeckUse())
            use.holders += [holder] * bool(holder and holder not in use.holders)
            await self._renew(tx, edition.digest, edition.art, use, seconds)
        else:
            await self.art.follow(tx, edition.digest, edition.art.values(), None)

    async def release(self, tx: Transaction, digest: str, holder: str) -> None:
        if (use := await tx.get(DeckUse, digest)) and holder in use.holders:
            use.holders.remove(holder)
            stored = None if use.holders else await tx.get(StoredDeck, digest)
            await self._renew(tx, digest, stored.art if stored else {}, use, AFTER_USE)

    async def _renew(
        self, tx: Transaction, digest: str, art: Mapping[str, str], use: DeckUse, seconds: int
    ) -> None:
        now = self._clock()
        use.until = max(use.until, now + seconds)
        for model in (StoredDeck, DeckUse):
            tx.expire(model, digest, None if use.holders else ceil(use.until - now))
        await self.art.follow(tx, digest, art.values(), None if use.holders else use.until)
