"""The result of one check. Whatever is not fine comes with its fix."""

from typing import Literal, NamedTuple

Verdict = Literal["ok", "note", "fault"]


class Finding(NamedTuple):
    verdict: Verdict
    text: str
    fix: str = ""


def fine(text: str) -> Finding:
    return Finding("ok", text)


def note(text: str, fix: str) -> Finding:
    return Finding("note", text, fix)


def fault(text: str, fix: str) -> Finding:
    return Finding("fault", text, fix)
