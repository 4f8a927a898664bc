import pytest

from tests.tgbot.chat.handlers.test_gate import ban_group
from tests.tgbot.chat.handlers.test_history import forfeit
from tests.tgbot.harness import NAMES
from tgbot.chat.screens import phone, welcome
from tgbot.decks.edition import Edition
from tgbot.games import GAMES
from tgbot.support.clock import DAY
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.tables.actions import decks
from tgbot.tables.admin.retention import KEPT_DAYS
from tgbot.tables.deck_registry import DeckUse
from tgbot.tables.model.actor import Actor


@pytest.fixture
async def played(harness):
    """A supergroup with a ladder, from which the bot has just been removed."""
    group = await harness.group(users := await harness.people(2))
    await forfeit(harness, group, *users)
    await harness.do(harness.telegram.migrate(group, group.admin))
    await harness.wait(5)
    await harness.do(harness.telegram.remove_bot(group.migrated_to, group.admin))
    return group, group.migrated_to, users


async def keys_of(harness, *groups):
    keys = await harness.keys()
    return {key for key in keys for group in groups if str(group.id) in key.split(":")}


async def test_a_groups_data_goes_after_its_time_and_its_peoples_stays(harness, played):
    old, new, (olya, _) = played
    await harness.wait(KEPT_DAYS * DAY - 60)
    assert await harness.ladder(new)

    await harness.wait(60)

    for key in await keys_of(harness, old, new):  # these go by the real clock
        assert key.startswith("chat:") or key.endswith(":2027-01")
        assert await harness.store.call("PTTL", harness.store.prefix + key) != -1
    assert "due:groups" not in await harness.keys()
    assert "Games: 1" in (await harness.say(olya, "/stats")).text


@pytest.mark.parametrize("heard", [True, False])
async def test_a_group_that_takes_the_bot_back_keeps_all(harness, played, heard):
    old, new, (olya, _) = played
    await harness.wait(DAY)
    added = harness.telegram.add_bot(new, old.admin)
    await harness.do(added if heard else harness.telegram.say(olya, "/help", new))

    await harness.wait(2 * KEPT_DAYS * DAY)

    assert await harness.ladder(new) == {NAMES[0]: (1, 1), NAMES[1]: (1, 0)}


async def test_its_own_deck_is_let_go_and_its_ban_stays(harness, played):
    _, new, (olya, _) = played
    app, admin = harness.service.core, Actor(olya.id, group=new.id, is_anonymous_admin=True)
    built_in = app.decks.current["prod"]
    own = Edition(built_in.game, built_in.deck, built_in.texts, "Ours")
    await app.transact(lambda uow: app.decks.keep(uow.tx, own, seconds=DAY))
    outliner = GAMES["prod"].outliner
    await app.transact(lambda uow: decks.choose(uow, admin, new.id, own.digest, outliner))
    await ban_group(harness, new)

    await harness.wait(KEPT_DAYS * DAY)

    assert (await harness.uow().tx.get(DeckUse, own.digest)).holders == []
    assert f"ban:{new.id}" in await harness.keys()


@pytest.mark.parametrize("locale", LOCALES)
async def test_privacy_is_in_the_readers_language_and_fits_a_phone(harness, locale):
    (user,) = await harness.people(1, locale)
    tr = translator_for(locale)
    for chat, speaks in ((None, tr), (await harness.group([user]), translator_for("en"))):
        answer = await harness.say(user, "/privacy", chat)
        assert speaks("privacy-title") in answer.html
        assert "/forget" in answer.text and str(KEPT_DAYS) in answer.text
    assert phone.height(welcome.privacy(tr, KEPT_DAYS)) <= phone.HEIGHT
