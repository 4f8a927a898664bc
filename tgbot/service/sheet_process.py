"""The entry point of the workshop's process. It is here because the workshop knows no game."""

from functools import partial

from tgbot.workshop import process

in_subprocess = partial(process.ask, __name__)


def _answer(request: process.WorkRequest) -> process.WorkReport:
    # Imported once the process has its limits and low priority.
    from tgbot.games import GAMES
    from tgbot.workshop.work import answer

    return answer(GAMES.values(), request)


if __name__ == "__main__":
    process.serve(_answer)
