"""/deck: from a spreadsheet to a group's own game."""

import asyncio
import io
import json

import pytest
from openpyxl import load_workbook

from engine.prod import GAME
from tests.tgbot.harness import hand, refusal, trophies, ways_to_move
from tgbot.chat.workshop.jobs import MOST_JOBS
from tgbot.games import GAMES
from tgbot.playground import Fault
from tgbot.support.clock import DAY, HOUR, MINUTE, WEEK
from tgbot.tables.actions.decks import PATIENCE, SHEETS_AN_HOUR
from tgbot.tables.deck_registry import IDLE_SECONDS
from tgbot.workshop import trial, work
from tgbot.workshop.sheets.sheet import MAX_BYTES

SHEET = "Тип;Назва;Копій;Що відбувається;Скільки;Текст\nФіча;<b>Піца;5;добирає карти;3;Добери 2.\n"


def in_this_process(harness, monkeypatch):
    async def run(request):
        return work.answer(GAMES.values(), request)

    monkeypatch.setattr(trial, "GAMES", 3)
    monkeypatch.setattr(trial, "_GAMES_AT_THE_EXTREMES", 1)
    harness.service.sheets.run = run


class Office:
    def __init__(self, harness, group, users):
        self.harness, self.group, self.users, self.admin = harness, group, users, users[0]

    async def ask(self):
        overview = await self.harness.say(self.admin, "/deck", self.group)
        return await self.harness.tap(self.admin, overview.button("Get the sheet"))

    async def send(self, content=SHEET, name="Office.csv"):
        content = content if isinstance(content, bytes) else content.encode()
        await self.harness.do(self.harness.telegram.send_file(self.admin, name, content))
        return self.admin.chat.last

    async def apply(self, name="Office.csv"):
        button = (await self.send(name=name)).button("Apply")
        await self.harness.tap(self.admin, button)
        return button.data.split(":")[3]

    async def lifetime(self, digest):
        store = self.harness.store
        return await store.call("TTL", f"{store.prefix}deck:{digest}")


async def open_office(harness):
    users = await harness.people(2)
    group = await harness.group(users)
    group.statuses[users[0].id] = "administrator"
    return Office(harness, group, users)


@pytest.fixture
async def office(harness, monkeypatch):
    in_this_process(harness, monkeypatch)
    await (office := await open_office(harness)).ask()
    return office


@pytest.mark.parametrize("worker", ["in this process", pytest.param("real", marks=pytest.mark.e2e)])
async def test_an_admin_edits_the_sheet_and_the_group_plays_it_to_the_end(
    harness, monkeypatch, worker
):
    if worker != "real":
        in_this_process(harness, monkeypatch)
    office = await open_office(harness)
    olya, group = office.admin, office.group
    await office.ask()
    assert "built-in" in group.last.text and olya.chat.last.document.name == "Friends.xlsx"
    book = load_workbook(io.BytesIO(olya.chat.last.document.content))
    book["Cards"].append(["Feature", "Піца", 2, None, "draws cards", 3])
    book.save(file := io.BytesIO())

    preview = await office.send(file.getvalue(), "Our_cards (2).xlsx")

    assert "Deck “Our cards” for Friends" in preview.text and "A quick game takes" in preview.text
    assert olya.chat.bot_messages[-2].photo
    await harness.tap(olya, preview.button("What the cards do"))
    assert preview.text == "Піца ×2\nDoes: You draw 3 cards."
    await harness.tap(olya, preview.button("Apply"))
    assert "new deck here: “Our cards”" in group.last.text
    assert "Deck: “Our cards”" in (await harness.lobby(group, office.users, "prod quick")).text
    await harness.say(olya, "/go", group)
    await harness.play_out(group, office.users)
    await harness.tap(olya, trophies(group)[0].button("record"))
    record = json.loads(olya.chat.last.document.content)
    assert record["deck"]["features"]["pica"]["copies"] == 2 and "Піца" in record["texts"]["en"]

    await harness.wait(PATIENCE)
    assert not olya.chat.find("could not finish")


async def test_mistakes_come_in_the_authors_language_and_change_nothing(harness, office):
    await harness.say(office.admin, "/lang uk")
    told = await office.send(SHEET.replace("добирає", "<i>добираї"))
    assert "Рядок 2, стовпець D «Що відбувається»: бот не розуміє «<i>добираї карти»" in told.text
    assert "Може, «добирає карти»?" in told.text and not told.buttons
    assert "більший за 1 МБ" in (await office.send(bytes(MAX_BYTES + 1))).text
    assert not [key for key in await harness.keys() if key.startswith("deck")]


async def test_a_warning_does_not_stand_in_the_way(harness, office):
    preview = await office.send()
    assert "Warnings: 1" in preview.text
    await harness.tap(office.admin, preview.buttons[0])
    assert "“<b>Піца”: the numbers in its text differ" in preview.text and preview.button("Apply")


async def test_a_deck_whose_games_do_not_end_is_refused(office, monkeypatch):
    monkeypatch.setattr(trial, "MOVE_LIMIT", 200)
    rows = "".join(f"Chaos,{n},40,everyone,discards all table Bugs,yes\n" for n in range(6))
    assert "may never end" in (await office.send("Type,Name,Copies,Who,What,Again\n" + rows)).text


async def test_so_is_one_whose_only_way_to_end_is_a_card_that_easy_never_plays(office, monkeypatch):
    monkeypatch.setattr(trial, "MOVE_LIMIT", 200)
    rows = "".join(f"Chaos,{n},38,all,clear_bugs,,all,redraw,6\n" for n in range(6))
    sheet = f"Type,Name,Copies,Who,What,How many,Who 2,What 2,How many 2\n{rows}"
    sheet += "Chaos,Boom,10,others,get_bugs,3,you,get_bugs,1"
    assert "may never end" in (await office.send(sheet)).text
    monkeypatch.setattr(type(GAME), "easy_move", staticmethod(GAME.computer_move))
    assert (await office.send(sheet)).button("Apply")


async def test_it_can_be_tried_solo_and_again_before_the_group_has_it(harness, office):
    olya = office.admin
    await harness.tap(olya, (await office.send()).button("Try it solo"))
    assert "Піца" in (await harness.say(olya, "/rules <b>Піца")).text
    await harness.say(olya, "/hand")
    await harness.play_out(olya.chat, [olya])
    await harness.tap(olya, olya.chat.button("Rematch"))
    assert "b_pica" in (await harness.match(olya)).edition.deck.cards
    assert "built-in" in (await harness.say(olya, "/deck", office.group)).text


async def test_rights_are_checked_when_it_is_asked_for_and_when_it_is_applied(harness, office):
    olya, taras = office.users
    overview = await harness.say(taras, "/deck", office.group)
    assert (await harness.tap(taras, overview.button("Get"))).text == refusal("deck-admins-only")
    await harness.do(harness.telegram.send_file(taras, "a.csv", SHEET.encode()))
    assert taras.chat.last.text == refusal("deck-no-draft")
    await harness.say(taras, f"/start d_{office.group.id}")
    assert taras.chat.last.text == refusal("deck-admins-only")

    preview = await office.send()
    office.group.statuses[olya.id] = "member"
    assert (await harness.tap(olya, preview.button("Apply"))).text == refusal("deck-admins-only")


async def test_an_admin_who_has_never_opened_the_bot_gets_the_sheet_by_start(harness, office):
    newcomer = harness.telegram.add_user("New", "en")
    office.group.statuses[newcomer.id] = "administrator"
    answer = await harness.tap(newcomer, office.group.button("Get the sheet"))
    await harness.follow(newcomer, answer.url)
    assert newcomer.chat.last.document


async def test_a_lobby_follows_a_running_game_does_not_and_no_other_group_is_touched(
    harness, office
):
    other, others = await harness.game("prod")
    lobby = await harness.lobby(office.group, office.users, "prod")
    await office.apply()
    assert "“Office”" in lobby.text
    await harness.say(office.admin, "/go", office.group)
    overview = await harness.say(office.admin, "/deck", office.group)
    await harness.tap(office.admin, overview.button("built-in"))

    assert "deck: built-in" in overview.text
    assert "b_pica" in (await harness.match(office.admin)).edition.deck.cards
    await harness.say(office.admin, "/rules <b>Піца", office.group)
    assert office.group.find("Добери 2.").photo
    assert "Піца" not in str((await harness.say(others[0], "/rules hotfix", other)).text)
    assert not (await harness.say(others[0], "/rules <b>Піца", other)).photo


async def test_pages_of_the_rules_keep_their_deck_in_a_private_chat(harness, office):
    await office.apply()
    olya, taras = office.users
    page = await harness.say(olya, "/rules <b>Піца", office.group)
    assert all(len(button.data) <= 64 for button in page.buttons)
    await harness.tap(taras, page.button("Contents"))
    await harness.tap(taras, taras.chat.last.button("Піца"))
    assert "Добери 2." in taras.chat.last.text and taras.chat.last.photo


async def test_a_deck_is_kept_while_anything_uses_it_and_then_goes(harness, office):
    draft = (await office.send(name="Draft.csv")).button("Apply").data.split(":")[3]
    assert await office.lifetime(draft) == pytest.approx(DAY, abs=60)

    first = await office.apply("First.csv")
    await harness.deal(office.group, office.users, "prod")
    second, third = await office.apply("Second.csv"), await office.apply("Third.csv")
    assert [await office.lifetime(each) for each in (first, second, third)] == [-1, -1, -1]

    await harness.tap(
        office.admin, (await harness.say(office.admin, "/stop", office.group)).button("Yes")
    )
    assert await office.lifetime(first) == pytest.approx(WEEK, abs=60)
    overview = await harness.say(office.admin, "/deck", office.group)
    await harness.tap(office.admin, overview.button("Back to “Second”"))
    assert "deck: “Second”" in overview.text and overview.button("Back to “Third”")

    decks = harness.service.core.decks
    await harness.store.call("DEL", f"{harness.store.prefix}deck:{first}")
    assert await decks.uploaded(first)
    await harness.wait(IDLE_SECONDS + MINUTE)
    assert not await decks.uploaded(first) and await decks.uploaded(second)


async def test_other_tables_play_on_while_a_sheet_is_read(harness, office):
    _, users = await harness.game("ducks")
    gate, run = asyncio.Event(), harness.service.sheets.run

    async def slowly(request):
        await gate.wait()
        return await run(request)

    harness.service.sheets.run = slowly
    for _ in range(2):
        await harness.telegram.send_file(office.admin, "a.csv", SHEET.encode())
    mover = next(user for user in users if ways_to_move(user))
    before = hand(mover).text
    await harness.telegram.tap(mover, ways_to_move(mover)[0])
    await harness.service.delivery.catch_up()
    assert hand(mover).text != before and office.admin.chat.last.text == refusal("deck-busy")
    gate.set()
    await harness.settle()
    assert office.admin.chat.last.button("Apply")


async def test_a_job_that_dies_with_its_process_is_owned_up_to(harness, office):
    harness.service.sheets.run = lambda _: asyncio.Event().wait()
    await harness.telegram.send_file(office.admin, "a.csv", SHEET.encode())
    await harness.service.sheets.close()
    await harness.wait(PATIENCE)
    assert "could not finish" in office.admin.chat.last.text


async def test_a_file_that_cannot_be_fetched_can_be_sent_again(harness, office):
    harness.telegram.faults.fail_next(Fault("502"), method="getFile")
    assert "could not get the file" in (await office.send()).text
    assert (await office.send()).button("Apply")


async def test_sheets_are_limited_for_each_person_even_after_forget(harness, office):
    for _ in range(SHEETS_AN_HOUR - 1):
        assert "needs mending" in (await office.send("nothing")).text
    assert (await office.send()).text == refusal("deck-too-often", count=60)
    await harness.tap(office.admin, (await harness.say(office.admin, "/forget")).buttons[0])
    await harness.say(office.admin, "/start")
    assert not [key for key in await harness.keys() if key.startswith("draft")]
    assert (await office.ask()).text == refusal("deck-too-often", count=60)
    await harness.wait(HOUR)
    await office.ask()
    assert (await office.send()).button("Apply")


async def test_a_process_takes_only_so_many_sheets_at_once(harness, office):
    harness.service.sheets.run = lambda _: asyncio.Event().wait()
    button = office.group.button("Get the sheet")
    admins = [harness.telegram.add_user(f"A{n}", "en") for n in range(MOST_JOBS + 1)]
    for admin in admins:
        office.group.statuses[admin.id] = "administrator"
        await harness.telegram.say(admin, "/start")
        result = await harness.telegram.tap(admin, button)
    assert result.answer.text == refusal("deck-crowded")


async def test_an_operator_can_turn_uploads_off(harness_with):
    office = await open_office(harness := await harness_with(deck_uploads=False))
    overview = await harness.say(office.admin, "/deck", office.group)
    assert "takes no new decks" in overview.text and len(overview.buttons) == 3
    assert [button.data[:7] for button in overview.buttons[:2]] == ["D:print"] * 2
    answer = await harness.tap(
        office.admin, overview.made_up_button(f"D:sheet:{office.group.id}::0")
    )
    assert answer.text == (await office.send()).text == refusal("deck-uploads-off")


async def test_a_self_hosted_server_hands_a_file_over_on_its_disk(harness, office, tmp_path):
    harness.telegram.api.local_folder = tmp_path
    assert (await office.send()).button("Apply")


async def test_a_file_on_another_machines_disk_is_not_logged_by_its_path(
    harness, office, tmp_path, logs, monkeypatch
):
    harness.telegram.api.local_folder = tmp_path
    monkeypatch.setattr("pathlib.Path.write_bytes", lambda *_: 0)
    assert "could not get the file" in (await office.send()).text
    assert "--local" in str(logs) and harness.telegram.token not in str(logs)


@pytest.mark.parametrize(
    ("file", "deck", "sheet"),
    [
        ("v1.2.xlsx", "v1․2", "v1.2"),  # with a dot that makes no link
        ("Q&A <b> (2026) (1).CSV", "Q&A <b> (2026)", "Q&A b (2026)"),
        ("\u200b.csv", "prod", "prod"),
    ],
)
async def test_a_deck_has_the_name_of_its_file(office, file, deck, sheet):
    await office.apply(file)
    assert f"“{deck}”" in office.group.last.text
    await office.ask()
    assert office.admin.chat.last.document.name == f"{sheet}.xlsx"


async def test_the_preview_says_what_the_group_would_lose(office):
    assert "so 41 cards are gone: Hotfix" in (await office.send()).text
    await office.apply()
    assert "gone" not in (await office.send()).text
    assert "so 5 cards are gone: <b>Піца" in (await office.send(SHEET.replace("<b>", ""))).text


async def test_a_deck_is_forgotten_only_with_a_word_before_and_after(harness, office):
    for name in ("First.csv", "Second.csv"):
        await office.apply(name)
        assert "no longer keeps" not in office.admin.chat.last.text
    await office.apply("Third.csv")
    assert "no longer keeps the deck “First”" in office.admin.chat.last.text

    overview = await harness.say(office.admin, "/deck", office.group)
    assert "it forgets “Second”" in overview.text
    await harness.tap(office.admin, overview.button("built-in"))
    assert "no longer keeps the deck “Second”" in overview.text and "forgets" not in overview.text


async def test_an_author_finds_their_cards_in_private_rules(harness, office):
    olya = office.admin
    await office.send()
    assert (await harness.say(olya, "/rules <b>Піца")).photo
    await harness.deal(office.group, office.users, "prod")  # with the built-in deck
    await office.apply()
    await office.send(SHEET.replace("Піца", "Чай"))
    for card in ("<b>Піца", "<b>Чай", "hotfix"):
        assert (await harness.say(olya, f"/rules {card}")).photo, card
    assert (await harness.say(olya, "/rules <b>Піца", office.group)).photo
    assert not (await harness.say(office.users[1], "/rules <b>Чай")).photo


async def test_a_sheet_sent_to_the_group_in_reply_to_the_bot_is_told_where_to_go(harness, office):
    group, send = office.group, harness.telegram.send_file
    group.statuses[harness.service.bot.id] = "administrator"  # so it hears every file
    overview = group.last
    await harness.do(send(office.admin, "budget.xlsx", b"x", group))
    await harness.do(send(office.admin, "cat.pdf", b"x", group, reply_to=overview))
    assert group.bot_messages[-1] is overview

    await harness.do(send(office.admin, "cards.xlsx", b"x", group, reply_to=overview))
    assert "only in a private chat" in group.last.text and group.last.button("Get the sheet")


async def test_a_second_tap_does_nothing_new(harness_with, monkeypatch):
    in_this_process(harness := await harness_with(user_rate_limit=5), monkeypatch)
    olya = (office := await open_office(harness)).admin
    button = (await harness.say(olya, "/deck", office.group)).button("Get the sheet")
    for _ in range(2):
        await harness.tap(olya, button)
    assert len([message for message in olya.chat.bot_messages if message.document]) == 1

    for name in ("First.csv", "Second.csv"):
        await harness.wait(1)
        await office.apply(name)
    overview = await harness.say(olya, "/deck", office.group)
    await harness.wait(1)
    await harness.tap(olya, overview.button("Back to “First”"))
    await harness.wait(0.3)
    assert (await harness.tap(olya, overview.button("Back to"))).text == refusal("too-soon")
    assert "deck: “First”" in overview.text
