"""Structured logs: JSON lines, or plain ones on a terminal. No secret gets through."""

import logging
import re
import sys
from types import TracebackType

import structlog

from tgbot.service.settings import Settings

_TOKEN = re.compile(r"\d{3,}(?::|%3A)[A-Za-z0-9_-]{20,}")
_PASSWORD = re.compile(r"(?<=://)[^/\s]*(?=@)|(?<=[?&_]password=)[^&\s\"]+")


class _Masking(structlog.stdlib.ProcessorFormatter):
    """Masks the finished line, since a library's error may quote a URL with the token in it."""

    secrets: tuple[str, ...] = ()

    def format(self, record: logging.LogRecord) -> str:
        return masked(super().format(record), *self.secrets)


def masked(text: str, *secrets: str) -> str:
    for secret in secrets:
        text = text.replace(secret, "***")
    return _PASSWORD.sub("***", _TOKEN.sub("***", text))


def _log_crash(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    logging.getLogger(__name__).critical("crashed", exc_info=(kind, error, trace))


def set_up_logs(settings: Settings) -> None:
    stamps: list[structlog.typing.Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
    ]
    formatter = _Masking(
        foreign_pre_chain=stamps,
        processors=[
            structlog.stdlib.ProcessorFormatter.remove_processors_meta,
            # As plain text: a richer traceback would print local variables, hands among them.
            structlog.processors.format_exc_info,
            structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
            if sys.stderr.isatty()
            else structlog.processors.JSONRenderer(
                ensure_ascii="utf" not in (sys.stderr.encoding or "").lower()
            ),
        ],
    )
    formatter.secrets = settings.secrets
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("tgbot").setLevel(settings.log_level.upper())
    # These two would otherwise reach stderr unmasked.
    logging.captureWarnings(True)
    sys.excepthook = _log_crash
    structlog.configure(
        processors=[
            structlog.stdlib.filter_by_level,
            *stamps,
            structlog.stdlib.ProcessorFormatter.wrap_for_formatter,
        ],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
