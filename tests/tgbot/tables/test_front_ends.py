"""What the core gives to any front end, and takes from it."""

from dataclasses import replace

from tgbot.playground import Fault
from tgbot.tables import presence
from tgbot.tables.actions import moves
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.table import Table

BUG = "infra_bug"


class Listener:
    async def join_write(self, uow):
        self.changed = {viewer.id for viewer in uow.changed}
        self.notices = [notice for _, notice in uow.notices]


async def move(harness, user, code):
    """With no chat at all. Returns what the only front end has heard."""
    listener, stored = Listener(), await harness.table(user)

    async def work(uow):
        table = await uow.table(stored.id)
        await moves.make_move(uow, Actor(user.id), table, table.play.decision, code)

    await replace(harness.service.core, front_ends=[listener]).transact(work)
    return listener


async def test_a_move_is_announced_to_every_viewer_and_a_pass_to_its_player_alone(harness):
    group, users = await harness.prod(BUG, "", BUG, BUG)
    everyone = {group.id, *(user.id for user in users)}
    assert (await move(harness, users[0], "attack.infra.1.x1")).changed == everyone
    assert (await move(harness, users[2], "pass")).changed == {users[2].id}


async def test_a_notice_holds_the_table_as_it_was_though_the_write_has_ended_it(harness):
    group, users = await harness.prod("friday_deploy", "", bugs=(2, 0), reputation=(0, 2), goal=3)

    notices = (await move(harness, users[0], "p.friday_deploy")).notices

    assert [(notice.news, notice.viewer.id) for notice in notices] == [
        ("round-over", group.id),
        *(("game-over", chat.id) for chat in (*users, group)),
    ]
    view = await harness.uow().view(Table.from_json(notices[-1].table, ""))
    assert view.play.outcome.winners == (1,) and not await harness.table(users[0])


async def test_a_prompt_shown_by_another_front_end_starts_the_timer(harness):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    harness.telegram.faults.fail_next(Fault("429", retry_after=500), chat=taras.chat)
    await harness.play(olya, "skip")
    table = await harness.table(olya)

    async def show(uow):
        presence.prompt_shown(uow, table.id, taras.id, table.play.decision, uow.now)

    for _ in range(2):  # only the first report counts
        await harness.wait(20)
        await harness.service.core.transact(show)

    await harness.wait(39)
    assert len(await harness.moves(olya)) == 1
    await harness.wait(1)
    assert len(await harness.moves(olya)) == 2


async def test_a_late_report_of_the_last_prompt_does_not_count_for_the_next(harness):
    _, (olya, taras) = await harness.prod("hotfix", "hotfix")
    harness.telegram.faults.fail_next(Fault("429", retry_after=500), chat=taras.chat)
    old = await harness.table(olya)
    await harness.play(olya, "skip")

    async def show(uow):
        presence.prompt_shown(uow, old.id, taras.id, old.play.decision, uow.now)

    await harness.service.core.transact(show)
    await harness.wait(120)

    assert len(await harness.moves(olya)) == 1
