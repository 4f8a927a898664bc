"""A document: one JSON value with a format number. Each kind counts its formats by itself."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

Json = dict[str, Any]


class UnreadableError(Exception):
    """Stored data is damaged, or comes from a newer release. It is left as it is."""


class StoredModel(BaseModel):
    # A field that we do not know would be lost on the next write. An alias is a stored name.
    model_config = ConfigDict(extra="forbid", serialize_by_alias=True)


def format_number(number: int) -> Any:
    return Field(number, ge=number, le=number)


def only_additions(_: Json) -> None:
    """The step to a format whose new fields all have defaults."""


class Document(StoredModel):
    """To change a kind's stored form, raise its `format` and add to its `migrations`."""

    kind: ClassVar[str]
    lifetime: ClassVar[int | None] = None  # seconds from the last write
    is_cached: ClassVar[bool] = False  # it is large, and read right after each write
    # By format, what turns it into the next one, in place.
    migrations: ClassVar[Mapping[int, Callable[[Json], None]]] = {}

    format: int = format_number(1)

    @classmethod
    def key(cls, name: str | int) -> str:
        return f"{cls.kind}:{name}"

    @classmethod
    def from_json(cls, stored: bytes | str, name: str | int) -> Self:
        return cls.open(stored, name)[0]

    @classmethod
    def open(cls, stored: bytes | str, name: str | int) -> tuple[Self, Json | None]:
        """The document, and its stored form if that is in an older format."""
        try:
            try:
                return cls.model_validate_json(stored), None
            except ValidationError:
                if (migrated := cls._migrated(stored)) is None:
                    raise
            return cls.model_validate(migrated), from_json(stored)
        except ValidationError as error:
            # The error's own text quotes the data, which may hold hands.
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"])) or "JSON"
            raise UnreadableError(f"{cls.key(name)}: {where}: {fault['msg']}") from None

    @classmethod
    def _migrated(cls, stored: bytes | str) -> Json | None:
        with suppress(ValueError, LookupError, TypeError, AttributeError):  # it is damaged
            fields: Json = from_json(stored)
            if fields["format"] in cls.migrations:
                while migrate := cls.migrations.get(fields["format"]):
                    migrate(fields)
                    fields["format"] += 1
                return fields
        return None

    def to_json(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self)


class SparseDocument(Document):
    """Stored without the fields that have their defaults, which are thus part of its format."""

    def to_json(self) -> bytes:
        rest = self.__pydantic_serializer__.to_json(self, exclude_defaults=True)[1:]
        return b'{"format":%d%s%s' % (self.format, b"" if rest == b"}" else b",", rest)
