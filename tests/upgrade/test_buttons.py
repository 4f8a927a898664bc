"""Every kind of button and link that a release sent still does what it did.

Buttons unpack by position, so one that gains a field needs a new prefix.
"""

import re

import pytest

from tests.tgbot.harness import hand, refusal
from tests.upgrade import snapshot

# The button's data, as a pattern: who taps it, in which chat, and what some chat or the tap's
# answer then says that none did before.
TAPS = {
    "m:.*:p.pizza": ("taras", None, "Тарас plays"),
    r"m:.*\.c": ("kim", None, "Kim plays"),
    r"u:[^:]*:\d+:": ("taras", None, "Skip"),
    r"u:[^:]*:\d+:quack": ("solo", None, "anyway"),
    "u:.*::cards": ("max", None, "Назад"),
    "h:.*": ("solo", None, "💡"),
    "b:.*": ("away", None, "Away is back"),
    "l:.*:join::0": ("lena", None, "5. Lena"),
    "l:.*:leave::0": ("kim", "lobby", "3. Newcomer"),
    "l:.*:first::0": ("kim", "lobby", "Kim — "),
    "l:.*:game:prod:0": ("kim", "lobby", "✓ 🐞 Prod Down"),
    "l:.*:length::2": ("kim", "lobby", "✓ 2 rounds"),
    "l:.*:switch:all_bank:1": ("kim", "lobby", "☑"),
    "l:.*:timer::30": ("kim", "lobby", "Per move: 30 s"),
    "l:.*:options::0": ("kim", "lobby", ":menu:options:"),
    "l:.*:addbot::0": ("kim", "lobby", "5. 🤖"),
    "l:.*:dropbot::2": ("kim", "lobby", "2. Kim"),
    "l:.*:start::0": ("kim", "lobby", refusal("not-all-ready")),
    "l:.*:start-ready::0": ("kim", "lobby", "Round 1/5"),
    "p": ("lena", "ending", "1. Lena 👑"),
    "a:ducks:2::60.0": ("olya", "past", "Гра: 2 раунди"),
    "s::0": ("lena", None, "s:ducks:2"),
    "s:prod:1": ("lena", None, "Prod Down · solo"),
    "g:ru:greeting": ("olya", "ending", "Привет"),
    "g:ru:settings": ("taras", None, "настройки"),
    "g::lang": ("max", None, "Prod Down · Prod"),
    "t:mute:::0": ("taras", None, "t:mute:::1"),
    "t:length:prod::1": ("olya", "past", "Прод упав: до 1"),
    "t:switch:ducks:all_bank:0": ("olya", "past", "☐ Очки"),
    "t:timer:::30": ("olya", "past", "✓ 30"),
    "t:admins:::0": ("olya", "past", "t:admins:::1"),
    "c:stop:.*": ("sasha", "lobby", "closed"),
    "c:cancel:.*": ("sasha", "lobby", "nothing changes"),
    "c:kick-who:.*:4": ("sasha", "lobby", "Remove Newcomer"),
    "c:kick:.*": ("sasha", "lobby", "3. Newcomer"),
    "c:leave-which:.*": ("kim", None, "3. Newcomer"),
    "c:leave:.*": ("max", None, "Max leaves"),
    "c:hand-over:.*": ("max", None, "🤖 Max"),
    "d:.*": ("zhenya", None, "stolyk replay"),
    "o:1": ("lena", "past", "за весь час"),
    "w:.*": ("lena", None, "won’t call"),
    "f:1": ("lena", None, "erased"),
    "r:::0": ("lena", None, "r:ducks::0"),
    "r:prod:card-pizza:0": ("lena", None, "r:ducks::0"),  # a card that is gone: the front page
    "r:prod:feature:0": ("lena", None, "Coffee"),
}
FROM_SAMPLE_3 = {
    "q:.*:ducks::0": ("olya", "past", "Кря"),
    "x:[1-9].*": ("taras", "past", "не до тебе"),
    "i": ("lena", None, "Whoever opens this link"),
    "j": ("lena", None, "🐣 Byte"),
    "n:3:": ("lena", None, "Rivals: 3"),
    "z:kick:.*": ("host", None, "Who should leave"),
    "l:.*:limit::20": ("kim", "lobby", "Time limit: 20"),
    "l:.*:addeasy::0": ("kim", "lobby", "5. 🐣"),
    "l:.*:relink::0": ("host", None, "new link"),
    "l:.*:shorter::0": ("host", None, "☑ Crunch"),
    "t:limit:::10": ("olya", "past", "✓ 10 хв"),
    "t:auto:::1": ("taras", None, "t:auto:::0"),
}
FROM_SAMPLE_4 = {
    "D:choose:.*::0": ("olya", "past", "стандартна"),
}
FROM_SAMPLE_7 = {
    "H:.*": ("host", None, "History · round"),
    "l:.*:menu:time:0": ("kim", "lobby", ":timer::30"),
    "t:page::time:0": ("olya", "past", "t:timer:::30"),
    "W:.*": ("lena", "prod", "?start=w_"),
}
FROM_SAMPLE_8 = {
    "N:.*:join:0": ("member7", "evening", "You are in!"),
    "Y:.*:kick-who:.*": ("member1", "evening", "from the night?"),
    "S:.*": ("member7", "evening", "?start=s_"),
    "A:ducks": ("member1", "evening", "already scheduled"),
    "O:champions": ("member1", "evening", "Champions of game nights"),
}
FROM_SAMPLE_9 = {
    "l:.*:slow::1": ("host", None, "waking time"),
    "P:.*:1": ("slow3", None, "until your next turn"),
    "B:.*": ("slow1", None, "no. 1"),
    "L:.*": ("slow4", "days", "Round 1"),
    "Z:stop:.*": ("slow1", "days", "Only the host"),
    "Q:21:9": ("slow4", None, "21:00–09:00"),
}
FROM_SAMPLE_10 = {
    "G:.*": ("olya", None, "has its icon again"),
    "D:pictures:.*": ("olya", "past", "G:-"),
}
# The numbers of the samples that each of those is tried on.
TRIED_ON = [
    (range(1, 6), TAPS),
    ((3, 5), FROM_SAMPLE_3),
    ((4, 5), FROM_SAMPLE_4),
    ((7,), FROM_SAMPLE_7),
    ((8,), FROM_SAMPLE_8),
    ((9,), FROM_SAMPLE_9),
    ((10,), FROM_SAMPLE_10),
]
ALL_TAPS = {data: tap for _, taps in TRIED_ON for data, tap in taps.items()}
# What a sample has in place of these, from `bot-3.json` on.
NEWER = {
    "a:ducks:2::60.0": "e:.*",
    "c:stop:.*": "y:stop:.*",
    "c:kick:.*": "y:kick:.*",
    "c:leave:.*": "y:leave:.*",
    "c:hand-over:.*": "y:hand-over:.*",
}


def shown(harness):
    return {
        (chat.id, message.id): "\n".join([message.text, *map(str, message.buttons)])
        for chat in harness.telegram.world.chats.values()
        for message in chat.bot_messages
    }


@pytest.mark.parametrize(
    ("cast", "data"),
    [(f"bot-{n}.json", data) for numbers, taps in TRIED_ON for n in numbers for data in taps],
    indirect=["cast"],
)
async def test_a_button_does_what_it_did(harness, cast, data):
    name, group, effect = ALL_TAPS[data]
    user = getattr(cast, name)
    chat = getattr(cast, group) if group else user.chat
    chats = [chat, cast.lobby] if data.startswith("w:") else [chat]  # a call no longer has it
    offered = [b for each in chats for message in each.bot_messages for b in message.buttons]
    # A newer release may ask the same with a button of a newer kind.
    pattern = f"{data}|{NEWER[data]}" if data in NEWER else data
    button = next((b for b in offered if re.fullmatch(pattern, b.data or "")), None)
    await harness.wait(10)
    before = shown(harness)

    answer = await harness.tap(user, button)

    news = [text for key, text in shown(harness).items() if effect not in before.get(key, "")]
    assert any(effect in text for text in [answer.text, answer.url or "", *news]), answer


def test_every_kind_of_button_in_the_samples_is_tried():
    def kind(data):
        prefix, *fields = data.split(":")
        return prefix, fields[{"l": 1, "c": 0, "y": 0, "t": 0}[prefix]] if prefix in "lcyt" else ""

    sent = {
        kind(key["callback_data"])
        for path in snapshot.SAMPLES.glob("bot-*.json")
        for chat in snapshot.read_sample(path.name)["chats"]
        for message in chat["messages"]
        for row in message["markup"]
        for key in row
        if "callback_data" in key
    }
    assert sent == {kind(data.replace("[^:]", ".")) for data in [*ALL_TAPS, *NEWER.values()]}


async def test_a_link_does_what_it_did(harness, cast):
    await harness.wait(10)
    old_hand, telegram = hand(cast.ira), harness.telegram

    await harness.tap(cast.ira, cast.ducks.button("My hand"))
    assert hand(cast.ira) is not old_hand

    # "Open the bot" had this link.
    lobby = await harness.table(cast.sasha)
    await harness.do(
        telegram.open_link(cast.lena, f"https://t.me/{telegram.username}?start=j_{lobby.id}")
    )
    assert "5. Lena" in cast.lobby.find("👑").text

    await harness.tap(cast.newcomer, cast.lobby.find("Newcomer, I’ll").buttons[0])
    assert cast.newcomer.chat.find("🔔")

    # This one came as the answer to a tap.
    table = cast.zhenya.chat.button("record").data.removeprefix("d:")
    await harness.do(
        telegram.open_link(cast.lena, f"https://t.me/{telegram.username}?start=r_{table}")
    )
    assert cast.lena.chat.last.document

    group = telegram.add_group("New", admins=[cast.lena])
    await harness.do(
        telegram.open_link(cast.lena, cast.lena.chat.button("Add to a group").url, group)
    )
    assert group.last.button("Play")
