"""The core refuses by itself, so no front end can skip a rule."""

from types import SimpleNamespace

import pytest

from tgbot.tables.actions import invitations, leaving, moves, opening, preferences, seating, solo
from tgbot.tables.model.actor import Actor, Role
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.unit_of_work import RoleNeededError, UnitOfWork

GOOD = TableOptions(length=2, turn_seconds=60)
STRANGER, ELSEWHERE = 5, -5


@pytest.fixture
async def core(harness):
    """A group for admins only, with a lobby in topic 0 and a game in another."""
    host, guest = users = await harness.people(2)
    group = await harness.group(users, forum=True)
    await harness.lobby(group, users)
    lobby = await harness.table(host)
    await harness.deal(group, users, topic=harness.telegram.add_topic(group))
    game = await harness.table(host)
    settings = await harness.say(host, "/settings", group)
    await harness.tap(group.admin, settings.button("Admins only"))

    def actor(user, role=Role.MEMBER, where=group.id):
        roles = {(group.id, user): role, (ELSEWHERE, user): Role.ADMIN}
        return Actor(user, "Name", where, is_anonymous_admin=user is None), roles

    async def attempt(action, who):
        """The reason of the refusal, or None. Nothing is written."""
        actor, roles = (who, {}) if isinstance(who, Actor) else who
        uow = UnitOfWork(harness.service.core, roles)
        at = SimpleNamespace(lobby=await uow.table(lobby.id), game=await uow.table(game.id))
        try:
            if pending := action(uow, actor, at):
                await pending
        except Refusal as refusal:
            return refusal.reason

    actors = {
        "host": actor(host.id),
        "player": actor(guest.id),
        "playing admin": actor(guest.id, Role.ADMIN),
        "player, admin elsewhere": actor(guest.id, where=ELSEWHERE),
        "member": actor(STRANGER),
        "admin": actor(STRANGER, Role.ADMIN),
        "anonymous admin": actor(None, Role.ADMIN),
        "outsider": actor(STRANGER, Role.OUTSIDER),
        "admin elsewhere": actor(STRANGER, Role.OUTSIDER, ELSEWHERE),
        "hidden": actor(STRANGER, Role.HIDDEN),
        "unknown": actor(STRANGER, Role.UNKNOWN),
    }
    return SimpleNamespace(attempt=attempt, actors=actors, group=group, host=host)


SEATED = {"host", "player", "playing admin", "player, admin elsewhere"}
ADMINS = {"admin", "anonymous admin", "playing admin"}
ELSEWHERE_ADMINS = {"admin elsewhere", "player, admin elsewhere"}
MANAGERS = ADMINS | ELSEWHERE_ADMINS  # who manages a group of their own

ALLOWED = {
    "join": (
        lambda u, a, at: seating.join(u, a, at.lobby),
        {"member", "admin", "hidden", "unknown"},
    ),
    "join a game": (lambda u, a, at: seating.join(u, a, at.game), set()),
    "add a computer": (lambda u, a, at: seating.add_computer(u, a, at.lobby), SEATED),
    "add one to a game": (lambda u, a, at: seating.add_computer(u, a, at.game), set()),
    "remove a person": (lambda u, a, at: seating.remove_computer(u, a, at.lobby, 2), set()),
    "go first": (lambda u, a, at: seating.go_first(u, a, at.lobby), SEATED),
    "set options": (lambda u, a, at: seating.set_options(u, a, at.lobby, GOOD), ADMINS),
    "set a game's options": (lambda u, a, at: seating.set_options(u, a, at.game, GOOD), set()),
    "choose": (
        lambda u, a, at: seating.choose_game(u, a, at.lobby, u.game("prod")),
        ADMINS,
    ),
    "deal": (lambda u, a, at: seating.start(u, a, at.lobby), SEATED),
    "deal again": (lambda u, a, at: seating.start(u, a, at.game), set()),
    "move": (lambda u, a, at: moves.make_move(u, a, at.game, 0, "quack"), {"host"}),
    "step": (lambda u, a, at: moves.consider(u, a, at.game, 0), {"host"}),
    "look": (lambda u, a, at: moves.consider(u, a, at.game, None), SEATED),
    "hint": (lambda u, a, at: moves.hint(u, a, at.game, 0), set()),
    "skip to the result": (lambda u, a, at: moves.skip_to_result(u, a, at.game, 1), set()),
    "come back": (lambda u, a, at: moves.come_back(u, a, at.game), set()),
    "leave": (lambda u, a, at: leaving.leave(u, a, at.game), SEATED),
    "kick": (lambda u, a, at: leaving.kick(u, a, at.game, 2), {"host", *ADMINS}),
    "stop": (lambda u, a, at: leaving.stop(u, a, at.game), {"host", *ADMINS}),
    "forget in a group": (lambda u, a, at: leaving.forget(u, a), set()),
    "open": (lambda u, a, at: opening.open_lobby(u, a, 99, u.game("ducks"), GOOD), MANAGERS),
    "open twice": (
        lambda u, a, at: opening.open_lobby(u, a, 0, u.game("ducks"), GOOD),
        ELSEWHERE_ADMINS,
    ),
    "solo in a group": (lambda u, a, at: solo.start(u, a, u.game("ducks"), GOOD, "en"), set()),
    "invite in a group": (
        lambda u, a, at: invitations.invite(u, a, u.game("ducks"), GOOD, "en"),
        set(),
    ),
    "accept a group's table": (lambda u, a, at: invitations.accept(u, a, at.lobby.id, ""), set()),
    "replace a group's link": (lambda u, a, at: invitations.replace_link(u, a, at.lobby), set()),
    "call the last round": (
        lambda u, a, at: moves.call_last_round(u, a, at.game),
        {"host", *ADMINS},
    ),
    "shorten": (lambda u, a, at: seating.shorten(u, a, at.lobby), ADMINS),
    "limit": (lambda u, a, at: preferences.set_default_limit(u, a, 20), MANAGERS),
    "language": (lambda u, a, at: preferences.set_group_locale(u, a, "uk"), MANAGERS),
    "timer": (lambda u, a, at: preferences.set_default_timer(u, a, 30), MANAGERS),
    "defaults": (
        lambda u, a, at: preferences.set_default_options(u, a, u.game("ducks"), GOOD),
        MANAGERS,
    ),
    "admins only": (lambda u, a, at: preferences.set_admins_only(u, a, on=False), MANAGERS),
}


async def test_each_action_is_allowed_to_these_and_no_others(core):
    allowed = {}
    for name, (action, _) in ALLOWED.items():
        allowed[name] = {
            who for who, actor in core.actors.items() if not await core.attempt(action, actor)
        }
    assert allowed == {name: who for name, (_, who) in ALLOWED.items()}


async def test_a_role_is_asked_for_only_when_a_rule_needs_it(core):
    stop, join = ALLOWED["stop"][0], ALLOWED["join"][0]
    assert not await core.attempt(stop, Actor(core.host.id, group=core.group.id))
    assert not await core.attempt(join, Actor(STRANGER, group=core.group.id, wrote_there=True))
    for action, actor in (
        (stop, Actor(STRANGER, group=core.group.id)),
        (join, Actor(STRANGER, group=ELSEWHERE, wrote_there=True)),
    ):
        with pytest.raises(RoleNeededError):
            await core.attempt(action, actor)


async def test_a_role_that_telegram_does_not_tell_is_named_as_the_cause(core):
    for who in ("hidden", "unknown"):
        assert await core.attempt(ALLOWED["stop"][0], core.actors[who]) == "rights-unknown"


@pytest.mark.parametrize(
    ("change", "good"),
    [
        *(({"turn_seconds": seconds}, True) for seconds in (0, 30, 45, 86_400)),
        *(({"turn_seconds": seconds}, False) for seconds in (-1, 29, 86_401, float("nan"))),
        ({"length": 3}, False),
        ({"switches": ("cheat",)}, False),
    ],
    ids=str,
)
async def test_a_lobby_a_rematch_and_the_settings_take_the_same_options(core, change, good):
    options, (host, admin) = (
        GOOD.model_copy(update=change),
        map(core.actors.get, ("playing admin", "admin")),
    )
    ways = [
        (lambda u, a, at: seating.set_options(u, a, at.lobby, options), host),
        (lambda u, a, at: opening.open_lobby(u, a, 99, u.game("ducks"), options), admin),
        (lambda u, a, at: preferences.set_default_options(u, a, u.game("ducks"), options), admin),
    ]
    if "turn_seconds" in change:
        ways.append((lambda u, a, at: preferences.set_default_timer(u, a, *change.values()), admin))
    assert {await core.attempt(*way) for way in ways} == {None if good else "unknown-button"}
