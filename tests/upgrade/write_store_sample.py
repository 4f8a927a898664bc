"""`python -m tests.upgrade.write_store_sample` adds a folder of what one bot leaves on disk.

It holds the embedded store, what the chats showed at that moment, and the sheet that was sent.
"""

import asyncio
import json
import time
from pathlib import Path

from tests.engine.prod.position import Position
from tests.tgbot.harness import open_harness
from tests.upgrade import snapshot
from tgbot.playground.world import BOT_ID
from tgbot.store.embedded.saving import saved_store

SHEET = Path(__file__).parent.parent / "tgbot" / "decks" / "office.csv"


async def play_scene(harness):
    """Returns the sheet that the bot sent, and the links that it gave in answers to taps."""
    telegram = harness.telegram
    olya, taras, ira, max_, sasha = await harness.people(5)
    stranger = telegram.add_user("Stranger", "en")
    office = telegram.add_group("Office", [taras, ira, max_], admins=[olya, stranger])
    await harness.do(telegram.add_bot(office, olya))
    await harness.deal(office, [ira, max_], "ducks quick")
    await harness.play_out(office, [ira, max_])

    overview = await harness.say(olya, "/deck", office)
    links = {"sheet": (await harness.tap(stranger, overview.button("Get the sheet"))).url}
    await harness.tap(olya, overview.button("Get the sheet"))
    await harness.do(telegram.send_file(olya, "Office.csv", SHEET.read_bytes()))
    await harness.tap(olya, olya.chat.last.button("Apply"))
    await harness.tap(olya, overview.button("Get the sheet"))
    sheet = olya.chat.last.document.content
    page = await harness.say(olya, "/rules", office)
    links["rules"] = (await harness.tap(stranger, page.buttons[0])).url

    await harness.deal(office, [olya, taras], "prod quick")
    deck = (await harness.match(olya)).state.deck
    attack = Position("infra_bug", "", deck=deck).play("attack.infra.1.x1")
    await harness.set_position(olya, attack.state)

    await harness.say(sasha, "/play prod")
    await harness.set_position(sasha, Position("friday_deploy", "", "", bugs=(2, 0, 0)).state)
    await harness.play(sasha, "p.friday_deploy")
    await harness.say(ira, "/play ducks quick")
    return sheet, links


async def write_store(folder):
    async with (
        saved_store(folder, BOT_ID) as store,
        open_harness(None, app=True, main_app=True, store=store, default_locale="en") as harness,
    ):
        sheet, links = await play_scene(harness)
        return sheet, await snapshot.take(harness) | {"links": links, "saved_at": time.time()}


def main():
    folder = snapshot.SAMPLES / f"store-{len(list(snapshot.SAMPLES.glob('store-*'))) + 1}"
    sheet, sample = asyncio.run(write_store(folder))
    (folder / "Office.xlsx").write_bytes(sheet)
    (folder / "bot.json").write_text(json.dumps(sample, ensure_ascii=False, indent=1), "utf-8")


if __name__ == "__main__":
    main()
