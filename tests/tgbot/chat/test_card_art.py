"""A group's own pictures: sent in private, applied, kept and let go."""

import asyncio
from functools import partial

import pytest

from tests.tgbot.chat.test_deck import SHEET, in_this_process, open_office
from tests.tgbot.decks.photos import BLUE, GREEN, PINK, plain, shows
from tests.tgbot.harness import refusal
from tgbot import pictures
from tgbot.chat.delivery import photo_cache
from tgbot.decks import art
from tgbot.support.clock import DAY, HOUR, WEEK
from tgbot.tables.actions import decks


class Studio:
    def __init__(self, office):
        self.office, self.harness, self.admin = office, office.harness, office.admin

    async def guide(self):
        overview = await self.harness.say(self.admin, "/deck", self.office.group)
        await self.harness.tap(self.admin, overview.button("Pictures"))
        return self.admin.chat.last

    async def send(self, caption="Coffee", content=None, name="IMG_1.jpg", **how):
        content = plain() if content is None else content
        telegram = self.harness.telegram
        await self.harness.do(telegram.send_file(self.admin, name, content, caption=caption, **how))
        return self.admin.chat.last

    async def apply(self, caption="Coffee", colour=PINK):
        await self.harness.tap(
            self.admin, (await self.send(caption, plain(colour))).button("Apply")
        )
        return self.admin.chat.last

    async def played(self):
        uow = self.harness.uow()
        group = await uow.group(self.office.group.id)
        return (await uow.core.decks.with_uploaded(group.deck))["prod"]

    async def lifetimes(self):
        """Of the stored pictures, in whole days; None is for good."""
        store, keys = self.harness.store, await self.harness.keys()
        left = [await store.call("TTL", store.prefix + key) for key in keys if key[:4] == "art:"]
        return sorted((None if each < 0 else round(each / DAY) for each in left), key=str)


async def open_studio(harness):
    await (studio := Studio(await open_office(harness))).guide()
    return studio


@pytest.fixture
async def studio(harness, monkeypatch):
    in_this_process(harness, monkeypatch)
    return await open_studio(harness)


@pytest.mark.parametrize("worker", ["in this process", pytest.param("real", marks=pytest.mark.e2e)])
async def test_a_photo_is_previewed_applied_and_taken_off(harness_with, monkeypatch, worker):
    harness = await harness_with(**{} if worker == "real" else {"redis_url": None})
    monkeypatch.setattr(photo_cache, "draw", pictures.draw)
    monkeypatch.setattr(photo_cache, "_WAIT_SECONDS", 60)
    if worker != "real":
        in_this_process(harness, monkeypatch)
    studio = await open_studio(harness)
    olya, group = studio.admin, studio.office.group

    async def in_the_rules():
        return shows((await harness.say(olya, "/rules coffee", group)).photo.content)

    preview = await studio.send("coffee", plain(kind="JPEG"), as_photo=True)
    assert shows(preview.photo.content) and "“Coffee” would look in Friends" in preview.text
    assert not await in_the_rules()

    await harness.tap(olya, preview.button("Apply"))
    assert "has this picture" in olya.chat.last.text and await in_the_rules()

    await harness.tap(olya, olya.chat.last.button("Take the picture off"))
    assert not shows(olya.chat.last.photo.content) and not await in_the_rules()
    assert "built-in" in (await harness.say(olya, "/deck", group)).text
    await harness.wait(decks.PATIENCE)
    assert not olya.chat.find("could not finish")


@pytest.mark.parametrize(
    ("caption", "name"), [(" «КАВА» ", "a.png"), ("coffee", "scan"), ("", "Coffee.PNG")]
)
async def test_a_card_is_named_in_any_language_or_by_the_files_name(studio, caption, name):
    sent = await studio.send(caption, name=name, as_photo=name == "scan")
    assert "“Coffee” would look" in sent.text


async def test_what_is_not_taken_is_named_and_stores_nothing(studio):
    assert "no card called “<b>Cofee”" in (await studio.send("<b>Cofee")).text
    assert "Did you mean “Coffee”?" in studio.admin.chat.last.text
    assert "no card called “IMG_1”" in (await studio.send("")).text
    assert (await studio.send("", as_photo=True)).text == refusal("art-no-caption")
    assert "“Coffee” is not taken: the file is damaged" in (await studio.send(content=b"?")).text
    fetched = len([call for call in studio.harness.calls() if call.method == "getFile"])
    assert "larger than 20 MB" in (await studio.send(content=bytes(art.MAX_BYTES + 1))).text
    assert fetched == len([call for call in studio.harness.calls() if call.method == "getFile"])
    assert await studio.lifetimes() == []


async def test_an_album_gets_an_answer_for_each_picture(harness, studio):
    names = ["Coffee", "Senior Dev", "Friday Deploy"]
    send = partial(harness.telegram.send_file, studio.admin, "a.jpg", plain(), as_photo=True)
    await harness.do(asyncio.gather(*(send(caption=name) for name in names)))
    for name in names:
        await harness.tap(studio.admin, studio.admin.chat.find(f"“{name}” would").button("Apply"))
    assert len((await studio.played()).art) == 3 and await studio.lifetimes() == [None]

    await harness.tap(studio.admin, (await studio.guide()).button("Senior Dev"))
    assert {*(await studio.played()).art} == {"coffee", "friday_deploy"}


async def test_pictures_survive_the_next_sheet(harness, studio):
    office = studio.office
    await office.send()
    assert (await studio.send("<b>Піца")).text == refusal("art-deck-first")
    await office.apply()
    await studio.apply("<b>Піца")

    preview = await office.send(SHEET.replace(";5;", ";4;"))
    assert shows(studio.admin.chat.bot_messages[-2].photo.content)
    await harness.tap(studio.admin, preview.button("Apply"))

    played = await studio.played()
    assert played.deck.cards["b_pica"].copies == 4 and [*played.art] == ["b_pica"]


async def test_a_preview_that_is_older_than_a_picture_does_not_lose_it(harness, studio):
    await studio.office.apply()
    preview = await studio.office.send(SHEET.replace(";5;", ";4;"))
    await studio.apply("<b>Піца")
    await harness.tap(studio.admin, preview.button("Apply"))
    played = await studio.played()
    assert played.deck.cards["b_pica"].copies == 4 and [*played.art] == ["b_pica"]


async def test_a_running_game_keeps_its_own_and_a_picture_goes_with_its_last_deck(harness, studio):
    group, users = studio.office.group, studio.office.users
    await studio.send(content=plain(GREEN))
    assert await studio.lifetimes() == [1]
    await harness.lobby(group, users, "prod quick")
    await studio.apply()
    first = await studio.played()
    await harness.say(studio.admin, "/go", group)

    await studio.apply(colour=BLUE)

    assert (await harness.match(studio.admin)).edition.art == first.art
    assert (await studio.played()).art != first.art
    assert await studio.lifetimes() == [1, None, None]
    await harness.play_out(group, users)
    assert await studio.lifetimes() == [1, WEEK / DAY, None]


async def test_two_groups_share_a_copy(harness, studio):
    other = await open_studio(harness)
    await studio.apply()
    await harness.tap(other.admin, (await other.apply("Senior Dev")).button("off"))
    assert await studio.lifetimes() == [None]
    await harness.tap(studio.admin, (await studio.guide()).button("Coffee"))
    assert await studio.lifetimes() == [WEEK / DAY]


async def test_only_an_admin_sends_and_applies(harness, studio):
    olya, taras = studio.office.users
    overview = await harness.say(taras, "/deck", studio.office.group)
    denied = refusal("deck-admins-only")
    assert (await harness.tap(taras, overview.button("Pictures"))).text == denied
    await harness.do(harness.telegram.send_file(taras, "coffee.png", plain()))
    assert taras.chat.last.text == refusal("art-no-draft")

    preview = await studio.send()
    studio.office.group.statuses[olya.id] = "member"
    await harness.wait(HOUR)
    assert (await harness.tap(olya, preview.button("Apply"))).text == denied
    assert (await studio.send()).text == denied


async def test_a_full_store_refuses_until_a_picture_expires(harness_with, monkeypatch):
    harness = await harness_with(art_store_mb=1)
    monkeypatch.setattr("tgbot.tables.art_store.KEPT_BYTES", 2**20 - 10)
    in_this_process(harness, monkeypatch)
    studio = await open_studio(harness)
    await studio.send()
    assert (await studio.send(content=plain(BLUE))).text == refusal("art-store-full")
    await harness.wait(DAY + 1)
    await studio.guide()
    assert (await studio.send(content=plain(BLUE))).button("Apply")


async def test_an_hour_has_room_for_so_many(studio, monkeypatch):
    monkeypatch.setattr(decks, "PICTURES_AN_HOUR", 1)
    await studio.send()
    assert (await studio.send()).text == refusal("deck-too-often", count=60)
    await studio.office.apply()
