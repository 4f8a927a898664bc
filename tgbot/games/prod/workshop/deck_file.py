"""A deck as a deck.toml, laid out as the built-in one: a line a card, and a line a step."""

import json

from engine.prod.cards import Deck


def deck_toml(deck: Deck) -> str:
    lines = [f"senior_devs = {deck.senior_devs}"]
    for section, entries in deck.model_dump(mode="json", exclude={"senior_devs"}).items():
        lines += [
            "",
            f"[{section}]",
            *(f"{key} = {_inline(each)}" for key, each in entries.items()),
        ]
    return "\n".join(lines) + "\n"


def _inline(value: object) -> str:
    if isinstance(value, dict):
        kept = {key: part for key, part in value.items() if part is not None and part is not False}
        return "{ " + ", ".join(f"{key} = {_inline(part)}" for key, part in kept.items()) + " }"
    if isinstance(value, list) and isinstance(value[0], dict):
        return "[\n" + "".join(f"    {_inline(part)},\n" for part in value) + "]"
    return json.dumps(value)
