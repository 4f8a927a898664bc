"""The editions in use: today's for new games, and the stored one of each running game."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from tgbot.decks.edition import Edition
from tgbot.store import Document, Store, Transaction, UnreadableError
from tgbot.tables.table import Table


class StoredDeck(Document):
    kind = "deck"

    game: str
    deck: dict[str, Any]
    texts: dict[str, str]


class DeckRegistry:
    def __init__(self, store: Store, current: Mapping[str, Edition]) -> None:
        self._store = store
        self.current = current
        self._by_digest = {edition.digest: edition for edition in current.values()}

    def keep(self, tx: Transaction, edition: Edition) -> None:
        deck = edition.deck.model_dump(mode="json")
        tx.put_once(
            edition.digest, StoredDeck(game=edition.game.id, deck=deck, texts=dict(edition.texts))
        )

    async def of(self, table: Table) -> Edition:
        if table.game not in self.current:
            raise UnreadableError(f"table:{table.id}: this release has no game {table.game!r}")
        return await self.stored(table.play.deck) if table.play else self.current[table.game]

    async def stored(self, digest: str) -> Edition:
        if digest not in self._by_digest:
            (raw,) = await self._store.fetch([StoredDeck.key(digest)])
            stored = StoredDeck.from_json(raw or b"", digest)
            try:
                game = self.current[stored.game].game
                deck = game.deck_model.model_validate(stored.deck)
            except (KeyError, ValidationError):
                raise UnreadableError(f"deck:{digest}: not a deck of this release") from None
            self._by_digest[digest] = Edition(game, deck, stored.texts)
        return self._by_digest[digest]
