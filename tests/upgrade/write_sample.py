"""`python -m tests.upgrade.write_sample` adds a sample of today's formats. Old ones stay."""

import asyncio
import json

from tests.engine.prod.position import Position
from tests.tgbot.decks.photos import plain
from tests.tgbot.harness import hand, lobby_button, open_harness, ways_to_move
from tests.tgbot.nights.evening import Evening, card
from tests.upgrade import snapshot
from tgbot.chat.delivery.group_chat import Farewell
from tgbot.playground import Fault
from tgbot.support.clock import MINUTE
from tgbot.tables.actions import bans

PEOPLE = (
    "Оля", "Тарас", "Max",  # Prod Down
    "Ірина", "Kim",  # Ducks, and two lobbies for Kim
    "Женя", "Богдан",  # a game whose end is still unsent
    "Саша @home", "Lena",  # a lobby, and /notify
    "Solo", "Away",
    "Host", "Guest",  # by invitation: a finished game, a running one and a lobby
)  # fmt: skip
SHEET = """Тип,Назва,Копій,Що,Скільки,Крок 2: Хто,Крок 2: Якщо,Крок 2: Інакше
Хаос,Роадмап,9,дивиться верхні карти,3,кожен,має в руці: Інструмент,отримує Баг
"""


async def play_scene(harness):
    telegram = harness.telegram
    people = [telegram.add_user(name, "en") for name in PEOPLE]
    olya, taras, max_, ira, kim, zhenya, bohdan, sasha, lena, solo, away, host, guest = people
    newcomer = telegram.add_user("Newcomer", "en")
    groups = [
        telegram.add_group(title, [*people, newcomer], admins=[olya], forum=title == "Ducks")
        for title in ("Past", "Prod", "Ducks", "Ending", "Lobby")
    ]
    past, prod, ducks, ending, lobby = groups
    members = [telegram.add_user(f"Member{at}", "en") for at in range(1, 8)]
    evening = Evening(harness, await harness.group(members, "Evening"), members[:6])
    slow = [telegram.add_user(f"Slow{at}", "en") for at in range(1, 5)]
    days = await harness.group(slow, "Days")
    topic = telegram.add_topic(ducks)
    for user in (*people, *members, *slow):
        await harness.say(user, "/start")
    for group in groups:
        await harness.do(telegram.add_bot(group, olya))

    await _nights(evening)
    await _slow_games(harness, days, slow)
    await _past_games_and_settings(harness, past, sasha, taras, admin=olya)
    await _own_deck(harness, past, olya)
    await _invitations(harness, host, guest)
    await harness.say(max_, "/lang ru")
    await harness.tap(taras, (await harness.say(taras, "/settings")).button("Mute"))
    for command in ("/rules hotfix", "/play", "/forget"):
        await harness.say(lena, command)

    await harness.say(lena, "/notify", lobby)
    await harness.say(newcomer, "/notify", lobby)
    await harness.tap(sasha, lobby.button("Play"))
    opened = lobby.last
    await harness.choose(sasha, opened, "Players", "Hard", "Back", "Options", "Ducks")
    for user in (kim, newcomer):
        await harness.tap(user, lobby_button(opened, "join"))
    await harness.say(sasha, "/stop", lobby)
    await harness.say(sasha, "/kick", lobby)
    await harness.tap(sasha, (await harness.say(sasha, "/kick", lobby)).button("Kim"))
    await harness.say(lena, "/notify", lobby)
    await harness.say(sasha, "/table", lobby)

    await harness.say(solo, "/play ducks quick")
    await harness.deal(prod, [olya, taras, max_], "prod")
    await harness.deal(ducks, [ira, kim, away], "ducks", topic)
    await harness.deal(ending, [zhenya, bohdan], "ducks quick")
    await harness.do(telegram.block(away))
    await harness.do(telegram.unblock(away))
    await harness.say(kim, "/leave")
    await harness.say(max_, "/leave")

    for group in groups[1:]:
        telegram.faults.fail_next(Fault("429", retry_after=10), chat=group)
    await harness.say(lena, "/timezone", lobby)
    while await harness.table(zhenya):
        await harness.move(next(user for user in (zhenya, bohdan) if ways_to_move(user)))

    # Тарас has been told of his turn. Kim is still looking, and is yet to be told.
    deck = harness.service.core.decks.current["prod"].deck
    await harness.set_position(
        olya, Position("friday_deploy", "", "", bugs=(0, 2, 2), deck=deck).state
    )
    await harness.play(olya, "p.friday_deploy")
    second_round = (await harness.match(olya)).state
    position = Position("hotfix", "pizza coffee", "infra_bug", deck=deck).state
    kept = {name: getattr(second_round, name) for name in ("round", "last_round", "turn")}
    await harness.set_position(olya, position._replace(**kept))
    await harness.tap(taras, hand(taras).button("Pizza"))
    await harness.tap(olya, hand(olya).button("Table"))

    table = await harness.table(ira)
    await harness.tap(kim, kim.chat.last.made_up_button(f"u:{table.id}::"))
    await harness.play(ira, "quack")
    await harness.tap(kim, next(b for b in ways_to_move(kim) if b.data.startswith("u:")))
    await _coming_nights(evening, members[6])


async def _past_games_and_settings(harness, group, *players, admin):
    for game in ("ducks quick", "prod quick"):
        await harness.deal(group, players, game)
        await harness.play_out(group, players)
    await harness.say(admin, "/top", group)
    settings = await harness.say(admin, "/settings", group)
    await harness.choose(admin, settings, "Ducks", "2 rounds", "Points for", "Back")
    await harness.choose(admin, settings, "Time", "5 min", "Back", "Admins only", "Українська")
    await harness.wait(MINUTE)
    await harness.say(admin, "/rules", group)


async def _own_deck(harness, group, admin):
    await harness.tap(admin, (await harness.say(admin, "/deck", group)).buttons[0])
    await harness.do(harness.telegram.send_file(admin, "Office.csv", SHEET.encode()))
    await harness.tap(admin, admin.chat.last.buttons[-1])
    await harness.do(harness.telegram.send_file(admin, "a.png", plain(), caption="Роадмап"))
    await harness.tap(admin, admin.chat.last.buttons[0])
    await harness.say(admin, "/deck", group)


async def _invitations(harness, host, guest):
    for words in ("ducks quick", "prod crunch 180m"):
        await harness.invitation([host, guest], words)
        await harness.choose(host, host.chat.last, "Options", "Time", "no timer")
        await harness.tap(host, lobby_button(host.chat.last, "first"))
        await harness.say(host, "/go")
        if "ducks" in words:
            await harness.play_out(host.chat, [host, guest])
    await harness.invitation([host], "prod")
    for _ in range(7):
        await harness.say(host, "/addbot easy")
    await harness.choose(host, host.chat.last, "Players", "Remove", "Back")
    await harness.choose(host, host.chat.last, "Options", "Time", "5 min")
    await harness.say(host, "/kick")


async def _nights(evening):
    """One has ended, and one is in its first heat."""
    await (await evening.begin()).finish()
    await evening.say("/top")
    await evening.begin()
    await evening.say("/kick")
    first, _ = await evening.tables()
    await evening.finish_table()
    watcher = next(user for user in first if user is not evening.host)
    await evening.tap(watcher, "watch", card(watcher))


async def _coming_nights(evening, host):
    """One is cancelled, but has yet to say so. Another takes its place."""
    await evening.say("/night prod 1d", host)
    evening.harness.telegram.faults.fail_next(Fault("429", retry_after=10), chat=host.chat)
    await evening.harness.choose(host, evening.board, "Change", "Cancel")
    await evening.harness.choose(host, evening.group.last, "Yes")
    await evening.say("/night prod 1d weekly", host)


async def _slow_games(harness, group, users):
    """In the second a window is open, whose people are in two zones."""
    first, _, _, last = users
    await harness.say(last, "/timezone Tokyo")
    await harness.deal(group, users[1::-1], "ducks slow")
    await harness.deal(group, users, "prod slow")
    deck = harness.service.core.decks.current["prod"].deck
    await harness.set_position(
        first, Position("infra_bug", "hotfix", "infra_bug", "", deck=deck).state
    )
    await harness.play(first, "attack.infra.1.x1")
    await harness.say(first, "/hand")
    await harness.say(first, "/table", group)
    await harness.say(first, "/stop", group)
    await harness.choose(last, await harness.say(last, "/settings"), "Quiet hours")


async def _ban_a_group(uow):
    await bans.ban_group(uow, await uow.group(-1))
    uow.tx.put(-1, Farewell())


async def main():
    decks = snapshot.SAMPLES / "decks"
    async with open_harness(None, app=True, default_locale="en", deck_dir=decks) as harness:
        await play_scene(harness)
        await harness.service.core.transact(_ban_a_group)
        sample = await snapshot.take(harness)
    number = len(list(snapshot.SAMPLES.glob("bot-*.json"))) + 1
    with (snapshot.SAMPLES / f"bot-{number}.json").open("x", encoding="utf-8") as file:
        json.dump(sample, file, ensure_ascii=False, indent=1)


if __name__ == "__main__":
    asyncio.run(main())
