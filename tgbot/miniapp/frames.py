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


class Portrait(TypedDict):
    """A player's name and avatar."""

    name: str
    short: str  # for a seat, where there is little room
    initials: str
    hue: int
    shape: int


class DrawnSeat(Side, Portrait):
    pass


class Pile(TypedDict):
    spot: str
    label: str
    count: int | None
    cards: Sequence[str | None]  # None lies face down
    opens: bool  # a tap opens the look of its spot's name


class Flight(TypedDict):
    cards: Sequence[str | None]
    path: Sequence[str]  # spots


class Moment(TypedDict):
    """A short scene. Its game's styles draw it by its name."""

    name: str
    icon: str
    caption: str


class DrawnMove(TypedDict):
    """One move, to be told and shown."""

    own: Sequence[str]  # what it does to the viewer
    lines: Sequence[str]  # the rest
    is_own_move: bool
    card: str | None  # to be shown large
    moment: Moment | None
    flights: Sequence[Flight]


class Section(TypedDict):
    title: NotRequired[str]
    lines: NotRequired[Sequence[str]]
    cards: NotRequired[Sequence[str]]


class ScoreRow(Portrait):
    rank: int
    score: str
    me: bool
    cards: Sequence[str]  # laid open when the round ended
    note: str


class Scoreboard(TypedDict):
    """Of a round, or of the game."""

    round: int
    final: bool
    won: bool
    verdict: str  # on the viewer's game; none for a spectator
    title: str
    cause: Sequence[str]
    fate: Sequence[str]  # why the viewer went out earlier
    card: str | None
    standings: Sequence[ScoreRow]
    notes: Sequence[str]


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
    me: int | None  # None: a spectator
    seats: Sequence[DrawnSeat]
    piles: Sequence[Pile]
    hand: Sequence[Held]
    steps: Mapping[str, DrawnStep]  # the first is named ""
    offers: Sequence[Offer]
    tip: str
    is_practice: bool
    is_guided: bool
    night: str  # the one that the table belongs to, if any


class TableLink(TypedDict):
    table: str
    game: str
    name: str
    status: str
    asked: bool
    ended: bool


class Length(TypedDict):
    length: int
    label: str


class Switch(Offer):
    about: str


class HomeGame(TypedDict):
    game: str
    name: str
    pitch: str
    cover: Mapping[str, Face]  # a few cards
    most_rivals: int
    lengths: Sequence[Length]
    switches: Sequence[Switch]
    has_guide: bool  # for this person, who is new to it


class Home(TypedDict):
    """A person's tables, and the games that they may start."""

    locale: str
    note: str
    tables: Sequence[TableLink]
    games: Sequence[HomeGame]
    rivals: int
    easy: bool
    solo: str  # the table of a solo game that is on


class LobbySeat(Portrait):
    number: int
    me: bool
    note: str
    removable: bool


class OptionValue(TypedDict):
    value: str | float
    label: str
    on: bool


class OptionRow(TypedDict):
    name: str
    title: str
    about: str
    values: Sequence[OptionValue]


class Lobby(TypedDict):
    id: str
    game: str
    locale: str
    title: str
    venue: str
    players: str
    seats: Sequence[LobbySeat]
    extras: Sequence[Offer]
    terms: Sequence[str]
    options: Sequence[OptionRow]
    status: str
    share: tuple[str, str] | None  # a link, and the words that go with it
    commands: Sequence[Offer]


class NightGuest(Portrait):
    rank: int | None  # None: nobody has finished a heat yet
    points: int
    me: bool
    note: str


class NightTable(TypedDict):
    table: str
    name: str
    players: str


class NightPage(TypedDict):
    """A game night. Requests name it as they name a table."""

    id: str
    game: str
    locale: str
    title: str
    venue: str
    stage: str
    starts_at: float | None
    timer: tuple[float, float] | None  # to the next deal
    terms: Sequence[str]
    tables: Sequence[NightTable]  # that can be watched
    heading: str
    guests: Sequence[NightGuest]
    rule: str
    has_champion: bool
    options: Sequence[OptionRow]
    status: str
    commands: Sequence[Offer]
    own_table: str  # the page turns to it


class MenuItem(Offer):
    question: str
    yes: str
    seat: int
    stakes: str


class IdleTable(TypedDict):
    """A table with nothing to draw: it has been closed, or its game is played only in the chat."""

    id: str
    locale: str
    title: str
    text: str
