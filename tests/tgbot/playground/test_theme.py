"""The page's colours, measured on its pixels."""

import io

import pytest
from aiogram.types import BotCommand
from PIL import Image

from tests.tgbot.playground.conftest import add_player, keyboard
from tests.tgbot.playground.test_page import GROUP

# Gives each uncovered text's colour and middle, then wipes the texts to show what is behind them.
WIPE_TEXTS = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const texts = [];
  for (const node of document.querySelectorAll("body *")) {
    const own = [...node.childNodes].find((child) => child.data?.trim());
    const field = node.matches("input, select");
    if (!own && !field) continue;
    const range = new Range();
    if (own) range.selectNode(own);
    const box = (field ? node : range).getClientRects()[0];
    if (!box) continue;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (document.elementFromPoint(x, y) !== node && !node.matches(".toast")) continue;
    pen.fillStyle = getComputedStyle(node, node.placeholder ? "::placeholder" : null).color;
    pen.fillRect(0, 0, 1, 1);
    const colour = [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
    texts.push([node.placeholder ?? node.textContent.trim(), colour, x, y]);
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("*, ::placeholder { color: transparent !important }");
  document.adoptedStyleSheets = [sheet];
  return texts;
}"""


def luminance(colour):
    shares = [part / 255 for part in colour]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


async def texts_on(page):
    """Each text, its colour, and the colour behind it."""
    texts = await page.evaluate(WIPE_TEXTS)
    shot = Image.open(io.BytesIO(await page.screenshot())).convert("RGB")
    await page.evaluate("document.adoptedStyleSheets = []")
    return [(text, colour, shot.getpixel((int(x), int(y)))) for text, colour, x, y in texts]


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_every_text_is_readable(page, playground, hosted_bot, group_phone, scheme):
    await page.emulate_media(color_scheme=scheme)
    await page.set_viewport_size({"width": 1200, "height": 1300})
    for name in ("Ira", "Max", "Sam", "Lev"):  # with the first two, every tint
        await add_player(page, name)
    await page.reload()
    for user in playground.telegram.world.users.values():
        playground.telegram.say(user, "hi /help", playground.telegram.world.chats[GROUP]).send()
    keys = keyboard(["Plain", "primary", "success", "danger"])
    for key in keys.inline_keyboard[0][1:]:
        key.style = key.text
    text = '<blockquote>Quote <a href="https://example.test">link</a></blockquote><pre>code</pre>'
    await hosted_bot.set_my_commands([BotCommand(command="play", description="Open a lobby")])
    await hosted_bot.send_message(GROUP, text, reply_markup=keys)
    await group_phone.get_by_text("Quote").wait_for()
    await page.locator("[data-offline]").evaluate("node => node.hidden = false")
    texts = await texts_on(page)
    await group_phone.locator("[data-open-menu]").click()
    await group_phone.locator("[data-toast]").evaluate(
        "node => Object.assign(node, { hidden: false, textContent: 'Toast' })"
    )
    texts += await texts_on(page)
    await page.locator("[data-toast]").first.evaluate("node => node.hidden = true")
    await group_phone.locator("[data-open-menu]").click()
    await group_phone.locator("[data-callback=Plain]").click()
    await group_phone.get_by_text("Got Plain").wait_for()
    texts += await texts_on(page)

    behind = {text: back for text, _, back in texts}
    assert {"link", "danger", "Lev", "Open a lobby", "Toast", "Got Plain", "Name"} <= behind.keys()
    assert [entry for entry in texts if contrast(*entry[1:]) < 4.5] == []
    for text in ("Stolyk playground", "Game night", "link", "Open a lobby", "Got Plain", "Message"):
        assert (luminance(behind[text]) < 0.1) == (scheme == "dark"), text
