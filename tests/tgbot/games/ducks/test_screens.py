import re

import pytest

from engine.ducks import GAME
from engine.ducks.cards import total, without
from engine.ducks.feats import Feat
from tests.engine.ducks.positions import changed, left, position
from tests.engine.ducks.secrets import hidden_from
from tests.engine.playouts import playout
from tests.tgbot.tabletop import Tabletop, news, plain
from tgbot.chat.screens import results
from tgbot.games.ducks import SPEC
from tgbot.games.ducks.words.faces import face
from tgbot.narration.game_words import RenderContext
from tgbot.playground.markup import parse_html
from tgbot.support.i18n import LOCALES, translator_for

SCREENS = SPEC.screens
LABELS = ["Ann", "Bo", "Cy", "<Di>", "Ed"]
NAMES = ["Ann", "Bo", "Cy", "&lt;Di&gt;", "Ed"]

TURNS = [
    turn
    for players in GAME.players
    for turn in playout("ducks", players, "screens", switches=GAME.switches, leaving=0.02).turns
]
HARD_HANDS = [
    "r1 r2 r3 r4 r5 r6 r7",
    "r5 r5 r5 y5 y5 b5 b5",
    "r4 y4 b4 r5 r6 r3 r3",
    "r5 y5 b5",
    "r5",
]
POSITIONS = [
    *(turn.before for turn in TURNS),
    *(position(hand, "b1 | b2", "y1 | y2") for hand in HARD_HANDS),
    *(position(hand, "b1") for hand in HARD_HANDS),
]

each_locale = pytest.mark.parametrize("locale", LOCALES)


def ctx(state, seat=0, locale="en"):
    return RenderContext(GAME.view(state, seat), seat, translator_for(locale), NAMES, LABELS)


def buttons(panel):
    return [choice for row in panel.rows for choice in row]


def keyboard(state, menu=""):
    return [[choice.label for choice in row] for row in SCREENS.hand(ctx(state), menu).rows]


def walk(side):
    """Every menu that taps can open, and the fewest taps that make each move."""
    panels, taps, queue = {}, {}, [("", 1)]
    for menu, depth in queue:
        if menu not in panels:
            panels[menu] = SCREENS.hand(side, menu)
            for choice in buttons(panels[menu]):
                if choice.kind == "move":
                    taps.setdefault(choice.value, depth)
                else:
                    queue.append((choice.value, depth + 1))
    return panels, taps


@pytest.fixture(scope="module")
def walks():
    sides = [ctx(state, state.turn) for state in POSITIONS]
    return [(side.view, *walk(side)) for side in sides]


def test_the_buttons_reach_every_legal_move_and_no_other(walks):
    for view, _, taps in walks:
        assert taps.keys() == {move.code for move in view.moves}


def test_a_single_card_the_richest_play_and_a_quack_take_two_taps_at_most(walks):
    for view, _, taps in walks:
        richest = max(total(move.cards) for move in view.moves)
        for source in {move.source for move in view.moves if total(move.cards) == richest}:
            ready = [m for m in view.moves if (total(m.cards), m.source) == (richest, source)]
            assert min(taps[move.code] for move in ready) <= 2
        assert all(taps[move.code] <= 2 for move in view.moves if len(move.cards) <= 1)


def test_keyboards_are_small_and_their_values_fit(walks):
    for _, panels, _ in walks:
        for panel in panels.values():
            assert len(panel.rows) <= 7
            assert len(buttons(panel)) <= 12
            assert len({choice.label for choice in buttons(panel)}) == len(buttons(panel))
            assert all(re.fullmatch(r"[a-z0-9_.-]{0,36}", c.value) for c in buttons(panel))


def test_every_step_has_a_way_back_and_more_than_one_answer(walks):
    for _, panels, _ in walks:
        for menu in panels.keys() - {""}:
            assert panels[menu].parent == ""
            assert len(buttons(panels[menu])) > 1 or menu == "quack"


def test_the_top_menu_offers_whole_plays_then_single_cards():
    state = position("r1 r2 r3 r7 b7 y7", "b1 | b2")
    assert SCREENS.hand(ctx(state), "").cards.startswith("Your cards add up to <b>27</b>")
    assert keyboard(state) == [
        ["🔴7 ⭐7 🔷7", "🔴1 🔴2 🔴3"],
        ["🔴1", "🔴2", "🔴3", "🔴7"],
        ["⭐7", "🔷7"],
        ["🦆 Quack!"],
    ]


def test_a_chosen_play_offers_draws_more_cards_and_another_top():
    assert keyboard(position("r1 r7 b7 y7", "b1 | b2", "y1 | y0"), "r7y7") == [
        ["Draw blind from the deck"],
        ["Take 🔷2 · Bo"],
        ["Take ⭐0 · Cy"],
        ["Add 🔷7"],
        ["🔴7 on top"],
    ]


def test_going_out_takes_one_tap():
    assert walk(ctx(position("r5 b5", "b1 | b2")))[1]["r5b5"] == 1


def test_with_only_the_centre_to_draw_from_the_step_is_skipped_and_the_screen_says_so():
    panels, taps = walk(ctx(position("r5 b7", "b1")))
    assert taps["b7.c"] == 1
    assert "draw from the deck" in panels[""].question


def test_r5_a_quack_above_ten_asks_for_confirmation():
    assert walk(ctx(position("r5 b5", "b1")))[1]["quack"] == 1
    panels, taps = walk(ctx(position("r5 b6", "b1")))
    assert taps["quack"] == 2
    assert "The penalty is −2" in panels["quack"].question


@pytest.mark.parametrize("menu", ["r9", "r1r8", "r1.c", "quack", "<b>", "\0", "r1" * 500])
def test_a_menu_that_does_not_fit_is_the_top_menu(menu):
    side = ctx(position("r1 r8", "b1 | b2"))
    assert SCREENS.hand(side, menu) == SCREENS.hand(side, "")


@pytest.mark.parametrize("seat", [1, 2, None])
def test_only_the_player_to_move_has_buttons(seat):
    side = ctx(left(position("r1 r8", "r1 r8", "r1 r8"), 2), seat)
    assert not SCREENS.hand(side, "r8").rows


def test_the_board_shows_pile_tops_hand_sizes_scores_and_the_turn():
    side = ctx(changed(left(position("r1 r8 | y3 b2", "b1", "b5"), 2), 1, lifebuoys=-2), None)
    assert [*(SCREENS.player(side, seat) for seat in range(3)), SCREENS.status_line(side)] == [
        "🔷2 🃏2 🛟0 Ann",
        "▫️– 🃏1 🛟−2 Bo",
        "🚪 out of the game: Cy",
        "▶️ <b>Ann</b> to move",
    ]


def test_a_round_result_shows_the_play_all_hands_and_a_score_a_line():
    top = Tabletop.at(position("r1 b4", "r2 y8"), "ducks").play("quack")
    assert plain(results.round_result(top.context(None))).replace("\xa0", " ").splitlines() == [
        "🦆 Ducks",
        "🛟 Ann wins round 1",
        "🦆 Ann quacks: 5 is the lowest sum",
        "↳ Ann takes the lifebuoy: +6",
        "↳ Ann scores 🔷4: +4",
        "",
        "Ann: 🔴1 🔷4 = 5",
        "Bob: 🔴2 ⭐8 = 10",
        "",
        "1. Ann: 10 points",
        "2. Bob: 0 points",
    ]


@pytest.mark.parametrize(
    ("hand", "code", "cause"),
    [
        ("r3 b8", "quack", "11 is over 10"),
        ("r2 b8", "quack", "another hand has 10 or less"),
        ("r2", "r2", "goes out with 🔴2"),
        ("r2 b8", "b8.c", "has had 30 turns"),
    ],
)
def test_a_rounds_cause_and_all_hands_are_in_everyones_news(hand, code, cause):
    top = Tabletop.at(changed(position(hand, "y2 y8"), 1, turns=30), "ducks").play(code)
    assert cause in plain(top.hand(1))
    for locale in LOCALES:
        top.learnt[1].add("turn")
        assert "Bob: ⭐2 ⭐8" in plain(top.hand(1, locale=locale))


@each_locale
def test_every_text_is_sound_html_and_shows_no_hidden_card(locale):
    idle = playout("ducks", 5, "screens", idling=1.0).turns[:150]
    for turn in [*TURNS, *idle]:
        for seat in None, turn.seat, turn.after.turn:
            side = ctx(turn.after, seat, locale)
            texts = [SCREENS.heading(side), *SCREENS.hand(side, "")[:2]]
            texts += [SCREENS.player(side, other) for other in range(len(turn.after.players))]
            texts += [SCREENS.showdown(side)] if side.view.last_round else []
            told = SCREENS.tell(side, [event for event in turn.events if event.visible_to(seat)])
            parse_html("\n".join([*texts, *(line.text for line in told)]))
            for card in hidden_from(turn.after, seat):
                assert face(card) not in "".join(texts)


def test_a_draw_says_whose_pile_it_came_from_and_a_blind_one_names_its_card_only_to_its_player():
    state = position("r1 r8", "b1 b5 | b2", "y1 y2", centre="y6")
    blind, swap = (Tabletop.at(state, "ducks").play(code) for code in ("r8.c", "r8.1"))
    assert [news(blind.hand(place)) for place in (0, 1)] == [
        ["You play 🔴8 and draw ⭐6 from the deck"],
        ["Ann plays 🔴8, draws blind"],
    ]
    assert [news(swap.hand(place)) for place in (1, 2)] == [
        ["Ann plays 🔴8 and takes 🔷2 from your pile"],
        ["Ann plays 🔴8, takes 🔷2 from Bob"],
    ]


@each_locale
def test_every_change_to_a_hand_or_a_score_is_in_its_players_news(locale):
    top = Tabletop("ducks", 5, switches=GAME.switches)
    before, scored = top.match.state, 0
    for _ in top.turns():
        after = top.match.state
        for place, (old, new) in enumerate(zip(before.players, after.players, strict=True)):
            facts = []
            if after.round == before.round:
                facts = list(map(face, without(new.hand, old.hand)))
            elif new.score != old.score:
                gains = (new.lifebuoys - old.lifebuoys, total(new.towel) - total(old.towel))
                facts = [f"{gain:+}".replace("-", "−") for gain in gains if gain]
                scored += 1
            told = "\n".join(news(top.hand(place, locale=locale))) if facts else ""
            assert all(fact in told for fact in facts)
        before = after
    assert scored > 8


@each_locale
def test_labels_fit_a_phone(locale):
    for state in POSITIONS[-2 * len(HARD_HANDS) :]:
        for panel in walk(ctx(state, locale=locale))[0].values():
            parse_html(panel.question)
            for row in panel.rows:
                assert all(len(choice.label) <= 32 // len(row) for choice in row)


def test_a_newcomer_reads_how_points_are_won_before_their_first_turn_and_the_quack_when_due():
    top = Tabletop.at(position("r3 r8", "r2 r8", "b7 b8"), "ducks")
    assert all("score the round’s 🛟" in plain(top.hand(place)) for place in range(3))
    top.play("r8.c")
    assert "💡" not in plain(top.hand(0)) and "a quack scores" in plain(top.hand(1))


@each_locale
def test_every_feat_has_its_texts(locale):
    tr = translator_for(locale)
    assert SCREENS.awards.keys() == set(Feat)
    for feat in SCREENS.awards:
        assert "Ann" in tr(f"ducks-award-{feat}", name="Ann", count=5)
    for feat in SCREENS.figures:
        assert "5" in tr(f"ducks-figure-{feat}", count=5)
