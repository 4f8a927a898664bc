"""The pictures of an author's folder: `<game>/art/<card id>.png`, `.jpg` or `.webp`."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tgbot.decks import art
from tgbot.decks.card_names import card_named, closest
from tgbot.decks.edition import Edition
from tgbot.decks.findings import DeckError, Finding, in_file
from tgbot.decks.folder import ART, listing
from tgbot.decks.source import file_start
from tgbot.decks.spec import DeckSpec

_READ = (".png", ".jpg", ".jpeg", ".webp")
_UNREAD = (".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif", ".avif", ".svg", ".psd")


def with_art(
    specs: Iterable[DeckSpec], editions: Mapping[str, Edition], directory: Path | None
) -> tuple[dict[str, Edition], list[Finding]]:
    """Also what is wrong with any picture. Its card keeps its icon, so the deck can be played."""
    illustrated, faults = dict(editions), list[Finding]()
    if directory is None:
        return illustrated, faults
    for spec in specs:
        edition, folder = editions[spec.game.id], directory / spec.game.id
        cards = spec.outliner.card_ids(edition.deck) if spec.outliner else ()
        images = _read(edition, cards, folder / ART, faults) if (folder / ART).is_dir() else {}
        faults += _misplaced(cards, (directory, directory / ART, folder), folder / ART)
        illustrated[spec.game.id] = replace(
            edition,
            art={card: art.hash_of(image) for card, image in sorted(images.items())},
            images={art.hash_of(image): image for image in images.values()},
        )
    return illustrated, faults


def _read(
    edition: Edition, cards: Collection[str], folder: Path, faults: list[Finding]
) -> dict[str, bytes]:
    images: dict[str, bytes] = {}
    try:
        paths = [path for path in listing(folder) if not path.name.startswith(".")]
    except DeckError as error:
        faults += error.mistakes
        return {}
    for path in (each for each in paths if each.suffix.lower() in _READ):
        if not (card := card_named(edition, cards, path.stem)):
            meant = closest(edition, cards, path.stem)
            hint = f" (did you mean {meant}{path.suffix}?)" if meant else ""
            faults.append(
                in_file(
                    path,
                    f"no card in the deck has this id or name, so the picture is not used{hint}",
                )
            )
        elif card in images:
            faults.append(in_file(path, "this card has another picture here, which is used"))
        else:
            try:
                images[card] = art.prepared(file_start(path, art.MAX_BYTES + 1))
            except DeckError as error:
                (fault,) = error.mistakes
                faults.append(fault if fault.file else in_file(path, str(fault)))
    # An editor's own file may lie beside the picture that was saved from it.
    unread = (each for each in paths if each.suffix.lower() in _UNREAD)
    unread = (each for each in unread if card_named(edition, cards, each.stem) not in images)
    cause = "this kind of picture is not read; save it as .png, .jpg or .webp"
    faults += (in_file(path, cause) for path in unread)
    return images


def _misplaced(cards: Collection[str], folders: Iterable[Path], home: Path) -> Iterator[Finding]:
    for folder in folders:
        with suppress(DeckError):
            for path in listing(folder):
                if path.suffix.lower() in _READ and path.stem.lower() in cards:
                    yield in_file(path, f"a card's picture is read only from {home}")
