"""A copy of the source to measure: this one, or another release's."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

PACKAGES = ("tgbot", "engine")
_WHERE = f"for name in {PACKAGES}: print(*__import__(name).__path__)"


class Checkout(NamedTuple):
    folder: Path
    python: str  # its own if it has a .venv, since the versions of libraries are part of a release

    @classmethod
    def prepared(cls, folder):
        """Compiles its bytecode, and makes sure that its code is what its command imports."""
        folder = folder.resolve()
        own = folder / ".venv/bin/python"
        checkout = cls(folder, str(own) if own.exists() else sys.executable)
        packages = [str(folder / name) for name in PACKAGES]
        if (found := checkout._run("-c", _WHERE).splitlines()) != packages:
            raise SystemExit(f"{folder} is not a checkout of Stolyk: Python would run {found}")
        checkout._run("-m", "compileall", "-q", *packages)
        return checkout

    @property
    def command(self):
        return self.python, "-m", "tgbot", "run"

    @property
    def variables(self):
        return {"PYTHONPATH": str(self.folder)}

    @property
    def has_app(self):
        return any("app_url" in path.read_text() for path in self.folder.glob("tgbot/**/*.py"))

    def _run(self, *arguments):
        with tempfile.TemporaryDirectory() as empty:
            return subprocess.check_output(
                [self.python, *arguments], cwd=empty, env=os.environ | self.variables, text=True
            )
