"""`python -m tests.upgrade.write_sample` adds a sample of today's formats. Old ones stay."""

import asyncio
import json

from tests.engine.prod.position import Position
from tests.tgbot.club import hand, lobby_button, open_club, ways_to_move
from tests.upgrade import snapshot
from tgbot.clock import MINUTE
from tgbot.playground import Fault

PEOPLE = (
    "Оля", "Тарас", "Max",  # Prod Down
    "Ірина", "Kim",  # Ducks, and two lobbies for Kim
    "Женя", "Богдан",  # a game whose end is still unsent
    "Саша @home", "Lena",  # a lobby, and /notify
    "Solo", "Away",
)  # fmt: skip


async def play_scene(club):
    telegram = club.telegram
    people = [telegram.add_user(name, "en") for name in PEOPLE]
    olya, taras, max_, ira, kim, zhenya, bohdan, sasha, lena, solo, away = people
    newcomer = telegram.add_user("Newcomer", "en")
    groups = [
        telegram.add_group(title, [*people, newcomer], admins=[olya], forum=title == "Ducks")
        for title in ("Past", "Prod", "Ducks", "Ending", "Lobby")
    ]
    past, prod, ducks, ending, lobby = groups
    topic = telegram.add_topic(ducks)
    for user in people:
        await club.say(user, "/start")
    for group in groups:
        await club.do(telegram.add_bot(group, olya))

    await _past_games_and_settings(club, past, sasha, taras, admin=olya)
    await club.say(max_, "/lang ru")
    await club.tap(taras, (await club.say(taras, "/settings")).button("Mute"))
    for command in ("/rules hotfix", "/play", "/forget"):
        await club.say(lena, command)

    await club.say(lena, "/notify", lobby)
    await club.say(newcomer, "/notify", lobby)
    await club.tap(sasha, lobby.button("Play"))
    opened = lobby.last
    for action in ("addbot", "options"):
        await club.tap(sasha, lobby_button(opened, action))
    await club.tap(sasha, lobby_button(opened, "game", name="ducks"))
    for user in (kim, newcomer):
        await club.tap(user, lobby_button(opened, "join"))
    await club.say(sasha, "/stop", lobby)
    await club.say(sasha, "/kick", lobby)
    await club.tap(sasha, (await club.say(sasha, "/kick", lobby)).button("Kim"))

    await club.say(solo, "/play ducks quick")
    await club.deal(prod, [olya, taras, max_], "prod")
    await club.deal(ducks, [ira, kim, away], "ducks", topic)
    await club.deal(ending, [zhenya, bohdan], "ducks quick")
    await club.do(telegram.block(away))
    await club.do(telegram.unblock(away))
    await club.say(kim, "/leave")
    await club.say(max_, "/leave")

    for group in groups[1:]:
        telegram.faults.fail_next(Fault("429", retry_after=10), chat=group)
    await club.say(lena, "/help", lobby)
    while await club.table(zhenya):
        await club.move(next(user for user in (zhenya, bohdan) if ways_to_move(user)))

    # Тарас has been told of his turn. Kim is still looking, and is yet to be told.
    deck = club.service.house.shelf.current["prod"].deck
    await club.rig(olya, Position("friday_deploy", "", "", bugs=(0, 2, 2), deck=deck).state)
    await club.play(olya, "p.friday_deploy")
    second_round = (await club.match(olya)).state
    position = Position("hotfix", "pizza coffee", "infra_bug", deck=deck).state
    kept = {name: getattr(second_round, name) for name in ("round", "last_round", "turn")}
    await club.rig(olya, position._replace(**kept))
    await club.tap(taras, hand(taras).button("Pizza"))
    await club.tap(olya, hand(olya).button("Discards"))

    table = await club.table(ira)
    await club.tap(kim, kim.chat.last.made_up_button(f"u:{table.id}::"))
    await club.play(ira, "quack")
    await club.tap(kim, next(b for b in ways_to_move(kim) if b.data.startswith("u:")))


async def _past_games_and_settings(club, group, *players, admin):
    for game in ("prod quick", "ducks quick"):
        await club.deal(group, players, game)
        await club.play_out(group, players)
    await club.say(admin, "/top", group)
    settings = await club.say(admin, "/settings", group)
    for label in ("2 rounds", "☐", "5 min", "Admins only", "Українська"):
        await club.tap(admin, settings.button(label))
    await club.wait(MINUTE)


async def main():
    decks = snapshot.SAMPLES / "decks"
    async with open_club(None, default_locale="en", deck_dir=decks) as club:
        await play_scene(club)
        sample = await snapshot.take(club)
    number = len(list(snapshot.SAMPLES.glob("bot-*.json"))) + 1
    with (snapshot.SAMPLES / f"bot-{number}.json").open("x", encoding="utf-8") as file:
        json.dump(sample, file, ensure_ascii=False, indent=1)


if __name__ == "__main__":
    asyncio.run(main())
