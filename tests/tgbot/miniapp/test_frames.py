"""What holds for every frame, in seeded games of every size."""

import json
import re
from types import SimpleNamespace

import pytest
from pydantic_core import to_json

from engine.ducks.cards import QUACK_LIMIT, in_order
from tests.engine.ducks import secrets as ducks_secrets
from tests.engine.prod import secrets as prod_secrets
from tests.engine.prod.playouts import wild_deck
from tests.engine.prod.position import Position, with_card
from tests.tgbot.tabletop import Tabletop
from tgbot.games import GAMES
from tgbot.miniapp.launch import Launch
from tgbot.miniapp.painter import Painter
from tgbot.miniapp.table_painter import TablePainter
from tgbot.pictures.lettering import glyph
from tgbot.playground.markup import parse_html
from tgbot.support.i18n import LOCALES
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.person import Person

SECRETS = {"prod": prod_secrets, "ducks": ducks_secrets}
FIRST_ID = 7_123_456_780
SEED = "c0ffee42" * 4
LOOKS = ("history", "discard", "stack", "lifebuoy", "seat:0", "seat:1", "seat:9", "")
OWN_DECK_SEATS = 3
TABLES = [
    ("prod", 2, ()),
    ("prod", 4, ("crunch",)),
    ("prod", 8, ("crunch",)),
    ("prod", 5, ()),
    ("prod", OWN_DECK_SEATS, ()),
    ("ducks", 2, ()),
    ("ducks", 5, ("all_bank",)),
]


def tabletop(game, seats, **how):
    if seats == OWN_DECK_SEATS:
        deck = wild_deck(0)
        names = "".join(f"card-{card} =\n .name = Карта\n" for card in deck.features | deck.chaos)
        how |= {"deck": deck, "texts": {"uk": names}}
    return Tabletop(game, seats, **how)


class Viewer:
    """A painter at a tabletop, which stands in for the store."""

    def __init__(self, top, place, locale="en"):
        self.top, self.user, self.locale = top, FIRST_ID + place, locale
        for at, seat in enumerate(top.table.seats):
            seat.user = FIRST_ID + at
        top.table.play.seed = SEED

    def painter(self):
        painter = Painter(GAMES, Launch(Actor(self.user), None, 0), self.locale, str)
        painter.turn_to("table")
        return painter

    def uow(self, table=None):
        def giving(value):
            async def give(*_):
                return value

            return give

        return SimpleNamespace(
            now=0,
            core=SimpleNamespace(decks=SimpleNamespace(of=giving(self.top.edition))),
            find_table=giving(table or self.top.table),
            person=giving(Person(id=self.user, locale=self.locale)),
        )

    async def everything(self, table=None):
        painter, uow = self.painter(), self.uow(table)
        return [await painter.frame(uow), *[await painter.look(uow, name) for name in LOOKS]]


def ways(steps):
    """By move, the fewest taps that make it."""
    taps, moves = {"": 0}, {}
    for name in (queue := [""]):
        for choice in steps[name]["choices"]:
            if "move" in choice:
                moves.setdefault(choice["move"], taps[name] + 1)
            elif "step" in choice and choice["step"] not in taps:
                taps[choice["step"]] = taps[name] + 1
                queue.append(choice["step"])
    return moves


def strings(value, key=""):
    if isinstance(value, dict):
        for name, part in value.items():
            yield from strings(part, name)
    elif isinstance(value, list):
        for part in value:
            yield from strings(part, key)
    elif isinstance(value, str):
        yield key, value


@pytest.mark.parametrize(("game", "seats", "switches"), TABLES)
async def test_no_frame_depends_on_a_secret(game, seats, switches):
    """With hidden cards dealt anew, another seed and others' passes undone, all reads the same."""
    top, checked = tabletop(game, seats, switches=switches, length=0), 0
    viewers = [Viewer(top, place) for place in range(seats)]
    for _, _ in zip(range(250), top.turns("random"), strict=False):
        place, state = top.random.randrange(seats), top.match.state
        other = SECRETS[game].shuffle_hidden(state, place, top.random)._replace(seed="0" * 32)
        if game == "prod":
            other = other._replace(passed=state.passed & {place})
        twin = top.table.model_copy(deep=True)
        twin.play.state, twin.play.seed = top.game.dump(other), other.seed
        for at, seat in enumerate(twin.seats):
            if at != place:
                seat.user, seat.answered_in, seat.auto_answer = at + 1, -1, True

        sent = to_json(await viewers[place].everything()).decode()

        assert sent == to_json(await viewers[place].everything(twin)).decode()
        assert state.seed not in sent and SEED not in sent and str(FIRST_ID)[:8] not in sent
        checked += other._replace(seed=state.seed) != state
    assert checked > 5


@pytest.mark.parametrize(("game", "seats", "switches"), TABLES)
async def test_a_spectator_gets_only_what_is_open_to_all(game, seats, switches):
    """Two follow one game, but for the second every hidden card and secret pass is changed."""
    top, checked, sent = tabletop(game, seats, seed=3, switches=switches), 0, set()
    uow, painters = Viewer(top, 0).uow(), [TablePainter(GAMES, None) for _ in range(2)]
    seen, cards = set(), set(SECRETS[game].cards_in(top.match.state))
    for _, _ in zip(range(150), top.turns("random"), strict=False):
        state, twin = top.match.state, top.table.model_copy(deep=True)
        other = SECRETS[game].shuffle_hidden(state, None, top.random)._replace(seed="0" * 32)
        other = other._replace(passed=frozenset()) if game == "prod" else other
        twin.play.state, twin.play.seed = top.game.dump(other), other.seed
        for at, seat in enumerate(twin.seats):
            seat.user, seat.answered_in, seat.auto_answer = at + 1, -1, True

        real, changed = [
            [await painter.frame(uow, table, "en")]
            + [await painter.look(uow, table, "en", name) for name in LOOKS]
            for painter, table in zip(painters, (top.table, twin), strict=True)
        ]

        assert to_json(real) == to_json(changed)
        assert SEED not in str(real) and str(FIRST_ID)[:8] not in str(real)
        seen |= cards - SECRETS[game].hidden_from(state, None)
        open_events = (e for entry in top.table.play.log.newest_first(None) for e in entry.events)
        seen |= {card for event in open_events for card in event.cards}
        sent |= {card for frame in real if frame for card in frame["faces"]} & cards
        assert sent <= seen
        checked += other._replace(seed=state.seed) != state
    assert checked > 5 and sent


@pytest.mark.parametrize(("game", "seats", "switches"), TABLES)
async def test_a_page_is_only_ever_sent_cards_that_its_viewer_has_seen(game, seats, switches):
    top = tabletop(game, seats, seed=1, switches=switches, length=0)
    viewer, seen, sent = Viewer(top, 0), set(), set()
    painter, apply = viewer.painter(), top.game.apply
    cards = set(SECRETS[game].cards_in(top.match.state))
    before = top.match.state
    for _, _ in zip(range(300), top.turns(), strict=False):
        state = top.match.state
        seen |= cards - SECRETS[game].hidden_from(state, 0)
        if state is not before:
            [(seat, code)] = [top.match.uow.tx.commands[-1][-1].split()]
            _, events = apply(before, int(seat), top.game.parse_move(code))
            seen |= {card for event in events if event.visible_to(0) for card in event.cards}
        before = state
        frames = [await painter.frame(viewer.uow()), await painter.look(viewer.uow(), "seat:1")]
        named = {text for _, text in strings(json.loads(to_json(frames)))} & cards
        sent |= {card for frame in frames if frame for card in frame["faces"]}
        assert named <= sent and sent & cards <= seen
    assert sent


@pytest.mark.parametrize(("game", "seats", "switches"), TABLES)
async def test_few_taps_lead_to_every_legal_move_and_no_other(game, seats, switches):
    top, icons = tabletop(game, seats, seed=2, switches=switches), set()
    for locale, place in zip(LOCALES * 60, top.turns("random"), strict=False):
        frame = await (viewer := Viewer(top, place, locale)).painter().frame(viewer.uow())
        scene, legal = frame["scene"], top.match.view(place).moves
        taps = ways(scene["steps"])

        assert taps.keys() <= {move.code for move in legal}
        for move in legal:
            if game == "ducks" and move.source is None and move.cards:  # its top is of no account
                move = move._replace(cards=in_order(move.cards))
            assert taps[move.code] <= most_taps(game, move)
        for choice in (choice for step in scene["steps"].values() for choice in step["choices"]):
            if "step" in choice:  # no move stands where the tap before it was
                following = scene["steps"][choice["step"]]["choices"]
                assert choice["spot"] not in {each["spot"] for each in following if "move" in each}
        told = {choice["spot"] for choice in scene["steps"][""]["choices"]}
        assert told >= {f"hand:{held['kind']}" for held in scene["hand"]}
        sent = strings(json.loads(to_json(frame)))
        icons |= {text for key, text in sent if key.endswith(("icon", "sign", "hat")) and text}
    assert icons and all(map(glyph, icons))


def most_taps(game, move):
    if game == "ducks":
        return max(2, len(move.cards) + 1)
    if move.verb == "attack":
        return 1 + move.bugs
    return {"play": 2 + bool(move.pick and move.target is not None), "drop": 2, "take": 2}.get(
        move.verb, 1
    )


async def test_the_computers_ducks_turns_take_two_or_three_taps():
    taps = []
    for seed in range(3):
        top = Tabletop("ducks", 4, seed)
        for place in top.turns():
            frame = await (viewer := Viewer(top, place)).painter().frame(viewer.uow())
            scene, move = frame["scene"], top.game.computer_move(top.match.view(place))
            taps.append(ways(scene["steps"]).get(move.code, 2))
            assert scene["piles"][0]["count"] == len(top.match.state.centre)
    assert sum(count <= 3 for count in taps) / len(taps) > 0.95


async def test_an_authors_card_with_a_target_and_a_choice_takes_both():
    deck = with_card(effect="audit", target="chosen")
    texts = {"en": "card-custom =\n .name = <Mine>\n .effect = <b>x\n .quip = &amp;"}
    top = Tabletop.at(Position("custom", "", "", deck=deck).state, texts=texts)

    frame = await (viewer := Viewer(top, 0)).painter().frame(viewer.uow())

    assert ways(frame["scene"]["steps"])["p.custom.2.infra"] == 3
    assert frame["faces"]["custom"]["name"] == "<Mine>"


@pytest.mark.parametrize("game", GAMES)
async def test_names_stay_text_wherever_markup_is_read(game):
    marked_up = {"ask", "why", "lines", "own", "caption", "cause", "fate", "notes", "banner", "tip"}
    top = Tabletop(game, 3, names=("<b>&lt;", "</i><img>", "<code>"), length=0)
    for _, place in zip(range(60), top.turns("random"), strict=False):
        frames = json.loads(to_json(await Viewer(top, place).everything()))
        for key, text in strings(frames):
            if key in marked_up:
                assert set(re.findall(r"</?(\w+)", text)) <= {"b", "i"}
                parse_html(text)  # it refuses tags that do not pair up


@pytest.mark.parametrize("locale", LOCALES)
async def test_the_lifebuoys_sheet_names_the_limit_of_a_quack(locale):
    viewer = Viewer(Tabletop("ducks", 2), 0, locale)
    [section] = (await viewer.painter().look(viewer.uow(), "lifebuoy"))["sections"]
    *rule, _worths = section["lines"]
    assert re.search(rf"\b{QUACK_LIMIT}\b", " ".join(rule))
