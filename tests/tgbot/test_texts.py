"""The service and its texts name the same keys, and the texts fit where they go."""

import re
from importlib.resources import files
from pathlib import Path
from typing import get_args

import pytest

import tgbot
from tgbot.chat.screens.buttons import LobbyAction
from tgbot.chat.screens.welcome import commands
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.tables.model.log import Note
from tgbot.tables.model.notice import CloseReason, LeaveReason
from tgbot.tables.model.table import Unranked

SOURCE = "\n".join(p.read_text(encoding="utf-8") for p in Path(tgbot.__file__).parent.rglob("*.py"))


def keys(name):
    text = (files("locales") / "en" / f"{name}.ftl").read_text(encoding="utf-8")
    return set(re.findall(r"^([a-z][\w-]*) =", text, re.MULTILINE))


def test_every_refusal_has_a_text_and_every_text_a_refusal():
    lines = "\n".join(line for line in SOURCE.splitlines() if re.search(r"[rR]efusal\(", line))
    named = {f"refusal-{word}" for word in re.findall(r'"([a-z-]+)"', lines)}
    outcomes = {"refusal-failed", "refusal-throttled"}
    assert named - outcomes == keys("refusals")


def test_every_shared_text_is_used_and_every_built_key_exists():
    labelled_otherwise = {
        "game",
        "length",
        "switch",
        "timer",
        "limit",
        "menu",
        "start-short",
        "shorter",
        "night",
        "slow",
    }
    built = {
        *(f"button-{action}" for action in set(get_args(LobbyAction)) - labelled_otherwise),
        *(f"closed-{why}-{what}" for why in get_args(CloseReason) for what in ("game", "lobby")),
        *(f"parted-{why}" for why in get_args(LeaveReason)),
        *(f"table-{kind}" for kind in get_args(Note)),
        *(f"ended-by-{why}" for why in ("limit", "command")),
        *(f"unranked-{why}" for why in get_args(Unranked)),
        *(f"group-command-{name}" for name in commands(translator_for("en"), private=False)),
        *(f"private-command-{name}" for name in commands(translator_for("en"), private=True)),
    } - {"closed-cut-off-game", "closed-hostless-game", "closed-endless-lobby"}  # which cannot be
    unnamed = {
        key
        for key in keys("chat") | keys("table") | keys("night") | keys("slow")
        if f'"{key}"' not in SOURCE and f"'{key}'" not in SOURCE
    }
    by_attribute = {
        "night-stage",
        "night-own",
        "night-ended",
        "night-row",
        "night-mark",
        "button-night",
    }
    assert unnamed - by_attribute <= built <= keys("chat") | keys("table")


def test_every_key_that_the_source_asks_for_exists():
    asked = set(re.findall(r'(?:tr|toast|say|conclude)\(\s*"([\w.-]+)"', SOURCE))
    assert len(asked) > 100
    assert {key for key in asked if not translator_for("en").has(key)} == set()


@pytest.mark.parametrize("locale", LOCALES)
def test_texts_fit_telegrams_limits(locale):
    tr = translator_for(locale)
    details = {"count": 100, "bot": "x" * 32, "games": "prod | ducks", "codes": "uk, ru, en"}
    details |= {"game": "ducks", "option": "all_bank", "word": "x" * 24, "time": "19:30"}
    details |= {"zone": "America/Argentina/ComodRivadavia"}
    assert max(len(tr(key, **details)) for key in keys("refusals")) <= 200
    assert len(tr("bot-about")) <= 120 and len(tr("bot-description")) <= 512
