"""Callback data is client input."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.engine.prod.position import DECK
from tests.tgbot.harness import hand
from tgbot.games.prod.words import faces
from tgbot.support.i18n import translator_for

HANDS = ("infra_bug coffee code_review", "hotfix", "backend_tool rm_rf")


def made_up_data(table, decision):
    """A seeded sample: real prefixes with real and false parts, and plain noise."""
    word = st.sampled_from(
        ["", "0", "1", "2", "-1", "skip", "pass", "attack.infra.1.x1", "p.code_review.2", "pile",
         "cards", "drop.rm_rf", "stop", "kick", "last", "start", "prod",
         "nan", "9" * 20, table, decision]
    ) | st.text(max_size=4)  # fmt: skip
    prefix = st.sampled_from([*"muhblpasgtcdowrkyxeinvz", "zz"])
    data = st.one_of(
        st.builds(lambda p, rest: ":".join([p, *rest]), prefix, st.lists(word, max_size=4)),
        st.builds(lambda p, rest: ":".join([p, table, *rest]), prefix, st.lists(word, max_size=3)),
        st.builds(lambda p, w: f"{p}:{table}:{decision}:{w}", st.sampled_from("mu"), word),
        st.builds(lambda w: f"u:{table}::{w}", word),
        st.text(min_size=1, max_size=20),
    )
    found = []

    @settings(
        max_examples=300, derandomize=True, database=None, suppress_health_check=[*HealthCheck]
    )
    @given(data)
    def collect(one):
        found.append(one)

    collect()
    return found


@pytest.mark.parametrize("place", [1, None])
async def test_made_up_data_never_moves_for_another_or_shows_a_hidden_card(harness, place):
    group, users = await harness.prod(*HANDS)
    if place is None:
        cheat = harness.telegram.add_user("Out", "en")
        await harness.say(cheat, "/start")
    else:
        cheat = users[place]
    before, calls_before = await harness.table(users[0]), len(harness.telegram.log.calls)
    carriers = [hand(cheat) or cheat.chat.last, group.last]

    for at, data in enumerate(made_up_data(before.id, str(before.play.decision))):
        # The rules name every card, as they should.
        if not data.startswith("r:"):
            await harness.tap(cheat, carriers[at % 2].made_up_button(data))

    uow = harness.uow()
    assert (await uow.table(before.id)).play.state == before.play.state
    assert await uow.tx.moves(before.id) == []
    calls = harness.telegram.log.calls[calls_before:]
    seen = "\n".join(c.text for c in calls if c.chat_id in (cheat.id, group.id, None))
    hands = (await harness.match(users[0])).state.hands
    for card in (*hands[0], *hands[2]):
        assert faces.name(translator_for("en"), DECK.cards[card].id) not in seen
    assert not [call for call in calls if call.error]
