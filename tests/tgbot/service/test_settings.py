import re
from pathlib import Path

import pytest

from tests.replicas import ROOT
from tgbot.service.settings import Settings, StartError, load_settings

TOKEN = "123456:hush-hush"
CLEAN = f"# Налаштування\nBOT_TOKEN={TOKEN}\nPORT=9000\nDEFAULT_LOCALE=en\n"
EXAMPLE = (ROOT / ".env.example").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def load(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings()


def refusal(content):
    with pytest.raises(StartError) as raised:
        load(content)
    line = str(raised.value)
    assert "\n" not in line
    assert "hush" not in line
    return line


def each_line(template):
    return re.sub(r"(\w+)=(.*)", template, CLEAN)


SAVED = {
    "bom": CLEAN.partition("\n")[2].encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows-1251": CLEAN.encode("cp1251"),
    "a stray byte in a comment": CLEAN.encode().replace(b"# ", b"# \xe9 "),
    "no last newline": CLEAN.strip(),
    "double quotes": each_line(r'\1=" \2" # why'),
    "single quotes": each_line(r"\1='\2'"),
    "curly quotes": each_line(r"\1=“\2”"),
    "spaces": each_line(r" \1 =\t\2  "),
    "pasted": each_line("\u200b\\1\u00a0=\u00a0\\2\u200e"),
    "export": each_line(r"export \1=\2 # why"),
    "lower case": CLEAN.replace("PORT", "port"),
    "above the example": CLEAN + EXAMPLE,
    "repeated": "PORT=1\n" + CLEAN,
    "other programs' names": CLEAN + "DOMAIN=example.org\nREDIS_PORT=1\n",
}


@pytest.mark.parametrize("how", SAVED)
def test_the_file_reads_the_same_however_it_is_saved(how):
    assert load(SAVED[how]) == Settings(bot_token=TOKEN, port=9000, default_locale="en")


def test_a_stray_byte_in_a_comment_garbles_no_value():
    assert str(load(b"# caf\xe9\n" + "DECK_DIR=колода".encode()).deck_dir) == "колода"


def test_a_value_is_taken_as_written():
    settings = load('DECK_DIR="C:\\new\\table #1"\nREDIS_URL=redis://:a${b}@localhost/1')
    assert str(settings.deck_dir) == "C:\\new\\table #1"
    assert settings.redis == "redis://:a${b}@localhost/1"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (TOKEN, "must be NAME=value"),
        (f"BOT_TOKEN: {TOKEN}", "must be NAME=value"),
        (f"BOT TOKEN={TOKEN}", "must be NAME=value"),
        (f"BOT_TОKEN={TOKEN}", "must be NAME=value"),  # with a Cyrillic О
        (f'BOT_TOKEN="{TOKEN}', "BOT_TOKEN: the line must end at the closing quote"),
        (f"BOT_TOKN={TOKEN}", "BOT_TOKN is no setting; did you mean BOT_TOKEN?"),
        ("DECK_DIR=колода", "is not UTF-8"),
    ],
)
def test_a_line_that_cannot_be_read_is_named(line, cause):
    content = f"PORT=9000\r\n\r\n{line}\r\n".encode("cp1251" if "UTF" in cause else "utf-8")
    assert refusal(content).startswith(f".env, line 3: {cause}")


def test_a_huge_file_is_refused():
    assert refusal("#" * 100_000) == ".env: is over 64 KB"


@pytest.mark.parametrize(
    "line",
    [
        "BOT_TOKEN=hush",
        "WEBHOOK_SECRET=hush hush",
        "WEBHOOK_URL=example.org/telegram",
        "WEBHOOK_URL=http://example.org/telegram",
        "WEBHOOK_URL=https://example.org:8080/telegram",
        "WEBHOOK_URL=https://example.org:hush/telegram",
        "WEBHOOK_URL=https://https://example.org/telegram",
        "APP_URL=example.org/app",
        "APP_URL=http://example.org/app",
        "APP_URL=https://example.org/app?hush",
        "APP_URL=https://me:hush@example.org/app",
        "APP_URL=https://example.org/стіл",
        "APP_URL=https://example.org/healthz",
        "TELEGRAM_API_URL=ftp://localhost",
        "HOST=a..b",
        "HOST=http://localhost",
        "PORT=70000",
        "METRICS_PORT=8080",
        "REDIS_URL=localhost:6379",
        "REDIS_URL=redis://:hush@localhost/zero",
        "REDIS_URL=redis://:hush#1@localhost/0",
        "REDIS_URL=redis://:hush@localhost/0?colour=red",
        "DEFAULT_LOCALE=xx",
        "TURN_SECONDS=-1",
        "THROW_IN_SECONDS=0",
        "COMPUTER_DELAY=1,5",
        "USER_RATE_LIMIT=nan",
        "LOG_LEVEL=loud",
    ],
)
def test_a_wrong_setting_is_named(line):
    assert refusal(line).startswith(line.partition("=")[0] + ": ")


def test_the_environment_wins_even_when_empty(monkeypatch):
    monkeypatch.setenv("PORT", ' "9001"\r')
    monkeypatch.setenv("BOT_TOKEN", "")
    assert load(CLEAN) == Settings(port=9001, default_locale="en")


def test_a_folder_named_env_is_no_file_of_settings():
    Path(".env").mkdir()
    assert load_settings() == Settings()


def test_the_secret_depends_on_the_token_alone_unless_it_is_set():
    secret = Settings(bot_token=TOKEN).secret
    assert secret == Settings(bot_token=TOKEN, port=1).secret != Settings(bot_token="1:a").secret
    assert Settings(bot_token=TOKEN, webhook_secret="own").secret == "own"


def test_the_example_changes_nothing_and_shows_the_true_defaults():
    assert load(EXAMPLE) == Settings()
    uncommented = re.sub(
        r"(?m)^# (?!REDIS_URL|DATA_DIR|ALLOWED_GROUPS|WEBHOOK_URL|APP_URL)(?=[A-Z_]+=)", "", EXAMPLE
    )
    assert load(uncommented) == Settings()


@pytest.mark.parametrize("name", [name.upper() for name in Settings.model_fields])
def test_every_setting_is_in_the_example_and_the_docs(name):
    assert re.search(rf"(?m)^(# )?{name}=", EXAMPLE)
    assert f"| `{name}` |" in (ROOT / "docs/settings.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("given", ["-1001,-42", '" -1001 ; −42, "', "-42 -1001 -42"])
def test_allowed_groups_are_read_as_people_list_them(given):
    assert load(f"ALLOWED_GROUPS={given}").allowed_groups == {-1001, -42}


@pytest.mark.parametrize("given", ["1001", "-1001,@friends", ",", "-10.5", "-0"])
def test_what_is_no_groups_id_is_refused(given):
    with pytest.raises(StartError, match="ALLOWED_GROUPS: must be groups' ids"):
        load(f"ALLOWED_GROUPS={given}")


@pytest.mark.parametrize(
    ("url", "other", "warns"),
    [
        ("http://example.org/app", "TELEGRAM_TEST=true", False),
        ("http://example.org/app", "TELEGRAM_TEST=true\nTELEGRAM_API_URL=http://api", False),
        ("http://example.org/app", "TELEGRAM_API_URL=http://localhost:8081", True),
        ("https://example.org/app", "TELEGRAM_API_URL=http://api", False),
        ("http://localhost:8080/app", "TELEGRAM_API_URL=http://api", False),
        ("http://127.0.0.1/app", "TELEGRAM_API_URL=http://api", False),
        ("http://[::1]:8080/app", "TELEGRAM_API_URL=http://api", False),
    ],
)
def test_an_http_app_is_for_the_test_environment_or_a_stand_in(url, other, warns):
    assert bool(load(f"APP_URL={url}\n{other}").app_url_warning) == warns
