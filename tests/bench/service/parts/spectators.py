"""What 100 spectators at each table add to a move in the Mini App."""

from tests.bench.service.app_driver import AppDriver, in_app
from tests.bench.service.drivers import take_turns
from tests.bench.service.figures import Figure, compared, each

SPECTATORS, TABLES, MOVES_A_SECOND, MOST = 100, 2, 20, 2


class Watched(AppDriver):
    """Its spectators follow each deal, and the bot asks Telegram about them each time."""

    admissions = 0

    def __init__(self, *given):
        super().__init__(*given)
        self._fans = {}  # by table

    async def enter(self, table):
        await super().enter(table)
        if table not in self._fans:
            self._fans[table] = [self.telegram.add_user("Fan", "uk") for _ in range(SPECTATORS)]
        for fan in self._fans[table]:
            table.group.statuses[fan.id] = "member"
            if page := self.pages.get(fan):
                await page.send("open", table=table.id)
            page = page or await self.open_page(fan, table.id)
            await page.until(lambda page=page: page.scene and page.scene["id"] == table.id)
            self.admissions += 1

    async def take_turn(self, table):
        await super().take_turn(table)
        decision = self.pages[table.users[0]].scene["decision"]
        for page in map(self.pages.get, self._fans[table]):
            await page.until(lambda page=page: page.scene["decision"] == decision)
            page.frames.clear()


async def spectators(bench, game):
    checkout = bench.checkouts[0]
    async with (
        in_app(checkout, game, TABLES, Watched) as watched,
        in_app(checkout, game, TABLES) as bare,
    ):
        bots, methods = (watched, bare), watched.telegram.log.by_method
        for bot in bots:
            bot.reset()
        asked, admitted = methods["getChatMember"], watched.admissions
        await take_turns(bots, bench.seconds(15), MOVES_A_SECOND)
        asked, admitted = methods["getChatMember"] - asked, watched.admissions - admitted
    cpu = [bot.ms_a_move for bot in bots]
    yield compared(f"CPU a move with {SPECTATORS} spectators against none", cpu, "ms", MOST)
    calls = [(watched.calls - admitted) / watched.moves, bare.calls / bare.moves]
    yield each("  Bot API calls a move, but for admissions", calls, "{:.2f}")
    yield Figure(
        "  calls that spectators add to moves", str(asked - admitted), "0", asked == admitted
    )
