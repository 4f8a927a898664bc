"""CPU from launch to healthy, and memory then."""

from statistics import median

from tests.bench.service import processes
from tests.bench.service.figures import compared

MOST_CPU, MOST_MEMORY = 0.5, 0.65


async def start(bench, _):
    app = all(checkout.has_app for checkout in bench.checkouts)
    for store, redis in (("with Redis", True), ("without Redis", False)):
        cpu, memory = ([[] for _ in bench.checkouts] for _ in range(2))
        for _ in range(1 + bench.options.launches):
            for at, checkout in enumerate(bench.checkouts):
                async with processes.bot(checkout, redis=redis, app=app) as process:
                    cpu[at].append(process.cpu_seconds)
                    memory[at].append(process.resident_bytes / 2**20)
        yield compared(f"CPU from launch to healthy, {store}", _medians(cpu), "s", MOST_CPU)
        yield compared(f"memory when healthy, {store}", _medians(memory), "MB", MOST_MEMORY)


def _medians(samples):
    """Without the first launch, which fills the caches of files and bytecode."""
    return [median(launches[1:]) for launches in samples]
