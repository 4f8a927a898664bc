"""What the page may send. `static/protocol.js` has the same shapes."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

TableId = Annotated[str, Field(pattern=r"^[\w-]{0,64}$")]  # empty for the first page

REACTIONS = 6  # as many as the page has


class _Request(BaseModel):
    model_config = ConfigDict(strict=True)


class Hello(_Request):
    """The first request. Later releases must still read `release` from it."""

    type: Literal["hello"]
    release: str
    launch: str = ""
    table: TableId = ""
    zone: str = ""  # the device's


class Here(_Request):
    """The page is on screen, and has every frame that was sent before this."""

    type: Literal["here"]
    in_front: bool = True  # not behind another window, as far as it can tell
    reading: bool = False  # a round's result is open


class Open(_Request):
    type: Literal["open"]
    table: TableId  # after which an invitation's link has `_` and its secret


class Look(_Request):
    type: Literal["look"]
    name: str


class OpenMenu(_Request):
    type: Literal["menu"]


class React(_Request):
    type: Literal["react"]
    what: int = Field(ge=0, lt=REACTIONS)


class Start(_Request):
    """A game against the computer, a guided round, or a lobby for friends."""

    type: Literal["solo", "guide", "invite"]
    game: str
    length: int
    switches: tuple[str, ...]
    rivals: int
    easy: bool
    slow: bool = False  # for friends


class Rematch(_Request):
    type: Literal["rematch"]
    table: TableId


class Arrange(_Request):
    type: Literal["arrange"]
    table: TableId
    name: Literal[
        "join", "addbot", "addeasy", "dropbot", "first", "deal", "deal-ready", "deal-shorter"
    ]
    seat: int = 0


class Option(_Request):
    type: Literal["option"]
    table: TableId
    name: str
    value: str | Annotated[int, Field(ge=0, lt=10**9)] | Annotated[float, Field(ge=0, lt=10**9)]


class Confirm(_Request):
    """A yes to the question of one of the menu's items."""

    type: Literal["confirm"]
    table: TableId
    name: Literal[
        "leave", "hand-over", "kick", "last", "stop", "skip-week", "relink", "stop-waiting"
    ]
    seat: int
    stakes: str


class MakeMove(_Request):
    """Its table and decision make a second copy of it stale."""

    type: Literal["move"]
    table: TableId
    decision: int
    code: str


class Hint(_Request):
    type: Literal["hint"]
    table: TableId
    decision: int


class TakeOffer(_Request):
    """Takes up one of the offers in a table's frame."""

    type: Literal["offer"]
    table: TableId
    round: int
    name: Literal[
        "come-back", "skip-to-result", "auto-answer", "next-seat", "pass-on", "stop-passing"
    ]


# Each is answered with `done`.
Action = Start | Rematch | Arrange | Option | Confirm | MakeMove | Hint | TakeOffer
Request = Hello | Here | Open | Look | OpenMenu | React | Action
REQUESTS: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
