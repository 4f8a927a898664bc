"""Keeps the event loop free while the moves of a large hand are weighed."""

import asyncio
from collections.abc import Callable, Sized
from typing import TypeVar

T = TypeVar("T")

# With an author's cards, one move can take 3 ms to weigh, and a hand can have thousands.
MOST_MOVES_ON_THE_LOOP = 20


async def weighing(moves: Sized, work: Callable[[], T]) -> T:
    """Do work that goes through each of these moves: in a thread, if they are many."""
    return await asyncio.to_thread(work) if len(moves) > MOST_MOVES_ON_THE_LOOP else work()
