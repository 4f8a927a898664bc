"""The first page: a person's tables, and a solo game to start."""

from collections.abc import Mapping, Sequence

from tgbot.decks.edition import Edition
from tgbot.miniapp.frames import Face, Home, SoloGame, TableLink
from tgbot.miniapp.game_board import AppGames
from tgbot.miniapp.scene import AppTableContext
from tgbot.support.i18n import Translator
from tgbot.tables.model.person import Person


def home(
    person: Person,
    tables: Sequence[AppTableContext],
    games: AppGames,
    editions: Mapping[str, Edition],
    tr: Translator,
    note: str,
) -> Home:
    solo_running = any(ctx.table.is_practice for ctx in tables)
    offered: list[SoloGame] = []
    faces: dict[str, dict[str, Face]] = {}
    for id, spec in games.items():
        if spec.board is None or solo_running:
            continue
        deck, texts, game = editions[id].deck, editions[id].translator(tr.locale), spec.game
        faces[id] = {card: spec.board.face(deck, card, texts) for card in spec.board.cover(deck)}
        offered.append(
            {
                "game": id,
                "name": tr(f"{id}-title"),
                "pitch": tr(f"{id}-pitch"),
                "cards": list(faces[id]),
                "most_rivals": game.players[-1] - 1,
                "lengths": [
                    {"length": length, "label": tr(f"{id}-length", length=length)}
                    for length in dict.fromkeys((game.lengths[0], game.lengths[-1]))
                ],
                "switches": [
                    {"name": name, "label": tr(f"{id}-switch-{name}")} for name in game.switches
                ],
            }
        )
    return {
        "locale": tr.locale,
        "note": note and tr(note),
        "tables": [_link(ctx) for ctx in tables],
        "games": offered,
        "faces": faces,
        "rivals": person.solo_rivals,
        "easy": person.solo_easy is not False,
    }


def _link(ctx: AppTableContext) -> TableLink:
    play, tr = ctx.table.play, ctx.tr
    if not play:
        status = tr("app-status.lobby")
    elif play.asked:
        status = tr("app-status.asked")
    else:
        status = tr("app-round", round=play.decision.round)
    asked = bool(play and play.asked)
    return TableLink(
        table=ctx.table.id, game=ctx.table.game, name=ctx.name, status=status, asked=asked
    )
