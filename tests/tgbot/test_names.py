import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tgbot.harness import hand
from tgbot.playground.markup import parse_plain
from tgbot.support.names import plain_name, twin_number, unlinked

JOINER = "\u200d"


def joined(*parts):
    return JOINER.join(parts)


def tags(text):
    return "".join(chr(0xE0000 + ord(char)) for char in f"{text}\x7f")


CODER = joined("👩", "💻")
SCOTLAND = "🏴" + tags("gbsct")
EMOJI = [
    CODER,
    joined("👨", "👩", "👧", "👦"),
    joined("👩🏽", "❤\ufe0f", "💋", "👨🏿"),
    joined("🏳\ufe0f", "🌈"),
    joined("🏴", "☠\ufe0f"),
    joined("🙂", "↔\ufe0f"),
    joined("🧑🏻", "\U0001faef", "🧑🏿"),  # newer than this Python's tables
    "👍🏽",
    "☝🏿",
    "🇺🇦",
    SCOTLAND,
    "7\ufe0f\u20e3",
    "#\ufe0f\u20e3",
    "❤\ufe0f",
    "☺\ufe0e",
    "🕵",
]


@pytest.mark.parametrize(
    ("raw", "plain"),
    [
        ("  Оля \n Петренко ", "Оля Петренко"),
        ("/stop", "∕stop"),
        ("@everyone", "＠everyone"),
        ("shop.example", "shop․example"),
        ("\u202eOlya\u200b", "Olya"),
        ("\u3164\u2800 \u200d", ""),
        ("😀" * 64, "😀" * 8 + "…"),
        ("x" + "\u0301" * 40, "x\u0301\u0301"),
        ("שרה", "\u2068שרה\u2069"),
        ("🏆 🤖 Max", "Max"),
    ],
)
def test_a_name_is_one_short_plain_line(raw, plain):
    assert plain_name(raw) == plain


@settings(derandomize=True, database=None)
@given(st.text(max_size=128))
def test_any_name_is_short_and_has_no_stray_controls(raw):
    name = plain_name(raw)
    inner = name.removeprefix("\u2068").removesuffix("\u2069")
    assert len(name) <= 3 * 16 + 3
    assert not [
        c for c in inner if unicodedata.category(c) in ("Cc", "Cf", "Zl", "Zp") or c in "/@"
    ]


@pytest.mark.parametrize("emoji", EMOJI)
def test_an_emoji_is_whole_and_two_columns_wide(emoji):
    assert plain_name(f"Оля {emoji}") == f"Оля {emoji}"
    assert plain_name(emoji * 8) == emoji * 8
    assert plain_name(emoji * 9) == emoji * 8 + "…"
    assert plain_name("x" * 14 + emoji) == "x" * 14 + emoji
    assert plain_name("x" * 15 + emoji) == "x" * 15 + "…"


@pytest.mark.parametrize(
    ("raw", "plain"),
    [
        (joined("O", "la"), "Ola"),
        (joined("", "👩", "x", "💻", ""), "👩x💻"),
        (joined("👩", "", "💻"), "👩💻"),
        (joined("1", "2"), "12"),
        ("x" * 13 + joined("🇺", "🇦"), "x" * 13 + "🇺🇦"),
        ("Ola" + tags("gbsct"), "Ola"),
        ("🏴" + tags("a hidden message"), "🏴"),
        (SCOTLAND + tags("gbsct"), SCOTLAND),
        ("❤" + "\ufe0f" * 40, "❤\ufe0f"),
        ("\ufe0f\u20e3" + JOINER + tags("gbsct") + "\U000e0002\u2065", ""),
        (joined("👩", "🤖"), "👩"),
        (joined("🏆\ufe0f", "🤖"), ""),
        ("#\ufe0ftag", "＃tag"),
        ("i❤\ufe0f.ws", "i❤\ufe0f․ws"),
        (f"{CODER}.com", f"{CODER}․com"),
        (joined("shop", ".", "com"), "shop․com"),
        ("★" * 16, "★" * 16),
        (joined(*"😀" * 500), joined(*"😀" * 4) * 8 + "…"),
    ],
    ids=lambda text: ascii(text)[:40],
)
def test_the_parts_of_emoji_smuggle_nothing_in(raw, plain):
    assert plain_name(raw) == plain


PARTS = [*sorted(set("".join(EMOJI))), *EMOJI, *"a.@ 🤖🏆\u200b\u0301", JOINER * 2]


@settings(derandomize=True, database=None, max_examples=300)
@given(st.lists(st.sampled_from(PARTS), max_size=80).map("".join))
def test_any_heap_of_emoji_parts_is_short_and_visible(raw):
    name = plain_name(raw)
    assert len(name) <= 8 * 15 + 1
    assert not set(name) & set("🤖🏆@\u200b")
    assert not name or unicodedata.category(name[0])[0] not in "MZ"
    for part in name.replace(SCOTLAND, "🏴").split(JOINER) if name else []:
        assert part and "Cf" not in map(unicodedata.category, part)


@pytest.mark.parametrize(
    ("one", "other", "twin"),
    [
        (f"Ola {CODER}", f"Оla {CODER}", 2),
        ("Ola ❤\ufe0f", "Ola ❤", 2),
        ("Ola ❤\ufe0e", "Ola ❤", 2),
        ("Ola\ufe00", "Ola", 2),
        (joined("😀", "😀"), "😀😀", 2),
        ("🏴" + tags("zzzzz"), "🏴", 2),
        ("7\ufe0f\u20e3", "7\u20e3", 2),
        (CODER * 9, CODER * 8 + "🇺🇦", 2),
        (CODER, joined("👩", "🚀"), 1),
        ("👍🏻", "👍🏿", 1),
        (SCOTLAND, "🏴" + tags("gbwls"), 1),
    ],
    ids=ascii,
)
def test_names_are_twins_if_they_look_alike(one, other, twin):
    assert twin_number(one, [(other, 1)]) == twin


async def test_odd_names_stay_text_are_told_apart_and_do_not_change(harness):
    names = ["<b>&amp;", "Ola", "Оla", "ola 2", "\u3164"]
    users = [harness.telegram.add_user(name, "en") for name in names]
    for user in users:
        await harness.say(user, "/start")
    group = await harness.group(users, "<i>/stop@x")
    table = await harness.deal(group, users, "ducks quick")
    users[1].name = "Renamed"
    await harness.move(users[0])
    assert "<i>∕stop＠x" in hand(users[0]).text and "Renamed" not in table.text

    trophy = await harness.play_out(group, users)

    for name in ("<b>&amp;", "Ola", "Оla 2", "ola 2 2", "Incognito"):
        assert f" {name}: " in trophy.text
    assert not [call for call in harness.calls() if call.error]


async def test_names_are_stored_as_given_and_made_safe_wherever_they_are_drawn(harness):
    given, safe = "/go @all shop.example and more", "∕go ＠all shop․e…"
    users = [harness.telegram.add_user(name, "en") for name in (given, "Kim", "Max")]
    for user in users:
        await harness.say(user, "/start")
    group = await harness.group(users, given)
    for user in (users[0], users[2]):
        await harness.say(user, "/notify", group)
    await harness.deal(group, users[:2], "ducks quick")
    table = await harness.table(users[0])
    assert table.seats[0].name == table.venue.title == given

    await harness.say(group.admin, "/kick", group)
    await harness.tap(group.admin, group.button(safe))
    await harness.say(users[0], "/leave", group)
    await harness.play_out(group, users)
    for command in ("/top", "/stats"):
        assert safe in (await harness.say(users[0], command, group)).text

    assert given.encode() in await harness.store.call(
        "GET", f"{harness.store.prefix}ladder-player:{group.id}:{users[0].id}"
    )
    shown = "\n".join(part for call in harness.calls() for part in (call.text, *call.buttons))
    assert not any(part in shown for part in ("/go @", "@all", "shop.e"))


@pytest.mark.parametrize("raw", ["a.b " * 9, "😀" * 9, "x" + "😀" * 9, "שרה" * 9, "@" * 20])
def test_a_name_that_the_first_release_stored_made_safe_is_drawn_the_same(raw):
    assert plain_name(plain_name(raw)) == plain_name(raw)


@pytest.mark.parametrize("text", ["i❤.ws", "see x.com/a", "https://x.io", "ask @someone", "/stop"])
def test_an_authors_text_becomes_no_link(text):
    assert parse_plain(text).entities and not parse_plain(unlinked(text)).entities


@pytest.mark.parametrize(
    "text", ["Draw 2. Then pass.", "CI/CD, 24/7", "Well... «no.»", "#1 for $5"]
)
def test_the_rest_of_an_authors_text_stays_as_written(text):
    assert unlinked(text) == text
