"""The parts of the first page: a person's tables, the games on offer, their stats, the rules."""

from collections.abc import Mapping

from tgbot.decks.edition import Edition
from tgbot.miniapp.context import AppTableContext
from tgbot.miniapp.frames import HomeGame, Section, TableLink
from tgbot.miniapp.game_board import AppGame, AppGames, face_of
from tgbot.narration.standings import figure_lines
from tgbot.narration.text import lines
from tgbot.support.i18n import Translator
from tgbot.tables.standings.stats import Figures


def offer(spec: AppGame, edition: Edition, tr: Translator, *, has_guide: bool) -> HomeGame:
    game, id, board = spec.game, spec.game.id, spec.board
    assert board
    deck, texts = edition.deck, edition.translator(tr.locale)
    return {
        "game": id,
        "name": tr(f"{id}-title"),
        "pitch": tr(f"{id}-pitch"),
        "cover": {card: face_of(board, edition, card, texts) for card in board.cover(deck)},
        "most_rivals": game.players[-1] - 1,
        "lengths": [
            {"length": length, "label": tr(f"{id}-length", length=length)}
            for length in dict.fromkeys((game.lengths[0], game.lengths[-1]))
        ],
        "switches": [
            {"name": name, "label": tr(key := f"{id}-switch-{name}"), "about": tr(f"{key}.about")}
            for name in game.switches
        ],
        "has_guide": has_guide,
    }


def link(ctx: AppTableContext) -> TableLink:
    play, tr = ctx.table.play, ctx.tr
    if not play:
        status = tr("app-status.lobby")
    elif play.outcome:
        status = tr(
            "app-status.won" if ctx.own.place in play.outcome.winners else "app-status.over"
        )
    elif ctx.own.away:
        status = tr("app-status.away")
    elif play.waits:
        status = tr("app-status.asked")
    else:
        status = tr("app-round", round=play.decision.round)
    return TableLink(
        table=ctx.table.id,
        game=ctx.table.game,
        name=ctx.name,
        status=status,
        asked=bool(play and not play.outcome and (play.waits or ctx.own.away)),
        ended=bool(play and play.outcome),
    )


def rules(spec: AppGame, edition: Edition, locale: str) -> list[Section]:
    def write() -> list[Section]:
        articles = spec.screens.articles(edition.deck, edition.translator(locale))
        return [
            Section(lines=[*each.text.split("\n\n"), *(c.line for c in each.children if c.line)])
            for each in articles
        ]

    return edition.cached(("rules", locale), write)


def stats(played: Mapping[str, Figures], games: AppGames, tr: Translator) -> list[Section]:
    sections = [
        Section(
            title=spec.screens.name(id, tr),
            lines=[lines(*figure_lines(id, spec.screens, played[id], tr))],
        )
        for id, spec in games.items()
        if id in played
    ]
    return sections or [Section(lines=[tr("stats-none")])]
