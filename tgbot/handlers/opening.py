"""The ways to a new table: /play, Play, Rematch, and a game against the computer."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, Message

from engine.game import AnyGame
from tgbot.handlers.seating import welcome_to
from tgbot.handlers.visit import Visit, in_private
from tgbot.screens import welcome
from tgbot.screens.buttons import PlayTap, RematchTap, SoloTap
from tgbot.screens.games import ENGINES, GAMES
from tgbot.screens.screen import Screen
from tgbot.tables import lobby, presence
from tgbot.tables.refusal import Refusal
from tgbot.tables.table import TableOptions
from tgbot.words import LOCALES, words_in

router = Router()

DEFAULT_GAME = ENGINES[0]


def _spellings(key: str) -> set[str]:
    return {word for locale in LOCALES for word in words_in(locale)(key).casefold().split()}


def _asked_for(command: CommandObject) -> tuple[AnyGame | None, bool]:
    """The game, and whether a quick one, in `/play [game] [quick]`, in any of our languages."""
    game, quick = None, False
    for word in (command.args or "").casefold().split():
        if named := next((id for id in GAMES if word in {id, *_spellings(f"{id}-title")}), None):
            game = GAMES[named].game
        elif word in _spellings("play-quick-words"):
            quick = True
        else:
            raise Refusal("unknown-game", games=" | ".join(GAMES))
    return game, quick


@router.message(in_private, Command("play", ignore_case=True))
async def play_alone(_: Message, command: CommandObject, visit: Visit) -> None:
    game, quick = _asked_for(command)
    if game:
        await _start_solo(visit, game, game.lengths[0 if quick else -1])
    else:
        visit.reply(welcome.solo_games(await visit.words()))


@router.callback_query(SoloTap.filter())
async def solo(_: CallbackQuery, callback_data: SoloTap, visit: Visit) -> None:
    if not visit.private:
        raise Refusal("unknown-button")
    if callback_data.game:
        await _start_solo(
            visit, lobby.game_named(visit.desk, callback_data.game), callback_data.length
        )
    else:
        visit.show(welcome.solo_games(await visit.words()))


async def _start_solo(visit: Visit, game: AnyGame, length: int) -> None:
    person = await visit.person()
    if any(not table.chat_id for table in await visit.desk.tables(person)):
        raise Refusal("solo-running")
    # A tap may be all that we have had from them since /forget.
    await presence.heard_from(visit.desk, person, person.heard_at)
    await lobby.start_solo(visit.desk, visit.guest, game, length, visit.telegram_locale)


@router.message(Command("play", ignore_case=True))
async def play(_: Message, command: CommandObject, visit: Visit) -> None:
    named, quick = _asked_for(command)
    if table := await visit.table_here():
        key = "play-game-running" if table.play else "play-lobby-open"
        visit.reply(Screen((await visit.words())(key, bot=visit.username)), points_to=table.id)
        return
    group, game = await visit.managed_group(), named or DEFAULT_GAME
    options = group.options_for(game, visit.desk.house.turn_seconds)
    if quick:
        options.length = game.lengths[0]
    host = visit.guest if visit.sender else None
    await lobby.open_lobby(visit.desk, group, visit.topic, game, options, host)


@router.callback_query(PlayTap.filter())
async def play_button(query: CallbackQuery, visit: Visit) -> AnswerCallbackQuery:
    options = (await visit.group()).options_for(DEFAULT_GAME, visit.desk.house.turn_seconds)
    return await _open_by_button(query, visit, DEFAULT_GAME, options)


@router.callback_query(RematchTap.filter())
async def rematch(
    query: CallbackQuery, callback_data: RematchTap, visit: Visit
) -> AnswerCallbackQuery:
    game = lobby.game_named(visit.desk, callback_data.game)
    options = TableOptions(
        length=callback_data.length,
        switches=tuple(filter(None, callback_data.switches.split("."))),
        turn_seconds=callback_data.turn_seconds,
    )
    return await _open_by_button(query, visit, game, lobby.checked(visit.desk, game, options))


async def _open_by_button(
    query: CallbackQuery, visit: Visit, game: AnyGame, options: TableOptions
) -> AnswerCallbackQuery:
    if table := await visit.table_here():
        raise Refusal("game-running" if table.play else "lobby-open")
    group = await visit.managed_group()
    if visit.desk.now < group.buttons_rest_until:
        raise Refusal("buttons-rest", bot=visit.username)
    table = await lobby.open_lobby(visit.desk, group, visit.topic, game, options, visit.guest)
    table.by_button = True
    return await welcome_to(query, visit, table)
