import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tgbot.playground.errors import ApiError
from tgbot.playground.markup import parse_html


def spans(source):
    return [(each["type"], each["offset"], each["length"]) for each in parse_html(source).entities]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("🦆 <b>a<i>b</i></b>", [("bold", 3, 2), ("italic", 4, 1)]),
        ("\n <b> a </b>", [("bold", 0, 1)]),
        ("<blockquote expandable>a</blockquote>", [("expandable_blockquote", 0, 1)]),
        ('<tg-time unix="1800000000" format="r">a</tg-time>', [("date_time", 0, 1)]),
        ("<a href='tg://user?id=5'>a</a>", [("text_mention", 0, 1)]),
        ('<a href="javascript:alert(1)">a</a>', []),
        ("/play@Bot_1, @name", [("bot_command", 0, 11), ("mention", 13, 5)]),
        ("<code>/play</code> 1/2", [("code", 0, 5)]),
        ("https://t.me/x.", [("url", 0, 14)]),
    ],
)
def test_entities(source, expected):
    assert spans(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "1 < 2",
        "<3",
        "<b>open",
        "closed</b>",
        "<b><i>crossed</b></i>",
        "line<br>break",
        "<span>plain</span>",
        '<tg-time format="r">soon</tg-time>',
        '<tg-time unix="1" format="rt">soon</tg-time>',
    ],
)
def test_bad_html_is_refused(source):
    with pytest.raises(ApiError, match="can't parse entities"):
        parse_html(source)


def test_unknown_escapes_stay_as_written():
    assert parse_html("&nbsp; R&D &#128027; &amp;lt;").text == "&nbsp; R&D 🐛 &lt;"


@settings(derandomize=True)
@given(st.text(st.sampled_from("<>&\"';#/ab1я🦆 ")))
def test_escaped_text_comes_back_unchanged(text):
    assert parse_html(f"<b>{html.escape(text)}</b>").text == text.strip()
