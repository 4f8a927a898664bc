"""Imports aiogram without building its hundreds of models, of which the bot uses a few."""

from importlib import import_module
from typing import Any
from unittest.mock import patch

from pydantic import BaseModel


def import_aiogram() -> None:
    """Call it before anything else imports aiogram. pydantic builds each model at its first use."""

    def build_later(model: type[BaseModel], *, _types_namespace: dict[str, Any]) -> None:
        vars(import_module(model.__module__)).update(_types_namespace)  # for forward references

    with (
        patch.object(BaseModel, "model_rebuild", classmethod(build_later)),
        patch.dict(BaseModel.model_config, defer_build=True),
    ):
        import_module("aiogram")
