"""The file that holds the keys: SQLite, for its atomic writes and its lock."""

import os
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from zlib import crc32

from hiredis import Reader, pack_command

from tgbot.store.memory import StoredKey

NAME = "store.sqlite"
FORMAT = 1
LOCK_SECONDS = 1

_SCHEMA = f"""
    PRAGMA auto_vacuum = FULL;
    BEGIN EXCLUSIVE;
    CREATE TABLE keys (key BLOB PRIMARY KEY, command BLOB, expires_at INTEGER, checksum INTEGER);
    CREATE INDEX expiry ON keys (expires_at) WHERE expires_at IS NOT NULL;
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""
# What /forget erases must not stay in a free page or in the journal.
_SETTINGS = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_size_limit = 0;
    PRAGMA secure_delete = ON;
    PRAGMA synchronous = FULL;
"""
_LOCK = "BEGIN EXCLUSIVE; END;"


class DataError(Exception):
    """The folder cannot be used, and has been left as it was. The text is for the operator."""


class InUseError(DataError):
    pass


class NoFolderError(DataError):
    """It does not exist, and cannot be made."""


class DataFile:
    """Locked from its opening until it is closed or its process dies."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            is_new = not self.path.exists()
        except OSError as error:
            raise NoFolderError(f"cannot make {folder}: {error.strerror}") from None
        if not (is_new or self.path.stat().st_size):  # SQLite would take it for a new one
            raise self._damaged()
        self._read_only = not (is_new or os.access(self.path, os.W_OK))
        self._db = self._connect()
        try:
            with self._explained():
                self._db.executescript(_SETTINGS + (_SCHEMA if is_new else _LOCK))
        except DataError as error:
            self.close()
            if is_new and not isinstance(error, InUseError) and not self.path.stat().st_size:
                self.path.unlink()  # or the next start would take it for a damaged one
            raise

    def close(self) -> None:
        self._db.close()

    def read(self) -> list[StoredKey]:
        with self._explained():
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise DataError(f"{self.path} was written by a newer release")
            if version < 1 or self._db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise self._damaged()
            rows = self._db.execute("SELECT command, expires_at, checksum FROM keys").fetchall()
        reader, entries = Reader(), []
        for command, expires_at, checksum in rows:
            if not isinstance(command, bytes) or checksum != _checksum(command, expires_at):
                raise self._damaged()
            reader.feed(command)
            entries.append(StoredKey(tuple(reader.gets()), expires_at))
        return entries

    def write(self, changes: Mapping[bytes, StoredKey | None]) -> None:
        """All of them, or none."""
        if self._read_only and os.access(self.path, os.W_OK):
            self._reopen()
        with self._explained(), self._db:
            self._db.execute("DELETE FROM keys WHERE expires_at < ?", (time.time() * 1000,))
            for key, entry in changes.items():
                if entry is None:
                    self._db.execute("DELETE FROM keys WHERE key = ?", (key,))
                    continue
                command = pack_command(entry.command)  # type: ignore[arg-type]
                row = key, command, entry.expires_at, _checksum(command, entry.expires_at)
                self._db.execute("REPLACE INTO keys VALUES (?, ?, ?, ?)", row)

    def _connect(self) -> sqlite3.Connection:
        with self._explained():
            return sqlite3.connect(self.path, LOCK_SECONDS, check_same_thread=False)

    def _reopen(self) -> None:
        """SQLite looks at a file's rights only when it opens it."""
        self.close()
        self._db = self._connect()
        with self._explained():
            self._db.executescript(_SETTINGS + _LOCK)
        self._read_only = False

    def _damaged(self) -> DataError:
        return DataError(
            f"{self.path} is damaged. Put a backup in its place, or move it away to start empty"
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError:  # of the schema, in SQLite's own complaint
            raise self._damaged() from None
        except sqlite3.Error as error:
            match getattr(error, "sqlite_errorcode", 0) & 0xFF:
                case sqlite3.SQLITE_BUSY:
                    raise InUseError(f"{self.path} is in use by another process") from None
                case sqlite3.SQLITE_FULL:
                    raise DataError(f"the disk is full: {self.path} cannot be written") from None
                case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
                    raise DataError(
                        f"{self.path} cannot be written ({error}): check its rights and its disk"
                    ) from None
            raise self._damaged() from None


def _checksum(command: bytes, expires_at: object) -> int:
    return crc32(command + repr(expires_at).encode())
