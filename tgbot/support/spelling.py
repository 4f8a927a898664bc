"""Words as they are compared, whichever keyboard they were typed on."""

import unicodedata

# Cyrillic letters that look like Latin ones, as they are or as capitals.
CYRILLIC_TWINS = str.maketrans("аевікмнорстух", "aebikmhopctyx")
# Letters that people type for one another; ʼ is the apostrophe that Unicode counts as a letter.
_ALIKE = str.maketrans("ёëэґï", "еeегї", "ʼ'’‘`")


def levelled(text: str) -> str:
    """The same for spellings that differ only in case, apostrophes and letters that look alike."""
    lower = unicodedata.normalize("NFKC", text.replace("´", "")).casefold()
    return lower.translate(_ALIKE).translate(CYRILLIC_TWINS)
