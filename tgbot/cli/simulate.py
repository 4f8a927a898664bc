"""`stolyk simulate`: figures for balancing a deck."""

import json
from collections.abc import Mapping
from pathlib import Path

import typer
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from engine.simulation import MOST_UNFINISHED, MOVE_LIMIT, ON_TIME, PACE, Summary, playouts, summary
from tgbot.cli.options import deck_mistakes_reported, locale_named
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
    lang: str,
) -> None:
    locale = locale_named(lang)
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
    shown = track(played, "Playing", games, console=Console(stderr=True))
    figures = summary(shown, players, minutes, rules.copies(edition.deck))
    screens, tr = GAMES[game].screens, edition.translator(locale)
    names = {card: screens.card_name(edition.deck, card, tr) for card in figures.cards}
    if as_json:
        setup = {"game": game, "deck": edition.digest, "players": players, "seed": seed}
        options = {"switches": switches, "time_limit": minutes or None}
        cards = {card: {"name": names[card], **dict(each)} for card, each in figures.cards.items()}
        typer.echo(json.dumps(setup | options | figures.model_dump() | {"cards": cards}, indent=2))
    else:
        name = " ".join([game, *switches, *([f"{minutes}m"] if minutes else [])])
        _show(f"{name}: {players} players, {figures.games} games, seed {seed}", figures, names)


def _show(title: str, figures: Summary, names: Mapping[str, str]) -> None:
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

    console = Console(markup=False, highlight=False, emoji=False)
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
    if figures.unfinished_games >= MOST_UNFINISHED:
        console.print("No more were begun: with this deck a game may never end.")
    _show_cards(console, figures, names)


def _show_cards(console: Console, figures: Summary, names: Mapping[str, str]) -> None:
    cards = _table("Card", "id", "played", "a game", "per copy", "wins")
    for card, count in figures.cards_played.items():
        shares = ["", ""]
        if each := figures.cards.get(card):
            wins = "" if each.round_wins is None else f"{each.round_wins:.0%}"
            shares = [f"{each.plays_per_copy:.2f}", wins]
        per_game = f"{count / figures.games:.2f}"
        cards.add_row(names.get(card, card), card, str(count), per_game, *shares)
    idle = [names[card] for card, each in figures.cards.items() if not each.played]
    console.print(
        cards,
        "per copy: plays of one copy in a round",
        f"wins: how often its player wins the round; by chance {1 / len(figures.wins_by_seat):.0%}",
        f"Never played: {', '.join(idle) or 'none'}",
        sep="\n",
    )


def _table(subject: str, *figures: str) -> Table:
    return Table(subject, *(Column(name, justify="right") for name in figures), box=box.SIMPLE_HEAD)
