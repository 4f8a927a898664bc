"""What the page may send. `static/protocol.js` has the same shapes."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

TableId = Annotated[str, Field(pattern=r"^[\w-]{0,64}$")]  # empty for the list of tables


class _Request(BaseModel):
    model_config = ConfigDict(strict=True)


class Hello(_Request):
    """The first request. Later releases must still read `release` from it."""

    type: Literal["hello"]
    release: str
    launch: str = ""
    table: TableId = ""


class Here(_Request):
    """The page is on screen, and has every frame that was sent before this."""

    type: Literal["here"]
    in_front: bool = True  # not behind another window, as far as it can tell


class Open(_Request):
    type: Literal["open"]
    table: TableId


class Look(_Request):
    type: Literal["look"]
    name: str


class Solo(_Request):
    type: Literal["solo"]
    game: str
    length: int
    switches: tuple[str, ...]
    rivals: int
    easy: bool


class Rematch(_Request):
    type: Literal["rematch"]
    key: TableId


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
    name: Literal["come-back", "skip-to-result", "auto-answer"]


Action = Solo | Rematch | MakeMove | Hint | TakeOffer  # each is answered with `done`
Request = Hello | Here | Open | Look | Action
REQUESTS: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
