"""First words: the greeting, /start, /help, the choice of a solo game and of a language."""

from collections.abc import Sequence
from typing import Literal

from aiogram.filters.callback_data import CallbackData

from tgbot.chat.screens.buttons import (
    FirstGameTap,
    InviteTap,
    LanguageTap,
    PlayTap,
    RivalsTap,
    SoloTap,
    add_to_group_link,
)
from tgbot.chat.screens.game_screens import ChatGame, Games
from tgbot.chat.screens.parts import chosen, game_name
from tgbot.chat.screens.rules import RulesPage
from tgbot.chat.screens.screen import Button, Screen
from tgbot.narration.text import lines, paragraphs, rows_of
from tgbot.support.i18n import LOCALES, Translator, translator_for
from tgbot.tables.model.person import Person

GROUP_COMMANDS = (
    "play", "night", "join", "addbot", "go", "table", "last", "leave", "kick", "stop",
    "rules", "top", "stats", "notify", "settings", "deck", "lang", "timezone", "privacy", "help",
)  # fmt: skip
PRIVATE_COMMANDS = (
    "start", "play", "invite", "hand", "last", "leave", "kick", "stop",
    "rules", "stats", "settings", "lang", "timezone", "privacy", "forget", "help",
)  # fmt: skip


class GuideTap(CallbackData, prefix="gd"):
    game: str


def commands(tr: Translator, *, private: bool) -> dict[str, str]:
    """The command menu, as plain text."""
    if private:
        return {name: tr(f"private-command-{name}") for name in PRIVATE_COMMANDS}
    return {name: tr(f"group-command-{name}") for name in GROUP_COMMANDS}


def language_rows(
    current: str | None, on: Literal["greeting", "lang", "settings"]
) -> list[list[Button]]:
    buttons = (
        Button(
            chosen(translator_for(locale)("language-name"), locale == current),
            LanguageTap(locale=locale, on=on).pack(),
        )
        for locale in LOCALES
    )
    return rows_of(2, buttons)


def _pitches(games: Games, tr: Translator) -> str:
    return paragraphs(
        *(lines(f"<b>{game_name(each, tr)}</b>", tr(f"{id}-pitch")) for id, each in games.items())
    )


def play_button(tr: Translator) -> Button:
    return Button(tr("button-play"), PlayTap().pack(), style="success")


def greeting(games: Games, tr: Translator) -> Screen:
    # No ✓, since the greeting stays in the chat when /lang changes the language.
    keyboard = [*language_rows(None, "greeting"), [play_button(tr)]]
    return Screen(paragraphs(tr("greeting"), _pitches(games, tr)), keyboard)


def _guide_rows(guides: Sequence[ChatGame], tr: Translator) -> list[list[Button]]:
    labels = {each.game.id: tr("button-guide", game=tr(f"{each.game.id}-title")) for each in guides}
    return [
        [Button(label, GuideTap(game=id).pack(), style="primary")] for id, label in labels.items()
    ]


def start(tr: Translator, bot: str, guides: Sequence[ChatGame], *, newcomer: bool) -> Screen:
    first = Button(tr("button-first-game"), FirstGameTap().pack(), style="success")
    keyboard = [
        *_guide_rows(guides, tr),
        *([[first]] if newcomer else []),
        [Button(tr("button-solo"), SoloTap().pack(), style=None if newcomer else "success")],
        [Button(tr("button-invite"), InviteTap().pack())],
        [Button(tr("button-add-to-group"), url=add_to_group_link(bot))],
        [Button(tr("button-rules"), RulesPage().pack())],
    ]
    return Screen(tr("start"), keyboard)


def solo_games(games: Games, person: Person, guides: Sequence[ChatGame], tr: Translator) -> Screen:
    most, easy = max(each.game.players[-1] for each in games.values()), bool(person.solo_easy)
    counts = [
        Button(chosen(str(count), count == person.solo_rivals), RivalsTap(count=count).pack())
        for count in range(1, most)
    ]
    levels = [
        Button(chosen(tr(key), level == easy), RivalsTap(easy=level).pack())
        for key, level in (("level-easy", True), ("level-hard", False))
    ]
    deals = [
        [
            Button(
                tr(key, game=game_name(each, tr)),
                SoloTap(game=id, length=each.game.lengths[at]).pack(),
            )
        ]
        for id, each in games.items()
        for key, at in (("button-solo-quick", 0), ("button-solo-full", -1))
    ]
    level = tr("level-easy" if easy else "level-hard")
    fewer = [
        tr("solo-fewer", game=game_name(each, tr), count=each.game.players[-1] - 1)
        for each in games.values()
        if each.game.players[-1] <= person.solo_rivals
    ]
    rivals = lines(tr("solo-rivals", count=person.solo_rivals, level=level), *fewer)
    text = paragraphs(_pitches(games, tr), rivals, tr("solo-choose"))
    return Screen(text, [*_guide_rows(guides, tr), counts, levels, *deals])


def help_page(tr: Translator, bot: str, *, private: bool) -> Screen:
    listed = lines(*(f"/{name} — {text}" for name, text in commands(tr, private=private).items()))
    if private:
        return Screen(paragraphs(tr("help-private"), listed))
    return Screen(paragraphs(tr("help-group", bot=bot), listed), [[play_button(tr)]])


def privacy(tr: Translator, group_days: int) -> Screen:
    parts = tr("privacy-person"), tr("privacy-games"), tr("privacy-group", days=group_days)
    return Screen(paragraphs(tr("privacy-title"), *parts, tr("privacy-erase")))


def languages(tr: Translator, choice: str | None, *, private: bool) -> Screen:
    keyboard = language_rows(choice, "lang")
    if private:
        label = chosen(tr("button-language-auto"), choice is None)
        keyboard.append([Button(label, LanguageTap(locale="", on="lang").pack())])
    return Screen(tr("lang-private" if private else "lang-group"), keyboard)
