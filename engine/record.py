"""The record of a game: all that it takes to play it again, and nothing about who played."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.game import AnyGame, Event, IllegalMoveError, InvalidMoveError, Options, Outcome

LEAVE = "leave"  # stands among the moves for a seat that leaves the game
LAST = "last"  # stands among them where a round is made the last; its seat is 0 and means nothing


class RecordError(ValueError):
    """The record is not of a whole game played by the rules. Its message counts players from 1."""


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1] = 1
    game: str
    deck: dict[str, Any]
    options: Options
    players: int
    seed: str = Field(pattern=r"^[0-9a-f]{32}$")
    # A seat, and a move's code, LEAVE or LAST. A million errors would take a gigabyte.
    moves: list[tuple[int, str]] = Field(fail_fast=True)
    outcome: Outcome | None
    texts: dict[str, str] = {}  # a custom deck's Fluent source, by locale


class Step(NamedTuple):
    """The game after a move. Step 0 is the deal, which has no seat and no code."""

    number: int
    seat: int | None
    code: str | None
    state: Any
    events: Sequence[Event]


def replay(game: AnyGame, record: Record) -> Iterator[Step]:
    """Every step that holds, and then RecordError if the record goes wrong."""
    state = _deal(game, record)
    yield Step(0, None, None, state, ())
    for number, (seat, code) in enumerate(record.moves, 1):
        try:
            state, events = _make(game, state, record.players, seat, code)
        except (IllegalMoveError, InvalidMoveError) as error:
            raise RecordError(
                f"move {number} ({code[:40]!r} by player {seat + 1}) is illegal: {error}"
            ) from error
        yield Step(number, seat, code, state, events)
    outcome = game.outcome(state)
    if outcome is None:
        raise RecordError(f"the end is missing: the game goes on after {len(record.moves)} moves")
    if record.outcome is None:
        raise RecordError("the end is missing: the record states no result")
    if outcome != record.outcome:
        raise RecordError(
            f"the result differs: the moves give {_told(outcome)},"
            f" but the record states {_told(record.outcome)}"
        )


def first_mistake(error: ValidationError) -> str:
    """Where a model's input first goes wrong and why, in one line."""
    mistake = error.errors()[0]
    place = ".".join(map(str, mistake["loc"]))
    return f"{place}: {mistake['msg']}" if place else mistake["msg"]


def _deal(game: AnyGame, record: Record) -> Any:
    options = record.options
    if record.game != game.id:
        raise RecordError(f"the record is of {record.game!r}, not of {game.id!r}")
    if record.players not in game.players:
        raise RecordError(f"{game.id} cannot be played by {record.players} players")
    if options.length not in range(1, max(game.lengths) + 1):
        raise RecordError(f"{game.id} has no length {options.length}")
    if options.starter is not None and options.starter not in range(record.players):
        raise RecordError(f"there is no player {options.starter + 1} to start")
    for switch in options.switches:
        if switch not in game.switches:
            raise RecordError(f"{game.id} has no option {switch!r}")
    try:
        deck = game.deck_model.model_validate(record.deck)
    except ValidationError as error:
        raise RecordError(f"the deck is wrong: {first_mistake(error)}") from error
    return game.new(record.players, deck, options, record.seed)


def _make(
    game: AnyGame, state: Any, players: int, seat: int, code: str
) -> tuple[Any, Sequence[Event]]:
    if seat not in range(players):
        raise IllegalMoveError("there is no such player")
    if game.outcome(state) is not None:
        raise IllegalMoveError("the game is already over")
    if code == LEAVE:
        return game.leave(state, seat)
    if code == LAST:
        return game.call_last_round(state), ()
    return game.apply(state, seat, game.parse_move(code))


def _told(outcome: Outcome) -> str:
    winners = " and ".join(f"player {seat + 1}" for seat in outcome.winners) or "nobody"
    return f"a win for {winners} with scores {list(outcome.scores)}"
