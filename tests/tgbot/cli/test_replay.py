import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from engine.game import Outcome
from tests.engine.playouts import GAMES, playout
from tgbot.cli import app
from tgbot.games.ducks.words.faces import faces
from tgbot.support.i18n import LOCALES, translator_for

PLAYED = playout("ducks", 3)
RECORD = PLAYED.record
DOUBLING = "ducks-title = { -t0 }\n-t40 = x\n" + "".join(
    f"-t{n} = {{ -t{n + 1} }}{{ -t{n + 1} }}\n" for n in range(40)
)


@pytest.fixture
def run(tmp_path):
    def run(content, *options):
        path = tmp_path / "record.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(app, ["replay", str(path), *options], catch_exceptions=False)

    return run


def altered(**changes):
    return RECORD.model_copy(update=changes).model_dump_json()


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("game_id", GAMES)
def test_every_move_is_told_in_plain_text(run, game_id, locale):
    record = playout(game_id, 3, leaving=0.03).record
    result = run(record.model_dump_json(), "--lang", locale)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.count("── ") == len(record.moves)
    assert result.stdout.strip().endswith(translator_for(locale)("replay-checked"))
    assert "</" not in result.stdout


def test_all_hands_are_open_after_every_move(run):
    passages = run(altered()).stdout.split("── Move")
    for state, passage in zip(PLAYED.states[:-1], passages[:-1], strict=True):
        for number, player in enumerate(state.players, 1):
            assert f"Player {number}: {faces(player.hand)}\u00a0=" in passage


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(run, encoding):
    saved = run(RECORD.model_dump_json(indent=2).replace("\n", "\r\n").encode(encoding))
    assert (saved.exit_code, saved.stdout) == (0, run(altered()).stdout)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a game record"),
        ("hello", "not a game record: Invalid JSON"),
        ("[]", "not a game record"),
        ("{}", "not a game record: game: Field required"),
        ("[" * 100_000, "not a game record"),
        (b"\x89PNG\xff\xfe\xfd", "not UTF-8"),
        (" " * 3_000_000, "larger than 2 MB"),
        (altered(format=2), "format: Input should be 1"),
        (altered(game="chess"), "'chess' is none of"),
        (altered(game="prod"), "the deck is wrong"),
        (altered(moves=RECORD.moves[:1] * 2), "move 2"),
        (altered(moves=[(0, "x" * 100_000)]), "move 1"),
        (altered(moves=RECORD.moves[:-1]), "the end is missing"),
        (altered(outcome=Outcome((0,), (99, 0, 0))), "the result differs"),
        (altered(texts={"en": "ducks-title = { $nothing }"}), "texts are broken"),
        (altered(texts={"en": "ducks-title = { ducks-title }"}), "texts are broken"),
        (altered(texts={"en": "ducks-title = { NUMBER() }"}), "texts are broken"),
        (altered(texts={"en": "a = " + "{" * 5000}), "texts are broken"),
        (altered(texts={"en": f"ducks-title = {{ {'9' * 6000} }}"}), "texts are broken"),
        (altered(texts={"en": DOUBLING}), "texts are broken"),
        (altered(texts={"en": "#" * 200_000}), "texts are longer"),
    ],
    ids=lambda value: repr(value[-24:]),
)
def test_a_wrong_file_fails_with_one_clear_line(run, content, cause):
    result = run(content)
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert cause in line
    assert len(line.partition("record.json")[2]) < 400


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_an_unreadable_path_fails_with_one_clear_line(tmp_path, name):
    result = CliRunner().invoke(app, ["replay", str(tmp_path / name)])
    assert result.exit_code == 1
    assert "cannot be read" in result.stderr


def test_the_decks_own_texts_are_used_but_cannot_steer_the_terminal(run):
    output = run(altered(texts={"en": "ducks-title = Geese\x1b[2J\u202e"})).stdout
    assert r"Geese\x1b[2J\u202e" in output


def test_a_cause_cannot_steer_the_terminal(run):
    error = run(altered(deck=RECORD.deck | {"\x1b[2J\nx": 1})).stderr
    assert r"\x1b[2J x: Extra inputs" in error


def test_an_unknown_language_is_refused(run):
    assert run(altered(), "--lang", "xx").exit_code == 2


@pytest.mark.parametrize("encoding", ["cp1251", "cp866"])
@pytest.mark.e2e
def test_output_in_a_code_page_names_what_it_cannot_draw(tmp_path, encoding):
    (path := tmp_path / "record.json").write_text(altered())
    done = subprocess.run(
        [sys.executable, "-c", "from tgbot.cli import main; main()", "replay", str(path)],
        env=os.environ | {"PYTHONIOENCODING": encoding},
        capture_output=True,
        check=True,
    )
    assert "[large red circle]" in done.stdout.decode(encoding)


@pytest.mark.parametrize(
    "fields",
    [
        {"moves": [0] * 1_000_000},
        {"options": [1, [0] * 1_000_000]},
        {"deck": {"chaos": dict.fromkeys(range(150_000), 0)}},
        dict.fromkeys(range(150_000), 0),
    ],
    ids=["moves", "options", "deck", "fields"],
)
@pytest.mark.e2e
def test_a_file_full_of_wrong_values_is_refused_under_a_memory_cap(tmp_path, fields):
    resource = pytest.importorskip("resource")
    record = playout("prod", 2).record.model_dump(mode="json") | fields
    (file := tmp_path / "record.json").write_text(json.dumps(record, separators=(",", ":")))
    result = subprocess.run(
        [sys.executable, "-m", "tgbot", "replay", file],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (400 * 2**20,) * 2),
    )
    assert result.returncode == 1 and "not a game record" in result.stderr
    assert "larger than" not in result.stderr
