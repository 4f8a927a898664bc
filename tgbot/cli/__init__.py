"""The `stolyk` command."""

import typer

from tgbot.cli import deck
from tgbot.cli.doctor import doctor
from tgbot.cli.replay import replay
from tgbot.cli.run import run
from tgbot.cli.simulate import simulate

app = typer.Typer(
    help="Stolyk: card games in a Telegram group.",
    no_args_is_help=True,
    add_completion=False,
    # A pretty traceback prints local variables, the token among them.
    pretty_exceptions_enable=False,
)
for command in (run, doctor, simulate, replay):
    app.command()(command)
app.add_typer(deck.app, name="deck")


def main() -> None:
    app(prog_name="stolyk")
