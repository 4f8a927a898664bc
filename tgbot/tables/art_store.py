"""Cards' own pictures. Each is stored once, by its hash, for as long as any deck has it."""

from collections.abc import Collection, Mapping
from math import ceil, inf

from pydantic import Field

from tgbot.decks.art import KEPT_BYTES, hash_of
from tgbot.store import Document, Store, Transaction
from tgbot.tables.model.refusal import Refusal

_SIZES = "art-sizes"  # a sorted set of `<hash>:<bytes>`, by when each picture expires
_UNAPPLIED = ""  # in place of a deck


class ArtUse(Document):
    """Named by a picture's hash. The two expire together."""

    kind = "art-use"

    size: int = 0  # 0: the picture is not stored
    decks: dict[str, float | None] = Field(default_factory=dict)  # with when each expires, if ever


class ArtStore:
    def __init__(self, store: Store, at_hand: Mapping[str, bytes], most_bytes: float) -> None:
        """`at_hand` are the operator's, which are never refused."""
        self._store, self._at_hand, self._most_bytes = store, at_hand, most_bytes

    async def images(self, hashes: Collection[str]) -> dict[str, bytes]:
        """Those that exist."""
        found = {name: self._at_hand[name] for name in hashes if name in self._at_hand}
        if rest := [name for name in hashes if name not in found]:
            stored = await self._store.fetch([f"art:{name}" for name in rest])
            found |= {name: image for name, image in zip(rest, stored, strict=True) if image}
        return found

    async def require_room(self, tx: Transaction) -> None:
        """For one more."""
        key = self._store.prefix + _SIZES
        tx.commands.append(("ZREMRANGEBYSCORE", key, "-inf", tx.now))
        kept = await self._store.call("ZRANGEBYSCORE", key, f"({tx.now}", "+inf")
        if sum(int(each.partition(b":")[2]) for each in kept) + KEPT_BYTES > self._most_bytes:
            raise Refusal("art-store-full")

    async def add(self, tx: Transaction, image: bytes, seconds: int) -> str:
        """Returns its hash. It goes after so long, unless a deck has it by then."""
        await self.require_room(tx)
        await self._hold(tx, name := hash_of(image), _UNAPPLIED, tx.now + seconds, image)
        return name

    async def has(self, tx: Transaction, name: str) -> bool:
        return await tx.get(ArtUse, name) is not None

    async def follow(
        self, tx: Transaction, deck: str, hashes: Collection[str], until: float | None
    ) -> None:
        """The deck with these pictures now expires then, or with None not at all."""
        await tx.preload(*map(ArtUse.key, hashes))
        for name in hashes:
            await self._hold(tx, name, deck, until, self._at_hand.get(name))

    async def _hold(
        self, tx: Transaction, name: str, deck: str, until: float | None, image: bytes | None
    ) -> None:
        use, key = await tx.get_or(name, ArtUse()), f"{self._store.prefix}art:{name}"
        if use.decks.get(deck, 0) == until or not (use.size or image):
            return
        if image and not use.size:
            tx.commands.append(("SET", key, image))
            use.size = len(image)
        decks = {**use.decks, deck: until}.items()
        use.decks = {each: at for each, at in decks if at is None or at > tx.now}
        last = max((inf if at is None else at for at in use.decks.values()), default=tx.now)
        seconds = None if last == inf else ceil(last - tx.now)
        tx.expire(ArtUse, name, seconds)
        tx.commands.append(("PERSIST", key) if seconds is None else ("EXPIRE", key, seconds))
        tx.commands.append(("ZADD", self._store.prefix + _SIZES, last, f"{name}:{use.size}"))
