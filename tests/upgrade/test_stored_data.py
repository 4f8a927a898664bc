"""What any release stored opens in this one, and plays on."""

import json
import re
from zlib import crc32

import pytest

from engine.record import replay
from tests.tgbot.harness import hand, invitation_link, lobby_button, refusal, trophies, ways_to_move
from tests.tgbot.nights.evening import Evening
from tests.upgrade import snapshot
from tgbot.chat.delivery.outbox import (
    Close,
    LeaveGroup,
    OutboxMessage,
    Replace,
    Seal,
    Send,
    SendFile,
)
from tgbot.chat.screens.screen import Button, Screen
from tgbot.games import GAMES
from tgbot.store import Document
from tgbot.store.document import SparseDocument
from tgbot.support.clock import HOUR
from tgbot.tables.play.timing import READING_SECONDS
from tgbot.tables.standings.ladder import FormerLadder
from tgbot.tables.standings.records import record_of

RATE_LIMIT = 10  # the seconds for which the samples' groups are still held back


def sent(harness):
    return [
        (call.chat_id, call.method) for call in harness.calls() if call.method.startswith("send")
    ]


async def replayed_games(harness):
    ids = [key.partition(":")[2] for key in await harness.keys() if key.startswith("record:")]
    records = [await record_of(harness.uow(), table_id) for table_id in ids]
    return [list(replay(GAMES[record.game].game, record)) for record in records]


async def test_results_in_an_outbox_are_sent_once_and_in_order(harness, cast):
    await harness.wait(RATE_LIMIT)

    _greeting, first, second, trophy = cast.ending.bot_messages
    assert "round 1" in first.text.lower() and "round 2" in second.text.lower()
    assert [trophy] == trophies(cast.ending)
    for group in (cast.prod, cast.ducks):
        _greeting, result, table = group.bot_messages
        assert result.id < 1000 and "round 1" in result.text.lower() and not result.buttons
        assert "Round 2" in table.text and table.button("My hand")
    assert re.search("/addbot|/timezone", cast.lobby.last.text)
    assert {message.topic for message in cast.ducks.bot_messages[1:]} == {*cast.ducks.topics}


async def test_live_messages_are_not_sent_again_and_menus_stay_open(harness, cast):
    await harness.wait(RATE_LIMIT)
    owed_news = {cast.member7.id} if hasattr(cast, "evening") else set()
    assert {chat_id for chat_id, _ in sent(harness) if chat_id > 0} == owed_news
    before = sent(harness)

    # A change of language repaints all of a group's chats, twice over.
    for group in (cast.prod, cast.ducks, cast.lobby):
        for locale in ("uk", "en"):
            await harness.tap(
                cast.olya, group.bot_messages[0].made_up_button(f"g:{locale}:greeting")
            )

    assert sent(harness) == before
    assert "Tools in the discard pile" in hand(cast.olya).text
    assert "You play" in hand(cast.kim).text and hand(cast.kim).button("Back")
    assert "Everyone draws 3." in hand(cast.taras).text
    assert cast.lobby.find("👑").id < 1000 and cast.lobby.find("👑").button("Back")


async def test_a_notification_that_was_due_comes_once(harness, cast):
    waiting, told = hand(cast.kim), hand(cast.taras)
    await harness.wait(17)
    assert hand(cast.kim) is waiting

    await harness.wait(37)

    assert hand(cast.kim) is not waiting and not hand(cast.kim).silent
    assert sent(harness).count((cast.kim.id, "sendMessage")) == 1 and hand(cast.taras) is told


async def test_deadlines_hold(harness, cast):
    await harness.wait(59)
    before = [await harness.moves(user) for user in (cast.taras, cast.kim)]
    await harness.wait(1)
    assert await harness.moves(cast.taras) == [*before[0], (1, "skip")]
    await harness.wait(READING_SECONDS)  # from sample 3 on, a round's first turn has that much more
    since = (await harness.moves(cast.kim))[len(before[1]) :]
    assert [seat for seat, _ in since].count(1) == 1


async def test_a_deadline_holds_when_its_timer_is_the_first_to_open_the_table(harness, cast):
    await harness.store.call("DEL", harness.store.prefix + "due:chats")
    await harness.wait(60)
    assert (await harness.moves(cast.taras))[-1] == (1, "skip")


async def test_games_play_on_to_their_end_with_the_operators_deck(harness, cast):
    await harness.wait(RATE_LIMIT)
    await harness.tap(cast.taras, hand(cast.taras).button("Play it"))
    assert "Pizza" in cast.prod.last.text

    await harness.play_out(cast.prod, [cast.olya, cast.taras, cast.max])
    await harness.play_out(cast.ducks, [cast.ira, cast.kim])
    await harness.play_out(cast.solo.chat, [cast.solo])

    # The position in Prod Down was set by hand, so its moves do not replay.
    table = trophies(cast.prod)[0].button("record").data.removeprefix("d:")
    await harness.store.call("DEL", f"{harness.store.prefix}record:{table}")
    at_nights = 8 * hasattr(cast, "evening")
    assert len(await replayed_games(harness)) == 5 + hasattr(cast, "host") + at_nights


@pytest.mark.parametrize("cast", ["bot-3.json", "bot-4.json", "bot-5.json"], indirect=True)
async def test_tables_by_invitation_play_on_and_their_link_holds(harness, cast):
    await harness.follow(cast.lena, invitation_link(cast.host))
    assert "8. Lena" in cast.host.chat.last.text

    await harness.tap(cast.host, (await harness.say(cast.host, "/stop")).button("Byte"))
    await harness.tap(cast.host, cast.host.chat.last.button("Yes"))
    await harness.say(cast.host, "/last")
    assert "Deadline in 3 laps" in hand(cast.guest).text
    await harness.play_out(cast.guest.chat, [cast.host, cast.guest])


@pytest.mark.parametrize("cast", ["bot-4.json", "bot-5.json"], indirect=True)
async def test_a_group_keeps_its_own_deck(harness, cast):
    await harness.say(cast.olya, "/play prod quick", cast.past)
    assert "«Office»" in cast.past.last.text
    page = await harness.say(cast.olya, "/rules Роадмап", cast.past)
    assert "Ти дивишся 3 карти" in page.text and "а інакше отримує Баг" in page.text


@pytest.mark.parametrize("cast", ["bot-9.json"], indirect=True)
async def test_a_slow_game_keeps_its_window_and_plays_on(harness, cast):
    users = [getattr(cast, f"slow{number}") for number in range(1, 5)]
    await harness.wait(HOUR)
    assert [bool(ways_to_move(user)) for user in users] == [False, False, True, False]

    assert "no. 2" in (await harness.play_out(cast.days, users)).text


@pytest.mark.parametrize("cast", ["bot-8.json", "bot-9.json"], indirect=True)
async def test_a_night_plays_on_to_its_champion(harness, cast):
    members = [getattr(cast, f"member{number}") for number in range(1, 7)]
    await harness.wait(RATE_LIMIT)
    assert cast.member7.chat.find("cancelled")

    await Evening(harness, cast.evening, members).finish()

    assert len(trophies(cast.evening)) == 2


async def test_the_last_events_are_still_news_and_history(harness, cast):
    await harness.wait(RATE_LIMIT)
    table = await harness.table(cast.olya)
    await harness.tap(cast.olya, hand(cast.olya).made_up_button(f"u:{table.id}::history.1"))
    assert "round 1\n🟡 You play “Friday Deploy”\n" in hand(cast.olya).text
    assert "💀 Тарас, Max are out\n⭐ You win round 1" in hand(cast.olya).text


async def test_a_lobby_keeps_its_seats_and_deals(harness, cast):
    lobby = cast.lobby.find("👑")
    await harness.wait(RATE_LIMIT)
    await harness.tap(cast.sasha, lobby_button(lobby, "first"))
    await harness.choose(cast.sasha, lobby, "Back")
    assert "Саша ＠home 👑" in lobby.text and "Newcomer, open the bot" in lobby.text

    await harness.tap(cast.kim, lobby_button(lobby, "start-ready"))

    assert ways_to_move(cast.sasha) and "🤖" in lobby.text and "Newcomer" not in lobby.text


async def test_stats_ladders_settings_and_languages_are_kept(harness, cast):
    assert (await harness.say(cast.taras, "/stats")).text.count("Games: 1") == 2
    top = await harness.say(cast.taras, "/top", cast.past)
    assert "Рейтинг" in top.text and top.text.count("Саша ＠home — ") == 2
    assert "Unmute" in str((await harness.say(cast.taras, "/settings")).buttons)
    assert "Прод упал" in (await harness.say(cast.max, "/hand")).text

    await harness.say(cast.taras, "/play ducks", cast.past)
    assert (await harness.table(cast.taras)).game == "prod", "the group is for admins only"
    await harness.say(cast.olya, "/play ducks", cast.past)
    options = (await harness.table(cast.olya)).options
    assert (options.length, options.switches, options.turn_seconds) == (2, ("all_bank",), 300)


async def test_a_group_is_not_greeted_again(harness, cast):
    await harness.say(cast.olya, "/start@StolykPlaygroundBot play", cast.past)
    assert not harness.calls(cast.past)


async def test_a_request_to_be_notified_holds_and_so_does_the_rest_of_the_buttons(harness, cast):
    await harness.tap(cast.sasha, cast.lobby.find("Close this lobby").button("Yes"))
    answer = await harness.tap(cast.sasha, cast.lobby.bot_messages[0].button("Play"))
    assert answer.text == refusal("buttons-rest", bot=harness.telegram.username)

    await harness.say(cast.sasha, "/play", cast.lobby)

    assert cast.lena.chat.last.id > 1000 and "A lobby is open" in cast.lena.chat.last.text


async def test_tables_whose_messages_are_gone_play_on(harness):
    await snapshot.restore_keys(harness, snapshot.read_sample("keys-only.json"))
    telegram = harness.telegram
    users = [telegram.add_user(name, "en", started=True) for name in ("Оля", "Тарас", "Max")]
    prod, ducks, lobby = groups = [telegram.add_group(n, admins=users) for n in "PDL"]
    for group in groups:
        telegram.add_bot(group, users[0])
    for chat in telegram.world.chats.values():
        chat.last_message_id = 1000

    await harness.wait(1)
    await harness.say(users[0], "/table", lobby)
    assert lobby.find("/addbot") and "🤖" in lobby.last.text
    await harness.say(users[0], "/leave", lobby)
    for user in users:
        await harness.say(user, "/hand")
    while not (trophies(prod) and trophies(ducks)):
        ways = [(u, m) for u in users for m in u.chat.bot_messages if ways_to_move(u, m)]
        user, message = harness.random.choice(ways)
        await harness.tap(user, harness.random.choice(ways_to_move(user, message)))

    assert len(await replayed_games(harness)) == 3


def documents_in(sample):
    for key, (kind, *values) in sample["keys"].items():
        if kind == "string":
            yield key.partition(":")[0], values[0]
        elif key.startswith("chat:"):
            for field, value in zip(values[::2], values[1::2], strict=True):
                if field == "canvas":
                    yield field, value
                elif ":" in field:
                    yield field.partition(":")[0], value.partition(" ")[2]


SPARSE = SparseDocument.__subclasses__()
NEVER_WRITTEN = {SparseDocument, FormerLadder}
MODELS = [*(model for model in Document.__subclasses__() if model not in NEVER_WRITTEN), *SPARSE]


@pytest.mark.parametrize("model", SPARSE, ids=lambda model: model.kind)
def test_a_sparse_documents_fields_and_defaults_are_those_of_its_format(model):
    """A sample cannot show a field that is left out. On a change, raise the format."""
    schema = model.model_json_schema()
    fields = sorted(
        f"{name}={field.get('default')}"
        for part in (schema, *schema.get("$defs", {}).values())
        for name, field in part.get("properties", {}).items()
    )
    checksums = {("canvas", 4): 1099967999, ("table", 7): 141510506, ("screen", 2): 417267865}
    assert (
        crc32(" ".join(fields).encode())
        == checksums[model.kind, model.model_fields["format"].default]
    )


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.kind)
def test_the_newest_sample_holds_each_kind_of_document_as_it_is_written_now(model):
    """Fails when a stored model changes: see "Formats" in docs/data.md."""
    newest = f"bot-{len(list(snapshot.SAMPLES.glob('bot-*.json')))}.json"
    found = [s for kind, s in documents_in(snapshot.read_sample(newest)) if kind == model.kind]
    assert found
    for stored in found:
        assert json.loads(model.from_json(stored.encode(), "").to_json()) == json.loads(stored)


async def test_a_hand_that_is_the_first_to_open_its_table_keeps_its_message(harness, cast):
    queue = harness.store.prefix + "due:chats"
    await harness.store.call("ZADD", queue, 0, cast.taras.id)
    await harness.settle()
    assert hand(cast.taras).id < 1000 and "Everyone draws 3." in hand(cast.taras).text


SCREEN = Screen("Text", [[Button("Label", "p")]])


@pytest.mark.parametrize(
    ("fields", "action"),
    [
        ({"points_to": "t", "fleeting": True}, Send(screen=SCREEN, points_to="t", fleeting=True)),
        ({"file": ["a.json", "{ї}"]}, SendFile.of(SCREEN, "a.json", "{ї}".encode())),
        ({"attachment": ["a.jpg", "/9g="]}, SendFile.of(SCREEN, "a.jpg", b"\xff\xd8")),
        ({"seals": "t", "only_seals": True}, Seal(screen=SCREEN, table="t", or_send=False)),
        (
            {"replaces": 7, "replaces_photo": True},
            Replace(screen=SCREEN, message_id=7, is_photo=True),
        ),
        (
            {"replaces": 7, "moves_down": True},
            Replace(screen=SCREEN, message_id=7, is_photo=False, only_by="new-message"),
        ),
        ({"closes": 7}, Close(message_id=7)),
        ({"leaves": True}, LeaveGroup()),
    ],
)
def test_each_way_of_sending_in_an_old_letter_becomes_its_kind(fields, action):
    old = next(
        s for kind, s in documents_in(snapshot.read_sample("bot-5.json")) if kind == "letter"
    )
    plain = {"text": "Text", "keyboard": SCREEN.keyboard, "fleeting": False, "not_before": 5}
    letter = OutboxMessage.from_json(json.dumps(json.loads(old) | plain | fields), "")
    assert letter.to_json() == letter.model_copy(update={"action": action}).to_json()
    assert letter.not_before == 5
