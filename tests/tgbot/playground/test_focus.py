"""The page for someone who plays with a keyboard."""

import pytest
from aiogram.types import BotCommand
from playwright.async_api import expect

from tests.tgbot.playground.conftest import add_player, keyboard
from tests.tgbot.playground.test_page import GROUP, OLYA
from tgbot.playground.scene import MAX_PLAYERS


def key(phone, label):
    return phone.get_by_role("button", name=label, exact=True)


@pytest.fixture
async def hand(hosted_bot, group_phone):
    """A message whose button D has the focus, under an older one with a D of its own."""
    await hosted_bot.send_message(GROUP, "older", reply_markup=keyboard(["D"]))
    hand = await hosted_bot.send_message(GROUP, "hand", reply_markup=keyboard("AB", "CD"))
    await key(group_phone.locator(f"[data-message='{hand.message_id}']"), "D").focus()
    return hand


async def test_the_focus_follows_a_button_through_edits(hosted_bot, group_phone, hand):
    relabelled, renewed = keyboard("XD", "Y"), keyboard("PQ", "R", ["✓ D", "S"])
    relabelled.inline_keyboard[0][1].text = "✓ D"
    renewed.inline_keyboard[2][0].callback_data = "next move"
    for step, (keys, label) in enumerate(
        [
            (keyboard("DA", "BC"), "D"),  # moved
            (relabelled, "✓ D"),  # the same data
            (renewed, "✓ D"),  # the same label
            (keyboard("EF", "GH", "IJ", "KL"), "I"),  # the same position
            (keyboard("MN"), "M"),  # the nearest one
        ]
    ):
        await hosted_bot(hand.edit_text(f"step {step}", reply_markup=keys))
        await group_phone.get_by_text(f"step {step}").wait_for()
        await expect(key(group_phone, label).last).to_be_focused()


@pytest.mark.parametrize(("rows", "label"), [(("DE", "FG"), "D"), (("EF", "GH"), "H")])
async def test_the_focus_moves_to_a_resent_message(hosted_bot, group_phone, hand, rows, label):
    await hosted_bot.send_message(GROUP, "again", reply_markup=keyboard(*rows))
    await group_phone.get_by_text("again").wait_for()
    await hosted_bot(hand.delete())
    await expect(group_phone.get_by_text("hand")).to_have_count(0)
    await expect(key(group_phone, label).last).to_be_focused()


@pytest.mark.parametrize("ending", ["delete", "delete_reply_markup"])
async def test_the_focus_waits_for_the_next_keyboard(hosted_bot, group_phone, hand, ending):
    await hosted_bot(getattr(hand, ending)())
    await expect(group_phone.get_by_role("log")).to_be_focused()
    await hosted_bot.send_message(GROUP, "meanwhile")
    await group_phone.get_by_text("meanwhile").wait_for()
    await hosted_bot.send_message(GROUP, "again", reply_markup=keyboard("EF", "GH"))
    await expect(key(group_phone, "H")).to_be_focused()


async def test_the_focus_is_not_taken_from_an_input(hosted_bot, group_phone, hand):
    await hosted_bot(hand.delete())
    await expect(group_phone.get_by_role("log")).to_be_focused()
    await group_phone.locator("[data-input]").focus()
    await hosted_bot.send_message(GROUP, "again", reply_markup=keyboard("EF"))
    await key(group_phone, "F").wait_for()
    await expect(group_phone.locator("[data-input]")).to_be_focused()


async def test_a_link_keeps_the_focus(hosted_bot, group_phone):
    sent = await hosted_bot.send_message(GROUP, "/play or /help", reply_markup=keyboard("A"))
    await group_phone.get_by_text("/help").focus()
    await hosted_bot(sent.edit_text("Now /rules or /help", reply_markup=keyboard("A")))
    await group_phone.get_by_text("/rules").wait_for()
    await expect(group_phone.get_by_text("/help")).to_be_focused()


async def test_start_passes_the_focus_to_the_first_keyboard(page, hosted_bot, group_phone):
    phone = page.locator(f"[data-player='{OLYA}']")
    await phone.locator("[data-start]").press("Enter")
    await expect(phone.get_by_role("log")).to_be_focused()
    await hosted_bot.send_message(OLYA, "hello", reply_markup=keyboard("A", "B"))
    await expect(key(phone, "A")).to_be_focused()


async def test_a_full_playground_keeps_the_focus_in_its_form(page, group_phone):
    for _ in range(MAX_PLAYERS - 2):
        await add_player(page, "Sam")
    await expect(page.locator("[data-add-player] input")).to_be_focused()


@pytest.mark.parametrize("closer", ["Escape", "Enter"])
async def test_an_alert_holds_the_focus_and_returns_it(page, hosted_bot, group_phone, hand, closer):
    ok = group_phone.locator("[data-alert] button")
    await page.keyboard.press("Enter")
    await expect(ok).to_be_focused()
    for press in ("Tab", "Shift+Tab"):
        await page.keyboard.press(press)
        await expect(ok).to_be_focused()
    await hosted_bot(hand.edit_text("redrawn", reply_markup=keyboard("DE")))
    await group_phone.get_by_text("redrawn").wait_for()
    await expect(ok).to_be_focused()
    await page.keyboard.press(closer)
    await expect(ok).to_be_hidden()
    await expect(key(group_phone, "D").last).to_be_focused()


async def test_an_alert_leaves_typing_elsewhere_alone(page, group_phone, hand):
    name = page.locator("[data-add-player] input")
    await name.focus()
    await key(group_phone, "A").dispatch_event("click")
    await expect(group_phone.locator("[data-alert]")).to_be_visible()
    await expect(name).to_be_focused()
    await page.keyboard.press("Escape")
    await expect(group_phone.locator("[data-alert]")).to_be_hidden()
    await expect(name).to_be_focused()


@pytest.mark.parametrize("closer", ["Escape", "Enter"])
async def test_the_menu_takes_the_focus_and_returns_it(page, hosted_bot, group_phone, closer):
    play, rules = (BotCommand(command=name, description=name) for name in ("play", "rules"))
    opener = group_phone.locator("[data-open-menu]")
    command = group_phone.locator("[data-menu] [data-command='/play']")
    await hosted_bot.set_my_commands([play])
    await command.wait_for(state="attached")
    await opener.press("Enter")
    await hosted_bot.set_my_commands([rules, play])
    await group_phone.get_by_text("/rules").wait_for()
    await expect(command).to_be_focused()
    await page.keyboard.press(closer)
    await expect(command).to_be_hidden()
    await expect(opener).to_be_focused()
