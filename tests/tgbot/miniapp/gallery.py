"""Every kind of decision, at the fewest and the most seats, and every other screen.

To look at them all:

python -m tests.tgbot.miniapp.gallery FOLDER [uk|ru|en] [light|dark] [WIDTHxHEIGHT[xSCALE]]
"""

import asyncio
import sys
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.prod import GAME
from engine.prod.state import Crunch
from tests.browser import open_browser
from tests.engine.ducks.positions import position
from tests.engine.prod.position import Position, deck_with
from tests.tgbot.harness import open_harness
from tests.tgbot.miniapp import journeys
from tgbot.decks.edition import Edition

# As a tap in the list of tables would. Loading the page for each case takes far longer.
_OPEN = """async (table) => {
  sessionStorage.clear();
  (await import(document.querySelector("link[href$='/session.js']").href)).openTable(table);
}"""


class Case(NamedTuple):
    """Seat 0 is the viewer. `moves` are `seat:code`, and `taps` are selectors."""

    game: str
    state: object
    moves: tuple = ()
    taps: tuple = ()
    edition: Edition | None = None


def _card(place):
    return f".hand button >> nth={place}"


def prod_cases(seats):
    def at(hand, *, bugs=(1, 1, 2, 0, 1, 0, 2, 1), **rest):
        rivals = ["infra_bug security_bug senior_dev hotfix budget_cuts backend_tool"]
        rivals += ["frontend_bug security_tool", "frontend_bug", "backend_bug"] * 2
        rest = {
            "discard": "backend_tool infra_bug frontend_tool",
            "reputation": (1, 0, 2, 0, 1, 0, 0, 2)[:seats],
        } | rest
        return Position(hand, *rivals[: seats - 1], bugs=bugs[:seats], **rest).state

    def case(state, *moves, taps=()):
        return Case("prod", state, moves, taps)

    hand = "backend_bug backend_bug infra_tool code_review audit friday_deploy"
    passes = [f"{seat}:pass" for seat in range(2, seats)]
    marks = {"frozen": frozenset({seats - 1}), "in_meeting": frozenset({1})} if seats > 2 else {}
    crunch = Crunch(frozenset({1, seats - 1}), 1)
    cases = {
        "turn": case(at(hand, **marks)),
        "waiting": case(at(hand, turn=1), "1:p.hotfix"),
        "attack": case(at(hand, **marks), taps=[_card(0)]),
        "double attack": case(at(hand, crunch=crunch), taps=[_card(0), _card(1)]),
        "target": case(at(hand), taps=[_card(3)]),
        "audit": case(at(hand), taps=[_card(5)]),
        "fatal card": case(at(hand, bugs=(2, 0, 0, 1, 0, 0, 0, 0)), taps=[_card(4)]),
        "why not": case(at(hand), taps=[_card(2)]),
        "salvage": case(
            at("stack_overflow reorg refactoring"), taps=["[data-step='p.stack_overflow']"]
        ),
        "review": case(at(hand), "0:p.code_review.1"),
        "reviewed card": case(at(hand), "0:p.code_review.1", taps=[".tray button >> nth=0"]),
        "defence": case(at(f"{hand} senior_dev coffee", turn=1), "1:attack.infra.0.x1", *passes),
        "no defence": case(
            at("hotfix", turn=1, bugs=(2, 0, 0, 0, 0, 0, 0, 0)), "1:attack.infra.0.x1", *passes
        ),
        "round's end": case(
            at(hand, bugs=(0, *[2] * 7), reputation=(0,) * seats), "0:p.friday_deploy"
        ),
        "game's end": case(
            at(hand, bugs=(0, *[2] * 7), reputation=(2, 1, 0, 2, 0, 0, 1, 0)[:seats]),
            "0:p.friday_deploy",
        ),
        "discards": case(at(hand), taps=["[data-spot=discard]"]),
        "card": case(at(hand), taps=[_card(4), ".preview"]),
    }
    if seats > 2:
        cases["throw-in"] = case(at(hand, turn=1), "1:attack.infra.3.x1")
        cases["legacy"] = case(
            at("", turn=1, out=(0, 4), crunch=crunch, bugs=(3, 1, 0, 1, 2, 0, 0, 0)),
            "1:attack.infra.3.x1",
        )
    return cases


def own_cases(seats):
    """Cards of steps, the last with as long a text as the bot writes."""
    take = {"effect": "steal", "count": 1, "picked": True}
    long = {"target": "fewest_bugs", "when": {"holds": "security_tool"}, "only": "frontend_tool"}
    long |= {"effect": "discard_cards", "count": 2, "otherwise": {"effect": "get_bugs", "count": 9}}
    cards = {
        "snoop": [take],
        "roadmap": [{"effect": "peek", "count": 10}],
        "dumpster": [{"effect": "salvage", "only": "tool"}],
        "essay": [long] * 3,
    }
    deck = deck_with(chaos={name: {"copies": 1, "steps": steps} for name, steps in cards.items()})
    names = "".join(f"card-{name} =\n .name = {name.title()}\n" for name in cards)
    edition = Edition(GAME, deck, {"en": names})
    rivals = ["infra_bug security_bug senior_dev hotfix backend_tool", *["frontend_bug"] * 6]
    state = Position(
        " ".join(cards), *rivals[: seats - 1], discard="infra_tool backend_tool", deck=deck
    ).state
    essay = "[data-step='p.essay']"
    return {
        "take from a hand": Case("prod", state, ("0:p.snoop.1",), (), edition),
        "look at the deck": Case("prod", state, ("0:p.roadmap",), (), edition),
        "taken card": Case("prod", state, ("0:p.dumpster",), (".tray button >> nth=0",), edition),
        "long text": Case("prod", state, (), (essay,), edition),
        "long text in full": Case("prod", state, (), (essay, ".preview"), edition),
    }


def ducks_cases(seats):
    def case(hand, *moves, taps=(), **rest):
        rivals = [
            "r1 y2 b6 y7 b7 r6 y6 | b5",
            "r2 b2 y3 y5 b1 y8 r7 | y4",
            "b3 r5 | r8",
            "y0 b4 b4 | b6",
        ]
        return Case("ducks", position(f"{hand} | y1", *rivals[: seats - 1], **rest), moves, taps)

    hand = "r3 r4 r5 y4 b4 b1 y7"
    return {
        "turn": case(hand),
        "waiting": case(hand, "0:y7.c"),
        "draw": case(hand, taps=[_card(2), _card(3)]),
        "short run": case(hand, taps=[_card(1), _card(2)]),
        "doubtful quack": case(hand, taps=["[data-step=quack]"]),
        "quack": case("r1 b2"),
        "going out": case("r2 y2", taps=[".actions [data-step] >> nth=0"]),
        "round's end": case("r1 b2", "0:quack"),
        "game's end": case("r1 b2", "0:quack", round=5),
        "lifebuoy": case(hand, taps=["[data-spot=lifebuoy]"]),
        "rules": case(hand, taps=[".bar .icon-book-open-variant"]),
        "history": case(hand, "0:y7.c", "1:y7b7.c", taps=[".news"]),
    }


CASES = {
    ("prod", 2): prod_cases(2) | own_cases(2),
    ("prod", 8): prod_cases(8) | own_cases(8),
    ("ducks", 2): ducks_cases(2),
    ("ducks", 5): ducks_cases(5),
}


async def _prepare(table_id, case, uow):
    play = (await uow.table(table_id)).play
    play.log.keep_last(0)
    if case.edition:
        await uow.core.decks.keep(uow.tx, case.edition)
        play.deck, play.state = case.edition.digest, GAME.dump(case.state)


async def shown(harness, browser, game, seats, locale, **options):
    """Yields each case's name and the page that shows it."""
    users = [harness.telegram.add_user(name, locale) for name in journeys.LONG_NAMES[:seats]]
    for user in users:
        await harness.say(user, "/start")
    await harness.say(users[0], f"/lang {locale}")
    group = await harness.group(users, "Friday games club")
    url = harness.telegram.launch(users[0], harness.service.settings.app_url)
    page = await browser.app(url, **options)
    for name, case in CASES[game, seats].items():
        await page.locator(".home").wait_for()
        harness.clock.now += 0.5  # or the socket's limit would count all cases as one burst
        if not (table := await harness.table(users[0])):
            await harness.deal(group, users, game)
            table = await harness.table(users[0])
        await harness.service.core.transact(partial(_prepare, table.id, case))
        await harness.set_position(users[0], case.state)
        for move in case.moves:
            seat, _, code = move.partition(":")
            assert not (await harness.play(users[int(seat)], code)).text, name
        await page.evaluate(_OPEN, table.id)
        await page.locator(".table, .final").wait_for()
        for tap in case.taps:
            await page.locator(tap).click()
        if await page.locator(".sheet").count():
            await page.locator(".sheet section").first.wait_for()
        await page.evaluate("document.fonts.ready")
        yield name, page
        await page.evaluate(_OPEN, "")


async def main(folder, locale="uk", theme="light", size="360x640"):
    width, height, scale, *_ = map(int, f"{size}x1".split("x"))
    options = {
        "viewport": {"width": width, "height": height},
        "color_scheme": theme,
        "device_scale_factor": scale,
    }
    async with open_browser() as browser:
        for game, seats in CASES:
            async with open_harness(None, app=True) as harness:
                async for name, page in shown(harness, browser, game, seats, locale, **options):
                    await page.screenshot(path=Path(folder, f"{game} {seats} {name}.png"))
        for journey in (journeys.shown, journeys.night, journeys.slow):
            async with open_harness(None, app=True, main_app=True) as harness:
                async for name, page in journey(harness, browser, locale, **options):
                    await page.screenshot(path=Path(folder, f"{journey.__name__} {name}.png"))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
