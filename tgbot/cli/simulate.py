"""`stolyk simulate`: figures for balancing a deck."""

import json
from pathlib import Path

import typer
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from engine.simulation import MOVE_LIMIT, ON_TIME, PACE, Summary, playouts, summary
from tgbot.cli.options import deck_mistakes_reported
from tgbot.decks import load_editions
from tgbot.games import GAMES


def simulate(
    game: str,
    players: int,
    games: int,
    deck: Path | None,
    seed: int,
    as_json: bool,
    switches: tuple[str, ...],
    minutes: int,
) -> None:
    if game not in GAMES:
        raise typer.BadParameter(f"{game!r} is none of {', '.join(GAMES)}", param_hint="GAME")
    rules = GAMES[game].game
    if players not in rules.players:
        allowed = f"{game} is for {rules.players[0]} to {rules.players[-1]} players"
        raise typer.BadParameter(allowed, param_hint="--players")
    if unknown := set(switches) - set(rules.switches):
        known = ", ".join(rules.switches) or "none"
        raise typer.BadParameter(
            f"{game} has no option {min(unknown)!r}; it has {known}", param_hint="--switch"
        )
    if minutes and not rules.has_last_call:
        raise typer.BadParameter(f"{game} cannot be cut short", param_hint="--minutes")
    with deck_mistakes_reported():
        edition = load_editions(GAMES.values(), deck)[game]
    played = playouts(rules, edition.deck, players, games, seed, switches=switches, minutes=minutes)
    figures = summary(
        track(played, "Playing", games, console=Console(stderr=True)), players, minutes
    )
    if as_json:
        setup = {"game": game, "deck": edition.digest, "players": players, "seed": seed}
        options = {"switches": switches, "time_limit": minutes or None}
        typer.echo(json.dumps(setup | options | figures.model_dump(), indent=2))
    else:
        name = " ".join([game, *switches, *([f"{minutes}m"] if minutes else [])])
        _show(f"{name}: {players} players, {games} games, seed {seed}", figures)


def _show(title: str, figures: Summary) -> None:
    length = _table("Game length", "mean", "median", "least", "most")
    for name in ("moves", "rounds", "minutes"):
        each = getattr(figures, name)
        length.add_row(
            name, f"{each.mean:.1f}", f"{each.median:g}", f"{each.least}", f"{each.most}"
        )
    wins = _table("Wins by seat", "wins", "share")
    for seat, won in enumerate(figures.wins_by_seat, 1):
        name = "1 (starts)" if seat == 1 else str(seat)
        wins.add_row(name, f"{won:.1f}", f"{won / figures.games:.1%}")
    cards = _table("Card", "played", "a game")
    for card, count in figures.cards_played.items():
        cards.add_row(card, str(count), f"{count / figures.games:.2f}")

    console = Console(markup=False, highlight=False)
    console.print(title, length, wins)
    drawn, rounds = figures.drawn_rounds, figures.total_rounds
    console.print(f"Drawn rounds (no winner): {drawn} of {rounds} ({drawn / max(rounds, 1):.1%})")
    console.print(
        f"Turns a round: {figures.turns_a_round:.1f}",
        f"Rounds with someone out before their first turn: {figures.out_before_first_turn:.1%}",
        f"Share of a game that a player spends out: {figures.time_out:.1%}",
        f"Minutes are at {PACE.decision:g} s a decision and {PACE.window:g} s a throw-in window.",
        sep="\n",
    )
    if figures.on_time is not None:
        console.print(f"Games that end within {ON_TIME:.0%} of the limit: {figures.on_time:.1%}")
    if figures.unfinished_games:
        console.print(f"Games given up after {MOVE_LIMIT} moves: {figures.unfinished_games}")
    console.print(cards, "A card that is not listed was never played.")


def _table(subject: str, *figures: str) -> Table:
    return Table(subject, *(Column(name, justify="right") for name in figures), box=box.SIMPLE_HEAD)
