"""The screens around a game, in the order in which a player and a spectator meet them."""

from functools import partial

from tests.engine.ducks.positions import position
from tests.engine.prod.position import Position
from tests.tgbot.nights.evening import Evening

LONG_NAMES = (
    "Олександр Петренко", "Олександра", "Олександр Коваль", "Олександр",
    "Володимира", "Максиміліан", "Станіслава", "Christopher",
)  # fmt: skip
_RIVALS = [
    "friday_deploy budget_cuts infra_bug",
    "senior_dev hotfix",
    *["backend_tool security_bug"] * 5,
]
_HAND = "backend_bug infra_tool security_tool frontend_bug code_review hotfix"


async def shown(harness, browser, locale, **options):
    """Yields each screen's name and the page that shows it."""
    telegram, url = harness.telegram, harness.service.settings.app_url
    *users, fan = [telegram.add_user(name, locale) for name in (*LONG_NAMES, "Глядачка")]
    for user in (*users, fan):
        await harness.say(user, "/start")
    group, me = await harness.group([*users, fan], "Friday games club"), users[0]
    await harness.say(me, f"/lang {locale}", group)
    page = await browser.app(telegram.launch(me, url), **options)

    async def at(name, selector, *taps, on=page):
        return await _reach(harness, on, name, selector, *taps)

    close, home = "dialog header .round", ".bar .round"
    yield await at("home", ".new-game")
    yield await at("home's options", ".setting", "summary")
    yield await at("rules", ".sheet section", "summary", ".pair .icon-book-open-variant")
    yield await at("guided round", ".tip", close, ".button .icon-school")
    yield await at("skipping it", ".question", ".bar .button")
    yield await at("invitation", ".lobby", ".question .danger", ".icon-account-group")
    yield await at("its options", ".setting", "summary")

    await harness.lobby(group, users, "prod")
    yield await at("full lobby", ".company li >> nth=7", home, ".link >> nth=1")
    yield await at("menu", ".menu .button >> nth=3", ".dots")
    yield await at("kick", ".question", ".menu .button >> nth=3")
    await at("dealt", ".table", ".question .button", "footer .primary >> nth=1")

    watcher = await browser.app(telegram.launch(fan, url, (await harness.table(me)).id), **options)
    await at("watched", ".crowd")
    bugs, scores = (2, 0, 0, 1, 1, 0, 1, 0), (1, 2, 0, 2, 0, 1, 0, 0)
    start = Position(_HAND, *_RIVALS, bugs=bugs, reputation=scores, turn=1)
    await harness.set_position(me, start.state)
    await harness.play_unseen(users[1], "p.budget_cuts")
    yield await at("a card is played", ".showing")
    yield await at("spectator", ".watched .showing", on=watcher)
    await at("reacting", ".reactions", ".icon-emoticon-cool", on=watcher)
    await watcher.locator(".reactions button").nth(1).click()
    yield await at("reactions", ".seat .reaction", ".icon-emoticon-cool", ".reactions button")

    await harness.set_position(me, start.state)
    await harness.play_unseen(users[1], "attack.infra.2.x1")
    for place in (await harness.match(me)).waiting:
        await harness.play_unseen(users[place], "pass")
    await harness.play_unseen(users[2], "senior")
    yield await at("Senior Dev", ".moment.senior")
    await harness.set_position(me, start.state)
    await harness.play_unseen(users[1], "p.friday_deploy")
    yield await at("prod is down", ".moment.down")
    yield await at("home with tables", ".link", home)
    await at("back", ".table", ".link >> nth=1")
    last = Position("", *_RIVALS, bugs=(3, 0, *[2] * 6), reputation=scores, turn=1, out=(0,))
    await harness.set_position(me, last.state)
    await harness.play_unseen(users[1], "p.friday_deploy")
    await at("over", ".final.lost")
    await harness.tap(users[1], group.last.buttons[0])
    await harness.tap(users[2], users[2].chat.last.buttons[0])
    yield await at("defeat", ".accepted span >> nth=2")
    yield await at("spectator's result", ".final", on=watcher)
    yield await at("rematch", ".lobby", ".final .primary")

    await harness.tap(group.admin, (await harness.say(group.admin, "/stop", group)).buttons[0])
    await harness.deal(group, users[:5], "ducks")
    await at("ducks", ".table")
    hands = ["r1 y2 b6 y7 b7 r6 y6", "r2 b2 y3 y5 b1 y8 r7", "b3 r5", "y0 b4 b4"]
    await harness.set_position(me, position("r8 b8 y8 r3 r4 b5 y4", *hands))
    await harness.play_unseen(me, "quack")
    yield await at("last of five", ".felt .result")


async def slow(harness, browser, locale, **options):
    """Yields the name of each screen of a slow game, and the page that shows it."""
    telegram, url = harness.telegram, harness.service.settings.app_url
    users = [telegram.add_user(name, locale) for name in LONG_NAMES[4:]]
    for user in users:
        await harness.say(user, "/start")
    group, me = await harness.group(users, "Friday games club"), users[2]
    await harness.say(me, f"/lang {locale}", group)
    await harness.deal(group, users, "prod slow")
    start = Position(_RIVALS[0], _RIVALS[1], _HAND, _RIVALS[2], turn=3)
    await harness.set_position(me, start.state)
    await harness.play_unseen(users[3], "skip")
    await harness.play_unseen(users[0], "attack.infra.1.x1")
    page = await browser.app(telegram.launch(me, url, (await harness.table(me)).id), **options)
    at = partial(_reach, harness, page)

    yield await at("catching up", "[data-look=unseen] p")
    yield await at("window", "[data-offer=pass-on]", "dialog header .round")
    yield await at("home", ".home .link", ".bar .round")
    yield await at("slow invitation", ".setting", ".button .icon-turtle", ".lobby summary")


async def _reach(harness, page, name, selector, *taps):
    for tap in taps:
        harness.clock.now += 0.2  # for the socket's limit
        await page.locator(tap).first.click()
    await page.locator(selector).first.wait_for()
    await page.evaluate("document.fonts.ready")
    return name, page


async def night(harness, browser, locale, **options):
    """Yields the name of each screen of a game night, and the page that shows it."""
    evening = await Evening.of(harness, 20, "Олександр {}", locale, title="Friday games club")
    await evening.say(f"/lang {locale}")
    await evening.sign_up("prod 5m weekly")
    url, me = harness.service.settings.app_url, evening.host
    page = await browser.app(
        harness.telegram.launch(me, url, (await evening.night()).id), **options
    )

    async def at(name, selector, *taps):
        return await _reach(harness, page, name, selector, *taps)

    async def finish_own_table():
        await harness.do(evening.finishing((await harness.table(me)).id))

    yield await at("sign-up", ".night")
    yield await at("moving it", ".setting", "summary")
    await harness.wait(5 * 60 + 1)
    await evening.answer_roll(evening.users[1:-3])
    yield await at("roll call", ".next-deal")
    await at("here", "footer .primary:has-text('▶️')", "footer .primary")
    yield await at("heat", ".table", "footer .primary")
    await finish_own_table()
    yield await at("heat's result", ".final")
    yield await at("standings", ".night-tables", ".final .primary")
    yield await at("watching", ".watched", ".night-tables .link")
    await at("back", ".night-tables", ".bar .round")
    await evening.finish_heat()
    yield await at("break", ".next-deal")
    await evening.next_heat()
    await at("second heat", ".table")
    await harness.choose(me, await harness.say(me, "/leave"), "🤖")
    await at("home", ".home")
    await evening.finish()
    ended = next(each for each in await evening.nights() if each.ending)
    page = await browser.app(harness.telegram.launch(me, url, ended.id), **options)
    yield await at("podium", ".podium")
