"""How long other tables can be kept waiting by one that plays the heaviest legal decks.

A person plays at random against seven computers with no delay, who finish each round by themselves.
Meanwhile a request that touches nothing is made again and again, and its slowest answer is kept.
"""

import asyncio
import random
import tempfile
import time
from pathlib import Path

from aiohttp import ClientSession

from engine.prod.cards import MAX_KINDS
from tests.bench.service import processes
from tests.bench.service.figures import Figure
from tests.tgbot.harness import hand, ways_to_move
from tgbot.decks.edition import built_in_source
from tgbot.games import GAMES

MOST_SECONDS = 0.1
_DRAW = '{ effect = "draw", target = "everyone", count = 10 }'
DECKS = {
    "everyone draws 10, three times": [_DRAW] * 3,
    "draws, and a rival to choose": [
        _DRAW,
        '{ effect = "get_bugs", target = "chosen", count = 1 }',
        '{ effect = "discard_bugs", target = "everyone", count = 1 }',
    ],
}


async def stall(bench, _):
    for name, steps in DECKS.items():
        with tempfile.TemporaryDirectory() as folder:
            _write_deck(Path(folder) / "prod", steps)
            async with processes.bot(bench.checkouts[0], deck_dir=folder, computer_delay=0) as bot:
                longest, taps = await _watched(bot, bench.seconds(15))
        value = f"{longest:.3f} s, over {taps} taps"
        yield Figure(
            f"longest wait: {name}", value, f"<= {MOST_SECONDS} s", longest <= MOST_SECONDS
        )


def _write_deck(folder, steps):
    ids = [f"heavy_{number}" for number in range(MAX_KINDS - 1)]
    cards = "".join(f"{id} = {{ copies = 2, steps = [{', '.join(steps)}] }}\n" for id in ids)
    basics = built_in_source(GAMES["prod"]).partition("[features]")[0]
    finisher = 'friday_deploy = { copies = 3, effect = "get_bugs", target = "everyone", count = 1 }'
    folder.mkdir()
    (folder / "deck.toml").write_text(f"{basics}[features]\n{cards}[chaos]\n{finisher}\n")
    (folder / "en.ftl").write_text("".join(f"card-{id} =\n    .name = {id}\n" for id in ids))


async def _watched(bot, seconds):
    telegram, dice = bot.telegram, random.Random(0)
    user = telegram.add_user("Оля", "en", started=True)
    await telegram.say(user, "/play")
    await telegram.tap(user, await telegram.until(lambda: user.chat.button("7")))
    waits, taps, until = [], 0, time.monotonic() + seconds

    async def ask(session):
        while time.monotonic() < until:
            began = time.monotonic()
            async with session.get(f"{bot.replica.url}/nothing"):
                waits.append(time.monotonic() - began)
            await asyncio.sleep(0.002)

    async with ClientSession() as session:
        asking = asyncio.create_task(ask(session))
        while not asking.done():
            if not hand(user):
                await telegram.say(user, "/play prod")
            elif ways := ways_to_move(user):
                await telegram.tap(user, dice.choice(ways))
                taps += 1
            await asyncio.sleep(0.05)
        await asking
    return max(waits), taps
