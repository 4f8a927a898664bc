"""Does a `Task` in a process of its own, where no file can stall or exhaust the bot."""

import asyncio
import os
import sys
from contextlib import suppress

from tgbot.workshop.tasks import Result, Task

MEMORY_BYTES = 1024**3

_INHERITED = ("PATH", "PYTHONPATH", "SYSTEMROOT", "LD_LIBRARY_PATH")  # and so no secret


async def in_subprocess(task: Task) -> Result:
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        __name__,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env={name: os.environ[name] for name in _INHERITED if name in os.environ},
    )
    try:
        answer, errors = await process.communicate(task.model_dump_json().encode())
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if process.returncode:
        raise ChildProcessError(process.returncode, errors[-2000:].decode(errors="replace"))
    return Result.model_validate_json(answer)


def _main() -> None:
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with suppress(ValueError, OSError):  # macOS refuses it
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    from tgbot.decks.spec import with_workshop
    from tgbot.games import GAMES
    from tgbot.workshop.work import do

    task = Task.model_validate_json(sys.stdin.buffer.read())
    sys.stdout.buffer.write(do(with_workshop(GAMES.values())[0], task).model_dump_json().encode())


if __name__ == "__main__":
    _main()
