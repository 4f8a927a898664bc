"""Writing an imported deck into a folder, without losing what was there."""

from itertools import count
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from tgbot.decks.edition import Edition
from tgbot.decks.findings import DeckError, in_file
from tgbot.decks.folder import built_in_files
from tgbot.decks.spec import DeckSpec
from tgbot.workshop.spec import Workshop


class Saved(NamedTuple):
    written: list[Path]
    backups: list[Path]  # of files that someone had edited


def save(spec: DeckSpec, workshop: Workshop, edition: Edition, directory: Path) -> Saved:
    folder, saved = directory / spec.game.id, Saved([], [])
    contents = {f"{locale}.ftl": source for locale, source in edition.texts.items()}
    contents["deck.toml"] = workshop.deck_toml(edition.deck)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, built_in in built_in_files(spec).items():
            path = folder / name
            if path.exists() and _is_edited(path.read_bytes(), built_in):
                backups = (folder / f"{name}.{number}.bak" for number in count(1))
                saved.backups.append(path.rename(next(b for b in backups if not b.exists())))
            if name in contents:
                path.write_bytes(_stamped(contents[name].encode()))
                saved.written.append(path)
            else:
                path.unlink(missing_ok=True)
    except OSError as error:
        raise DeckError(in_file(directory, f"cannot write here: {error.strerror}")) from error
    return saved


def _stamped(content: bytes) -> bytes:
    return b"# Written by `stolyk deck import` (%08x).\n\n%s" % (crc32(content), content)


def _is_edited(content: bytes, built_in: str) -> bool:
    return content not in (b"", built_in.encode(), _stamped(content.partition(b"\n\n")[2]))
