"""First words: the greeting, /start, /help, the choice of a solo game and of a language."""

from typing import Literal

from tgbot.screens.buttons import LanguageTap, PlayTap, SoloTap, add_to_group_link
from tgbot.screens.games import GAMES
from tgbot.screens.parts import chosen, game_name
from tgbot.screens.rules import RulesPage
from tgbot.screens.screen import Button, Screen, lines, paragraphs, rows_of
from tgbot.words import LOCALES, Words, words_in

GROUP_COMMANDS = (
    "play", "join", "addbot", "go", "table", "leave", "kick", "stop",
    "rules", "top", "stats", "notify", "settings", "lang", "help",
)  # fmt: skip
PRIVATE_COMMANDS = (
    "start", "play", "hand", "leave", "rules", "stats", "settings", "lang", "forget", "help",
)  # fmt: skip


def commands(words: Words, *, private: bool) -> dict[str, str]:
    """The command menu, as plain text."""
    if private:
        return {name: words(f"private-command-{name}") for name in PRIVATE_COMMANDS}
    return {name: words(f"group-command-{name}") for name in GROUP_COMMANDS}


def language_rows(
    current: str | None, on: Literal["greeting", "lang", "settings"]
) -> list[list[Button]]:
    buttons = (
        Button(
            chosen(words_in(locale)("language-name"), locale == current),
            LanguageTap(locale=locale, on=on).pack(),
        )
        for locale in LOCALES
    )
    return rows_of(2, buttons)


def _pitches(words: Words) -> str:
    return paragraphs(
        *(lines(f"<b>{game_name(id, words)}</b>", words(f"{id}-pitch")) for id in GAMES)
    )


def play_button(words: Words) -> Button:
    return Button(words("button-play"), PlayTap().pack(), style="success")


def greeting(words: Words) -> Screen:
    keyboard = [*language_rows(words.locale, "greeting"), [play_button(words)]]
    return Screen(paragraphs(words("greeting"), _pitches(words)), keyboard)


def start(words: Words, bot: str) -> Screen:
    keyboard = [
        [Button(words("button-solo"), SoloTap().pack(), style="success")],
        [Button(words("button-add-to-group"), url=add_to_group_link(bot))],
        [Button(words("button-rules"), RulesPage().pack())],
    ]
    return Screen(words("start"), keyboard)


def solo_games(words: Words) -> Screen:
    keyboard = [
        [
            Button(
                words(key, game=game_name(id, words)),
                SoloTap(game=id, length=screens.game.lengths[at]).pack(),
            )
        ]
        for id, screens in GAMES.items()
        for key, at in (("button-solo-quick", 0), ("button-solo-full", -1))
    ]
    return Screen(paragraphs(_pitches(words), words("solo-choose")), keyboard)


def help_page(words: Words, bot: str, *, private: bool) -> Screen:
    listed = lines(
        *(f"/{name} — {text}" for name, text in commands(words, private=private).items())
    )
    if private:
        return Screen(paragraphs(words("help-private"), listed))
    return Screen(paragraphs(words("help-group", bot=bot), listed), [[play_button(words)]])


def languages(words: Words, choice: str | None, *, private: bool) -> Screen:
    keyboard = language_rows(choice, "lang")
    if private:
        label = chosen(words("button-language-auto"), choice is None)
        keyboard.append([Button(label, LanguageTap(locale="", on="lang").pack())])
    return Screen(words("lang-private" if private else "lang-group"), keyboard)
