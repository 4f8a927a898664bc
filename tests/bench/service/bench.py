"""What every part is given."""

import asyncio
from argparse import Namespace
from typing import NamedTuple

from tests.bench.service.checkout import Checkout


class Bench(NamedTuple):
    checkouts: list[Checkout]  # this one, and then the other if there is one
    options: Namespace
    # Parts that run at once wait here, so that one's setting up is not in another's figures.
    ready: asyncio.Barrier | None = None

    @property
    def comparing(self):
        return len(self.checkouts) > 1

    def seconds(self, alone, comparing=None):
        """How long to play. A ratio with a target needs more samples than a plain figure."""
        return self.options.seconds or (self.comparing and comparing) or alone
