"""What the server sends. `static/protocol.js` has the same shapes.

A card is its id, whose face comes once on a socket. A spot is a place on the screen: `hand:KIND`,
`seat:PLACE`, a pile's name, `tray` or `button`. A `label` or `name` is plain text; other texts may
have the tags b, i and code.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

Face = Mapping[str, str | int]  # a `label`, and whatever the game's own script draws from
Role = Literal["", "to-move", "attacked", "out"]


class Choice(TypedDict):
    """What a tap on a spot does: it makes a move, leads to a step, or says why it cannot."""

    spot: str
    move: NotRequired[str]
    step: NotRequired[str]
    why: NotRequired[str]
    label: NotRequired[str]
    icon: NotRequired[str]
    sign: NotRequired[str]  # an icon that warns
    cards: NotRequired[Sequence[str]]  # drawn on it
    style: NotRequired[Literal["primary", "danger"]]


class DrawnStep(TypedDict):
    """A state on the way to a move. The page walks these, and so needs no rule."""

    ask: str
    choices: Sequence[Choice]
    raised: NotRequired[Sequence[str]]  # kinds of card in the hand
    shows: NotRequired[str]  # a card to read before going on


class Held(TypedDict):
    card: str
    kind: str  # shared by cards that play alike


class Figure(TypedDict):
    icon: str
    value: str
    label: str


class Side(TypedDict):
    """What lies open of one player."""

    figures: Sequence[Figure]
    marks: Sequence[Figure]  # statuses
    cards: Sequence[str]
    cards_label: str
    slots: int  # for those cards
    role: Role


class DrawnSeat(Side):
    name: str


class Pile(TypedDict):
    spot: str
    label: str
    count: int | None
    cards: Sequence[str | None]  # None lies face down
    opens: bool  # a tap opens the look of its spot's name


class Flight(TypedDict):
    cards: Sequence[str | None]
    path: Sequence[str]  # spots


class DrawnMove(TypedDict):
    """One move, to be told and shown."""

    lines: Sequence[str]
    flights: Sequence[Flight]


class Section(TypedDict):
    title: NotRequired[str]
    lines: NotRequired[Sequence[str]]
    cards: NotRequired[Sequence[str]]


class ScoreRow(TypedDict):
    rank: int
    name: str
    score: str
    me: bool
    cards: Sequence[str]  # laid open when the round ended
    note: str


class Scoreboard(TypedDict):
    """Of a round, or of the game."""

    round: int
    final: bool
    won: bool
    title: str
    cause: Sequence[str]
    card: str | None
    standings: Sequence[ScoreRow]
    notes: Sequence[str]
    rematch: str  # its key, for a solo game


class Offer(TypedDict):
    name: str
    label: str


class Scene(TypedDict):
    """A table as it stands."""

    id: str
    game: str
    locale: str
    title: str
    heading: str
    banner: str
    ends_at: float | None
    round: int
    decision: int
    asked: bool
    timer: tuple[float, float] | None  # its start and its end
    me: int
    seats: Sequence[DrawnSeat]
    piles: Sequence[Pile]
    hand: Sequence[Held]
    steps: Mapping[str, DrawnStep]  # the first is named ""
    offers: Sequence[Offer]
    tip: str
    has_hint: bool


class TableLink(TypedDict):
    table: str
    game: str
    name: str
    status: str
    asked: bool


class Length(TypedDict):
    length: int
    label: str


class SoloGame(TypedDict):
    game: str
    name: str
    pitch: str
    cards: Sequence[str]
    most_rivals: int
    lengths: Sequence[Length]
    switches: Sequence[Offer]


class Home(TypedDict):
    """A person's tables, and the solo games that they may start."""

    locale: str
    note: str
    tables: Sequence[TableLink]
    games: Sequence[SoloGame]
    faces: Mapping[str, Mapping[str, Face]]  # by game
    rivals: int
    easy: bool


class IdleTable(TypedDict):
    """A table with no game to show: a lobby, or one that has been closed."""

    id: str
    locale: str
    title: str
    lines: Sequence[str]
    names: Sequence[str]
