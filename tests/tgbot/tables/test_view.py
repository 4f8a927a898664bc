"""A viewer's TableView, as JSON, does not change when anything hidden from them does."""

import json
import random
from importlib import import_module

import pytest

from engine.game import Event
from tests.engine.playouts import GAMES, playout
from tgbot.decks.edition import Edition
from tgbot.tables.model.log import Log, LogEntry
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.table import Latecomer, Play, Seat, Table
from tgbot.tables.model.venue import GroupVenue
from tgbot.tables.view import view_of

FIRST_USER, CHAT = 770_000_001, -100_880_000_001

# A new stored field must be put on one side or the other.
OPEN_IN_A_SEAT = {
    "number",
    "name",
    "robot",
    "easy",
    "twin",
    "ready",
    "away",
    "left",
    "kicked",
    "predecessor",
}
SECRET_IN_A_SEAT = {
    "user": 550_000_001,
    "first_game": True,
    "was_guided": True,
    "misses": 1,
    "asked_in": 77,
    "answered_in": 77,
    "by_shortcut": True,
    "news_from": 77,
    "own_moves": 77,
    "computer_moves": 77,
    "auto_answer": True,
    "passes_on": True,
    "seen_to": 77,
    "forced_taps": 77,
    "feats": {"fix": 77},
}
# The last two only in part.
OPEN_IN_A_PLAY = {
    "deck", "asked_at", "deadline", "paused", "ends_at", "last_call", "unranked", "rematch",
    "by_limit", "state", "log", "cutoff_at", "cutoff",
}  # fmt: skip
SECRET_IN_A_PLAY = {
    "seed": "f" * 32,
    "ranked": False,
    "decision": 77,
    "last_window": 77,
    "dealt_at": 77,
    "opening": 77,
    "allowed": 77,
    "own_deadlines": {},
    "restarts": 77,
    "round_moves": 77,
    "skipping": True,
    "computer_at": 77,
    "answers_at": {77: 77},
    "paused_at": 77,
    "last_call_at": 77,
    "last_caller": 77,
    "latecomers": [Latecomer(user=550_000_002, name="Late")],
}


@pytest.fixture(
    params=[(game.id, players) for game in GAMES.values() for players in game.players], ids=str
)
def played(request):
    return playout(*request.param)


def table_at(played, turn, state=None, secret=()):
    log = Log()
    log.add(LogEntry([*secret, *turn.events]))
    log.add(LogEntry(secret))
    return Table(
        id="table",
        venue=GroupVenue(chat_id=CHAT, title="Friends"),
        locale="en",
        game=played.game.id,
        options=TableOptions(length=played.options.length, turn_seconds=60),
        seats=[Seat(number=n + 1, user=FIRST_USER + n, name="Kim") for n in range(played.players)],
        active_at=0,
        play=Play(
            deck="deck",
            seed=played.seed,
            state=played.game.dump(state or turn.before),
            ranked=True,
            log=log,
        ),
    )


def seen(played, table, place):
    user = None if place is None else FIRST_USER + place
    return json.dumps(
        view_of(table, Edition(played.game, played.deck), user, history=True).as_json()
    )


def moments(played, rng):
    for turn in rng.choices(played.turns, k=6):
        yield from ((turn, place) for place in (None, *range(played.players)))


def test_every_stored_field_is_known_as_open_or_secret():
    assert Seat.model_fields.keys() == OPEN_IN_A_SEAT | SECRET_IN_A_SEAT.keys()
    assert Play.model_fields.keys() == OPEN_IN_A_PLAY | SECRET_IN_A_PLAY.keys()


def test_a_view_does_not_change_with_what_is_hidden_from_its_viewer(played):
    rng, secrets = random.Random(0), import_module(f"tests.engine.{played.game.id}.secrets")
    for turn, place in moments(played, rng):
        others = [other for other in range(played.players) if other != place]
        state = secrets.shuffle_hidden(turn.before, place, rng)._replace(seed="e" * 32)
        changed = table_at(played, turn, state, [Event("secret", others[0], seen_by=tuple(others))])
        changed.play = changed.play.model_copy(update=SECRET_IN_A_PLAY)
        changed.play.answers_at = changed.play.own_deadlines = dict.fromkeys(others, 77)
        for other in others:
            changed.seats[other] = changed.seats[other].model_copy(update=SECRET_IN_A_SEAT)
        changed.venue.chat_id, changed.active_at = 77, 77

        assert seen(played, changed, place) == seen(played, table_at(played, turn), place)


def test_a_view_does_change_with_its_viewers_own_cards(played):
    turn, secrets = played.turns[0], import_module(f"tests.engine.{played.game.id}.secrets")
    changed = table_at(played, turn, secrets.shuffle_hidden(turn.before, None, random.Random(0)))
    assert seen(played, changed, 0) != seen(played, table_at(played, turn), 0)


def test_a_view_holds_neither_the_seed_nor_a_telegram_id(played):
    for turn, place in moments(played, random.Random(0)):
        told = seen(played, table_at(played, turn), place)
        assert not any(part in told for part in (played.seed, str(FIRST_USER)[:-1], str(-CHAT)))


async def test_a_pass_a_menu_and_a_notification_change_no_other_view(harness):
    bug = "infra_bug"
    _, users = await harness.prod(bug, "", bug, "hotfix", bug)
    await harness.play(users[0], "attack.infra.1.x1")

    async def views():
        table, viewers = await harness.table(users[0]), [None, *(user.id for user in users)]
        return [(await harness.uow().view(table, user)).as_json() for user in viewers]

    before = await views()
    await harness.tap(users[4], users[4].chat.button("Table"))
    await harness.say(users[2], "/hand")
    await harness.play(users[3], "pass")

    assert [old == new for old, new in zip(before, await views(), strict=True)] == [
        1,
        1,
        1,
        1,
        0,
        1,
    ]
