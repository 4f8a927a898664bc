"""A document: one JSON value with a format version."""

from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

# Raise it with any change to a stored model, and keep the older formats readable.
FORMAT = 1


class UnreadableError(Exception):
    """Stored data is damaged, or comes from a newer release. It is left as it is."""


class StoredModel(BaseModel):
    # A field that we do not know would be lost on the next write.
    model_config = ConfigDict(extra="forbid")


class Document(StoredModel):
    kind: ClassVar[str]
    lifetime: ClassVar[int | None] = None  # seconds from the last write

    format: int = Field(FORMAT, ge=1, le=FORMAT)

    @classmethod
    def key(cls, name: str | int) -> str:
        return f"{cls.kind}:{name}"

    @classmethod
    def from_json(cls, stored: bytes, name: str | int) -> Self:
        try:
            return cls.model_validate_json(stored)
        except ValidationError as error:
            # The error's own text quotes the data, which may hold hands.
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"])) or "JSON"
            raise UnreadableError(f"{cls.key(name)}: {where}: {fault['msg']}") from None

    def to_json(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self)
