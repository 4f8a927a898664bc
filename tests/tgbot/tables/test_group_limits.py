from tests.tgbot.harness import refusal
from tgbot.tables.room import MOST_GROUP_TABLES


async def test_a_forum_has_only_as_many_tables_as_its_rate_limit_can_serve(harness):
    users = [harness.telegram.add_user(f"U{n}", "en") for n in range(MOST_GROUP_TABLES + 1)]
    group = await harness.group(users, forum=True)
    topics = [harness.telegram.add_topic(group) for _ in users]
    for user, topic in zip(users, topics, strict=True):
        answer = await harness.say(user, "/play", group, topic=topic)
    assert (answer.text, answer.topic) == (refusal("too-many-group-tables", count=8), topics[-1])

    await harness.say(users[0], "/leave", group, topic=topics[0])
    assert "👑" in (await harness.say(users[-1], "/play", group, topic=topics[-1])).text
