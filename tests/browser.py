"""Chromium, and the Mini App in it as a player uses it."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

PHONE = {"width": 360, "height": 640}


@asynccontextmanager
async def launched_chromium():
    if not (path := shutil.which("chromium")):
        pytest.skip("no chromium on PATH")
    async with (
        async_playwright() as driver,
        await driver.chromium.launch(executable_path=path) as chromium,
    ):
        yield chromium


@asynccontextmanager
async def open_browser():
    async with launched_chromium() as chromium, Browser(chromium) as browser:
        yield browser


class Browser:
    """One test's tabs. An error in a page's script, or a breach of its policy, fails the test."""

    def __init__(self, chromium):
        self.chromium, self.errors = chromium, []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for context in self.chromium.contexts:
            await context.close()
        assert self.errors == []

    async def tab(self, **options):
        page = await self.chromium.new_page(**options)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._note_breach)
        return page

    async def app(self, url, **options):
        page = await self.tab(**{"viewport": PHONE, "reduced_motion": "reduce"} | options)
        await page.goto(url)
        return page

    def _note_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


# What is wrong with the screen, as a list of sentences.
FAULTS = """() => {
  const faults = [];
  for (const part of document.querySelectorAll("html, #app, .hand, .felt, .prompt, .actions")) {
    const name = part.className || part.id || "page";
    const wide = part.scrollWidth > part.clientWidth;
    if (wide && !(name === "hand" && part.children.length > 8)) faults.push(`${name} is wide`);
    const scrolls = name === "hand" || (name === "app" && part.querySelector(".home"));
    if (part.scrollHeight > part.clientHeight && !scrolls) faults.push(`${name} is tall`);
  }
  const face = document.querySelector(".zoom .face");
  if (face?.scrollHeight > face?.clientHeight) faults.push("the card is cut short");
  const top = [...document.querySelectorAll("dialog")].at(-1) ?? document;
  const boxes = [];
  const hidden = "[aria-hidden], [inert] *, details:not([open]) *";
  for (const button of top.querySelectorAll(`button:not(${hidden})`)) {
    const name = (button.ariaLabel ?? button.textContent).trim();
    if (!name) faults.push(`no name: ${button.outerHTML}`);
    if (Math.min(button.offsetWidth, button.offsetHeight) < 44) faults.push(`small: ${name}`);
    const box = button.getBoundingClientRect();
    if (button.matches(".seat, .pile, .preview")) boxes.push([name, box]);
  }
  for (const [at, [name, a]] of boxes.entries()) {
    for (const [other, b] of boxes.slice(at + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name} covers ${other}`);
    }
  }
  return faults;
}"""


async def move(page, random):
    """Taps lit things at random, up to and including one move. Returns the number of taps."""
    for taps in range(1, 100):
        lit = page.locator("[data-move], [data-step]:not([data-step=quack])")
        moves = page.locator("[data-move]")
        among = moves if taps > 1 and await moves.count() else lit
        target = among.nth(random.randrange(await among.count()))
        if await page.locator(".felt .result").count():
            await page.locator(".felt .result > button").click()
        makes_move = await target.get_attribute("data-move")
        decision = await page.locator(".table").get_attribute("data-decision")
        await target.click()
        if makes_move:
            await page.locator(f".asked[data-decision='{decision}']").wait_for(state="detached")
            return taps
    raise AssertionError("no tap makes a move")
