"""Reading an author's Fluent file: the entries that are safe to format, and the mistakes."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import FluentSerializer, ast, parse

from engine.game import AnyGame
from tgbot.decks.findings import DeckError, Finding, guess, in_file, pasted
from tgbot.decks.source import read_source

_MAX_BRACES = 20
_MAX_ENTRY_LENGTH = 2000


class FluentEntry(NamedTuple):
    node: ast.Message | ast.Term
    source: str  # in one layout, without comments
    line: int


class FluentFile(NamedTuple):
    sound: dict[str, FluentEntry]  # by key; a term's starts with a hyphen
    broken: set[str]
    mistakes: list[Finding]


def built_in_texts(game: AnyGame, locale: str) -> str:
    path = files("locales") / locale / f"{game.id}-cards.ftl"
    return path.read_text(encoding="utf-8") if path.is_file() else ""


@cache
def built_in_entries(game: AnyGame, locale: str) -> dict[str, FluentEntry]:
    return _entries(Path(), built_in_texts(game, locale), None).sound


def read_entries(game: AnyGame, locale: str, path: Path) -> FluentFile:
    """DeckError if nothing in the file can be read."""
    terms = [key for key in built_in_entries(game, locale) if key.startswith("-")]
    try:
        return _entries(path, read_source(path), terms)
    except RecursionError:
        raise DeckError(in_file(path, "the braces are nested too deep")) from None


def nodes(node: object) -> Iterator[ast.BaseNode]:
    """A node of Fluent's syntax tree and all below it."""
    if isinstance(node, ast.BaseNode):
        yield node
        yield from nodes(list(vars(node).values()))
    elif isinstance(node, list):
        for child in node:
            yield from nodes(child)


def _entries(path: Path, source: str, terms: Collection[str] | None) -> FluentFile:
    def line(node: ast.SyntaxNode) -> int:
        return source.count("\n", 0, node.span.start if node.span else 0) + 1

    found = FluentFile({}, set(), [])
    for node in parse(source).body:
        if isinstance(node, ast.Junk):
            start = re.match(r"(-?[A-Za-z][\w-]*)?", node.content or "")
            key = start[0] if start else ""
            found.broken.add(key)
            for note in node.annotations:
                cause = f"not valid Fluent: {note.message}{pasted(node.content or '')}"
                found.mistakes.append(in_file(path, cause, key, line(note)))
        elif isinstance(node, ast.Message | ast.Term):
            key = "-" * isinstance(node, ast.Term) + node.id.name
            node.comment = None
            entry = FluentEntry(node, FluentSerializer().serialize_entry(node), line(node.id))
            causes = [] if terms is None else list(dict.fromkeys(_dangers(entry, terms)))
            if key in found.sound:
                causes.append(f"this key is already in line {found.sound[key].line}")
            found.mistakes.extend(in_file(path, cause, key, entry.line) for cause in causes)
            if causes:
                found.broken.add(key)
            else:
                found.sound[key] = entry
    return found


def _dangers(entry: FluentEntry, terms: Collection[str]) -> Iterator[str]:
    """Texts may include the built-in terms, and terms nothing, so no text can grow without end."""
    if (length := len(entry.source)) > _MAX_ENTRY_LENGTH:
        yield f"the entry has {length} characters; at most {_MAX_ENTRY_LENGTH}"
    if entry.source.count("{") > _MAX_BRACES:
        yield f"the entry has more than {_MAX_BRACES} pairs of braces"
    elif isinstance(entry.node, ast.Term):
        if "{" in entry.source:
            yield "a shared text must be plain, with nothing in braces"
    else:
        for node in nodes(entry.node):
            if isinstance(node, ast.FunctionReference):
                yield f"functions such as {node.id.name}() are not allowed"
            elif isinstance(node, ast.MessageReference):
                name = node.id.name
                yield f"a text cannot include another, {name}; a variable starts with $"
            elif isinstance(node, ast.TermReference) and (term := f"-{node.id.name}") not in terms:
                yield f"there is no shared text {term}{guess(term, terms)}"
