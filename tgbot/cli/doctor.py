"""`stolyk doctor`: finds what keeps the bot from working, and says how to fix it."""

import asyncio

import typer

from tgbot.service.checks import Verdict, examine
from tgbot.service.logs import masked
from tgbot.service.settings import Settings, StartError, load_settings

_COLOURS: dict[Verdict, str] = {"ok": "green", "note": "yellow", "fault": "red"}


def doctor(chat: int | None) -> None:
    try:
        settings = load_settings()
    except StartError as error:
        _show("fault", masked(str(error)), "Correct it in .env or the environment.")
        raise typer.Exit(1) from None
    if not asyncio.run(_is_healthy(settings, chat)):
        raise typer.Exit(1)


async def _is_healthy(settings: Settings, chat: int | None) -> bool:
    healthy = True
    async for verdict, text, fix in examine(settings, chat):
        _show(verdict, masked(text, *settings.secrets), fix)
        healthy &= verdict != "fault"
    return healthy


def _show(verdict: Verdict, text: str, fix: str) -> None:
    typer.echo(f"{typer.style(f'{verdict:<5}', fg=_COLOURS[verdict])}  {text}")
    if fix:
        typer.echo(f"       Fix: {fix}")
