"""A seeded game and its screens, with neither Redis nor Telegram: quick enough for thousands."""

import random
import re
from functools import lru_cache
from math import ceil
from types import SimpleNamespace

from engine.game import Options
from tgbot.chat.screens import looks
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.hand import hand
from tgbot.chat.screens.screen import Screen
from tgbot.decks.edition import Edition, built_in
from tgbot.games import GAMES
from tgbot.playground.markup import parse_html, utf16_length
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.table import Play, Table
from tgbot.tables.model.venue import GroupVenue
from tgbot.tables.play.match import Match
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.view import view_of

TEN_LETTERS = (
    "Олександра", "Володимира", "Максиміліа", "Станіслава",
    "Alexandria", "Константин", "Мирославка", "Christophe",
)  # fmt: skip
PHONE = 660
_EDITIONS = {id: built_in(spec) for id, spec in GAMES.items()}
_SHARED = {}


def _edition(game, deck, texts):
    """Shared between tables, since an edition parses its texts and keeps what it has drawn."""
    key = game.id, id(deck), tuple(texts.items())  # the edition keeps the deck, and so its id
    return _SHARED.setdefault(key, Edition(game, deck, texts))


@lru_cache(maxsize=2048)
def _lines(html):
    return sum(max(1, ceil(utf16_length(line) / 36)) for line in parse_html(html).text.split("\n"))


def pixels(screen: Screen):
    """Its height on a phone, counted without the code that lays screens out."""
    return 16 + 21 * _lines(screen.text) + 42 * len(screen.keyboard)


def fits(screen: Screen):
    widths = (sum(utf16_length(button.label) for button in row) for row in screen.keyboard)
    return pixels(screen) <= PHONE and max(widths, default=0) <= 36


def plain(screen: Screen):
    return parse_html(screen.text).text


def news(screen: Screen):
    quote = re.search("<blockquote>.*</blockquote>", screen.text, re.DOTALL)
    return parse_html(quote[0]).text.splitlines() if quote else []


def labels(screen: Screen):
    return [[button.label for button in row] for row in screen.keyboard]


class Tabletop:
    """Place 0 is user 1, and so on. Everyone is new to the game."""

    def __init__(self, game, players, seed=0, *, names=TEN_LETTERS, state=None, texts=None, **how):
        self.random = random.Random(f"{game}:{players}:{seed}")
        self.game = GAMES[game].game
        deck = state.deck if state else how.get("deck", _EDITIONS[game].deck)
        self.edition = _edition(self.game, deck, texts or {})
        options = Options(self.game.lengths[how.get("length", -1)], how.get("switches", ()))
        state = state or self.game.new(players, deck, options, self.random.randbytes(16).hex())
        self.table = Table(
            id="table",
            venue=GroupVenue(chat_id=-1, title="Friday games club"),
            locale="en",
            game=game,
            options=TableOptions(length=options.length, switches=options.switches, turn_seconds=60),
            active_at=0,
            play=Play(deck="", seed="", state=self.game.dump(state), ranked=True, deadline=60),
        )
        for place in range(players):
            self.table.add_seat(user=place + 1, name=names[place], first_game=True)
        self.learnt = [set() for _ in range(players)]
        core = SimpleNamespace(clock=lambda: 0, store=SimpleNamespace(prefix=""))
        self.match = Match(UnitOfWork(core), self.table, self.edition)

    @classmethod
    def at(cls, state, game="prod", **how):
        players = len(state.hands if game == "prod" else state.players)
        return cls(game, players, state=state, names=("Ann", "Bob", "Cy", "Dee", "Eve"), **how)

    def context(self, place, locale="en", *, history=False):
        user = None if place is None else place + 1
        view = view_of(self.table, self.edition, user, history=history)
        return TableContext(view, self.edition, self.edition.translator(locale), GAMES, "bot")

    def hand(self, place, menu="", locale="en"):
        ctx = self.context(place, locale, history=looks.shows_history(menu))
        return hand(ctx, menu, self.learnt[place], muted=False)

    def walk(self, place, locale="en"):
        """By menu, every screen that steps and looks lead to."""
        screens, menus = {}, [""]
        for menu in menus:
            if menu not in screens:
                screens[menu] = screen = self.hand(place, menu, locale)
                keys = [key.data for row in screen.keyboard for key in row]
                menus += [data.rpartition(":")[2] for data in keys if data.startswith("u:")]
        return screens

    def play(self, *codes):
        """Each is a move's code, or `place:code` where several may move."""
        for written in codes:
            place, _, code = written.rpartition(":")
            self.move(int(place) if place else self.match.waiting[0], self.game.parse_move(code))
        return self

    def move(self, place, move):
        self.learnt[place].add(GAMES[self.game.id].screens.lesson_for(self.match.view(place)))
        self.match.person_moves(place, move)

    def turns(self, style="sensible"):
        """Each place as it is asked, before it answers.

        `sensible` players make the computer's moves, and `random` ones any. `absent` ones are
        sensible, but let every throw-in window run out.
        """
        while waiting := self.match.waiting:
            yield (place := self.random.choice(waiting))
            view = self.match.view(place)
            if style == "absent" and self.match.decision.window:
                self.match.timer_moves(place)
            elif style == "random":
                self.move(place, self.random.choice(view.moves))
            else:
                self.move(place, self.game.computer_move(view))
