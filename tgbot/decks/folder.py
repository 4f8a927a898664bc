"""An author's folder: `<game>/deck.toml` and `<game>/<language>.ftl`, each of them optional."""

import os
import re
import tomllib
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from tgbot.decks.deck_file import DeckFile, read_deck_file
from tgbot.decks.edition import Edition, built_in, built_in_source
from tgbot.decks.entries import FluentFile, built_in_texts, read_entries
from tgbot.decks.findings import DeckError, Finding, in_file
from tgbot.decks.spec import DeckSpec
from tgbot.decks.texts import TextChecker
from tgbot.support.i18n import LOCALES

MAX_FILES = 500  # in one folder

ART = "art"  # the folder of a game's pictures, which `art_folder` reads

_DECK = "deck.toml"
# Any other file is the author's own business: notes, or an editor's backups.
_MEANT_FOR_US = re.compile(
    rf"[^.#].*\.(toml|ftl)(\.txt)?|(deck|{'|'.join(LOCALES)})(\.(?!md$|png$)\w+)?", re.IGNORECASE
)
_SHEET = re.compile(r"[^.~].*\.(xlsx?|[ct]sv|ods|numbers)", re.IGNORECASE)


def load_editions(specs: Iterable[DeckSpec], directory: Path | None) -> dict[str, Edition]:
    """Each game's edition: from the folder if it has that game, else the built-in one."""
    by_id = {spec.game.id: spec for spec in specs}
    editions = {name: built_in(spec) for name, spec in by_id.items()}
    if directory is None:
        return editions
    paths = listing(directory)
    mistakes = list(_strays(paths, by_id))
    folders = [path for path in paths if path.name in by_id]
    for folder in folders:
        try:
            editions[folder.name] = _edition(by_id[folder.name], folder)
        except DeckError as error:
            mistakes += error.mistakes
    if not folders and not mistakes:
        mistakes.append(in_file(directory, f"there is no deck here: {_layout(by_id)}"))
    if mistakes:
        raise DeckError(*mistakes, *unread_sheets(directory))
    return editions


def unread_sheets(directory: Path) -> list[Finding]:
    """They are no mistake by themselves: an author may well keep a sheet beside what it became."""
    paths = listing(directory)
    for folder in [path for path in paths if path.is_dir() and not path.name.startswith(".")]:
        with suppress(DeckError):
            paths += listing(folder)
    cause = "a sheet is not read from here; `stolyk deck import` makes a deck of it"
    return [in_file(path, cause) for path in paths if _SHEET.fullmatch(path.name)]


def export(specs: Iterable[DeckSpec], directory: Path) -> list[Path]:
    """Write the built-in decks. If that would replace anything, write nothing: DeckError."""
    contents = {
        directory / spec.game.id / name: text.encode()
        for spec in specs
        for name, text in built_in_files(spec).items()
    }
    try:
        if changed := [path for path, content in contents.items() if _differs(path, content)]:
            cause = "this file would be overwritten, so nothing was exported; choose a new folder"
            raise DeckError(*(in_file(path, cause) for path in changed))
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    except OSError as error:
        raise DeckError(in_file(directory, f"cannot write here: {error.strerror}")) from error
    return list(contents)


def _differs(path: Path, content: bytes) -> bool:
    return path.exists() and (path.stat().st_size != len(content) or path.read_bytes() != content)


def built_in_files(spec: DeckSpec) -> dict[str, str]:
    texts = {f"{locale}.ftl": built_in_texts(spec.game, locale) for locale in LOCALES}
    return {_DECK: built_in_source(spec)} | {name: text for name, text in texts.items() if text}


def _edition(spec: DeckSpec, folder: Path) -> Edition:
    known = built_in_files(spec)
    paths = listing(folder)
    present = {path.name for path in paths} & known.keys()
    mistakes = [
        in_file(path, f"this file would not be read: the files here are named {', '.join(known)}")
        for path in paths
        if path.name not in known and _is_meant_for_us(path)
    ]
    if not (present or mistakes or (folder / ART).is_dir()):
        mistakes.append(in_file(folder, f"the folder has none of {', '.join(known)}"))
    if _DECK in present:
        deck_file = read_deck_file(spec, folder / _DECK)
    else:
        deck_file = DeckFile(tomllib.loads(known[_DECK]), whole=not mistakes, mistakes=[])
    mistakes += deck_file.mistakes
    entries = dict.fromkeys(LOCALES, FluentFile({}, set(), []))
    for locale in (each for each in LOCALES if f"{each}.ftl" in present):
        try:
            entries[locale] = read_entries(spec.game, locale, folder / f"{locale}.ftl")
        except DeckError as error:
            mistakes += error.mistakes
            del entries[locale]
    sources = {}
    for locale in entries:
        texts = TextChecker(spec, deck_file, locale, folder / f"{locale}.ftl", entries)
        mistakes += texts.mistakes()
        if texts.source:
            sources[locale] = texts.source
    if mistakes:
        raise DeckError(*mistakes)
    return Edition(spec.game, spec.game.deck_model.model_validate(deck_file.settings), sources)


def listing(folder: Path) -> list[Path]:
    try:
        with os.scandir(folder) as entries:
            names = [entry.name for entry in islice(entries, MAX_FILES + 1)]
    except OSError as error:
        raise DeckError(in_file(folder, f"cannot open this folder: {error.strerror}")) from error
    if len(names) > MAX_FILES:
        raise DeckError(in_file(folder, f"the folder has more than {MAX_FILES} files"))
    return [folder / name for name in sorted(names)]


def _strays(paths: Iterable[Path], games: Collection[str]) -> Iterator[Finding]:
    """The decks that lie beside the games' folders, where nothing would read them."""
    for path in paths:
        if path.name in games or path.name.startswith("."):
            continue
        inside = [path]
        with suppress(DeckError):
            inside = listing(path)
        if any(_is_meant_for_us(file) and file.is_file() for file in inside):
            yield in_file(path, f"this would not be read: {_layout(games)}")


def _is_meant_for_us(path: Path) -> bool:
    return bool(_MEANT_FOR_US.fullmatch(path.name)) and not _SHEET.fullmatch(path.name)


def _layout(games: Iterable[str]) -> str:
    return f"a deck's files go in a folder named {' or '.join(games)}"
