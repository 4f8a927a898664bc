"""The limit on this process's open files, of which every connection is one."""

import sys
from contextlib import suppress

ENOUGH = 65_536  # memory runs out sooner
_MOST_ON_MACOS = 10_240  # whatever its hard limit says

if sys.platform == "win32":

    def limit() -> int:
        return ENOUGH

    def raise_limit() -> None:
        """Windows has none for sockets."""

else:
    import resource

    def limit() -> int:
        return _finite(resource.getrlimit(resource.RLIMIT_NOFILE)[0])

    def raise_limit() -> None:
        """systemd's soft limit is 1,024, and it expects whoever needs more to ask."""
        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (_MOST_ON_MACOS, ENOUGH):
            if (allowed := min(wanted, _finite(hard))) > limit():
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))

    def _finite(files: int) -> int:
        return ENOUGH if files == resource.RLIM_INFINITY else files
