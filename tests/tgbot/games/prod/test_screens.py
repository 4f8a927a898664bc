"""The table and the hand of Prod Down, over random games and in chosen positions."""

import random
import re
from functools import cache
from html import escape, unescape

import pytest

from engine.prod import GAME
from tests.engine.prod.playouts import playout, wild_deck
from tests.engine.prod.position import DECK, FULL, Position, with_card
from tests.engine.prod.secrets import hidden_from, shuffle_hidden
from tests.tgbot.tabletop import Tabletop, plain
from tgbot.games.prod import SPEC
from tgbot.games.prod.words import faces
from tgbot.narration.game_words import RenderContext
from tgbot.support.i18n import LOCALES, Translator, translator_for

SCREENS = SPEC.screens
LABELS = ["Ann", "Bob", "Cy<i>", "Dee", "Eve", "Flo", "Gus", "Hal"]
MOST_TAPS = {"attack": 3, "play": 3}  # any other move takes one
PAIR = "backend_bug backend_bug"


translator = cache(Translator)


def context_of(state, seat, locale="en", texts=""):
    labels = LABELS[: len(state.hands)]
    names = list(map(escape, labels))
    return RenderContext(GAME.view(state, seat), seat, translator(locale, texts), names, labels)


def panel(game, seat, menu=""):
    return SCREENS.hand(context_of(game.state, seat), menu)


def text_of(shown):
    return f"{shown.cards}\n{shown.question}"


def look(game, seat, name):
    return "\n".join(SCREENS.look(context_of(game.state, seat), name))


def buttons(shown, *kinds):
    return [choice for row in shown.rows for choice in row if choice.kind in kinds]


def labels(shown, *kinds):
    return [choice.label for choice in buttons(shown, *kinds)]


def walk(ctx):
    """Every menu that buttons lead to: its panel, and the menus passed on the way."""
    found, queue = {}, [("", [])]
    for menu, path in queue:
        if menu not in found:
            shown = SCREENS.hand(ctx, menu)
            found[menu] = shown, path
            queue += [(choice.value, [*path, menu]) for choice in buttons(shown, "step")]
    return found


def check_menus(ctx, pages=1):
    taps = {}
    for menu, (shown, path) in walk(ctx).items():
        everything = buttons(shown, "move", "step")
        assert all(re.fullmatch("[a-z0-9_.-]{0,36}", choice.value) for choice in everything)
        assert len({choice.label for choice in everything}) == len(everything) <= 60
        assert len(as_read(text_of(shown))) < 1500
        assert shown.parent == (path[-1] if menu else None)
        if menu and len(everything) < 2:
            assert [choice.value[:2] for choice in buttons(shown, "move")] == ["p."]
        for choice in buttons(shown, "move"):
            assert choice.value not in taps
            taps[choice.value] = len(path) + 1
    assert taps.keys() == {move.code for move in ctx.view.moves}
    for move in ctx.view.moves:
        assert (move.verb == "play") < taps[move.code] < MOST_TAPS.get(move.verb, 1) + pages


def as_read(html):
    """The text that a player sees. No tag may be left once ours are gone."""
    text = re.sub(r"<(b|i)>([^<>]*)</\1>", r"\2", html)
    assert not re.search("[<>]", text)
    return unescape(text)


def everything_shown(ctx, events=()):
    view = ctx.view
    told = SCREENS.tell(ctx, [event for event in events if event.visible_to(view.seat)])
    texts = [SCREENS.heading(ctx), SCREENS.status_line(ctx), *(line.text for line in told)]
    texts += [SCREENS.player(ctx, seat) for seat in range(len(ctx.names))]
    texts += [SCREENS.verdict(ctx)] if view.last_round else []
    if view.seat is not None:
        texts += [block for name in SCREENS.looks(view) for block in SCREENS.look(ctx, name)]
        for shown, _ in walk(ctx).values():
            texts += [text_of(shown), *map(escape, labels(shown, "move", "step"))]
    return as_read("\n".join(texts))


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("players", [2, 3, 8])
def test_buttons_reach_every_legal_move_and_no_other_in_few_taps(locale, players):
    for state, events in playout(players, seed=players + 10 * LOCALES.index(locale)):
        for seat in GAME.waiting_for(state)[:1] or [0]:
            check_menus(context_of(state, seat, locale))
        assert "🏆" not in everything_shown(context_of(state, None, locale), events)


@pytest.mark.parametrize("locale", LOCALES)
def test_a_custom_deck_with_long_texts_full_of_markup_fits_and_stays_text(locale):
    deck = wild_deck(LOCALES.index(locale))
    texts = "".join(
        f"card-{card} =\n .name = {number}{'<&' * 20}\n .effect = {'<u>' * 70}\n .quip = <a>\n"
        for number, card in enumerate(deck.cards)
    )
    for state, events in playout(8, 1, deck):
        ctx = context_of(state, state.turn, locale, texts)
        check_menus(ctx)
        everything_shown(ctx, events)
    hoard = Position(" ".join(deck.cards[card].kind for card in deck.pack[:-9]), "", deck=deck)
    check_menus(context_of(hoard.state, 0, locale, texts), pages=3)


def test_no_screen_names_or_depends_on_a_hidden_card():
    texts = "".join(
        f"card-{card} =\n .name = #{card}#\n .effect = e\n .quip = q\n" for card in DECK.cards
    )
    rng = random.Random(1)
    for state, _ in playout(4, 5):
        seat = rng.choice([None, *range(4), state.turn])
        shown = everything_shown(context_of(state, seat, texts=texts))
        counted = {"senior_dev"}  # the discard pile's summary always has a line for it
        assert not set(re.findall(r"#(\w+)#", shown)) & hidden_from(state, seat) - counted
        swapped = shuffle_hidden(state, seat, rng)
        assert everything_shown(context_of(swapped, seat, texts=texts)) == shown


@pytest.mark.parametrize(
    "junk",
    ["x", ".", "p.", "p.hotfix", "attack", "attack.backend.9", "attack.backend.1.x2", "skip"],
)
def test_a_made_up_menu_is_the_top_one(junk):
    game = Position(f"{PAIR} hotfix", "", "")
    assert panel(game, 0, junk) == panel(game, 0)


@pytest.mark.parametrize("page", ["9", "-1", "²", "1" * 30, "."])
def test_a_made_up_page_is_the_first(page):
    top = Tabletop.at(
        Position("", "", discard=f"{FULL} {PAIR} {PAIR} {PAIR} " + "hotfix " * 5).state
    )
    assert top.hand(0, f"pile.{page}") == top.hand(0, "pile") != top.hand(0, "pile.1")


def test_a_step_with_one_answer_is_skipped():
    frozen = Position("infra_bug", "", "", frozen=frozenset({2}))
    assert labels(panel(frozen, 0), "move")[0] == "⚔️ Infra → Bob"
    counts = panel(Position(PAIR, ""), 0, "attack.backend")
    assert labels(counts, "move") == ["⚔️ 1 Bug", "⚔️ 2 Bugs"]


def test_passing_and_accepting_take_a_tap_even_with_no_other_move():
    game = Position("infra_bug", "", "").play("attack.infra.1.x1")
    assert labels(panel(game, 2), "move") == ["Pass"]
    assert labels(panel(game.play("pass"), 1), "move") == ["🐞 Accept"]


def test_on_a_turn_each_card_stands_once_and_its_effect_is_a_tap_away():
    game = Position(f"{PAIR} infra_tool senior_dev coffee", "")
    assert panel(game, 0).cards == "🔵 Tools: Infra\n🔵 Senior Dev"
    assert labels(panel(game, 0), "step") == ["⚔️ Backend ×2", "🟢 Coffee"]
    for card in game.state.hands[0]:
        assert faces.effect(translator_for("en"), DECK.cards[card]) in plain(
            Tabletop.at(game.state).hand(0, "cards")
        )


@pytest.mark.parametrize(
    ("game", "why"),
    [
        (Position(PAIR, "", frozen=frozenset({1})), "Bug ×2: every rival is immune"),
        (Position("hotfix git_blame", ""), "git blame, Hotfix: you have no table Bug"),
        (Position("headhunter", ""), "Headhunter: no rival has a card"),
        (Position("meeting", "", in_meeting=frozenset({1})), "every rival already loses a turn"),
        (Position("stack_overflow", ""), "Stack Overflow: no Bug or Tool is discarded"),
        (
            Position("custom", "", deck=with_card(effect="clear_bugs", target="chosen")),
            "Mine: no rival has a table Bug",
        ),
    ],
)
def test_a_prompt_says_why_a_card_cannot_be_played(game, why):
    ctx = context_of(game.state, 0, texts="card-custom =\n .name = Mine\n")
    assert SCREENS.hand(ctx, "").cards.endswith(why)


def test_it_says_that_senior_dev_comes_too_late():
    game = Position(PAIR, "senior_dev").play("attack.backend.1.x2")
    assert "Too late for Senior Dev" not in panel(game, 1).question
    assert "Too late for Senior Dev" in panel(game.play("accept"), 1).question


@pytest.mark.parametrize(("goal", "stars", "next_round"), [(1, 0, 0), (3, 2, 0), (3, 1, 1)])
def test_a_new_round_is_promised_only_when_one_must_come(goal, stars, next_round):
    game = Position("", "", "", out=[2], goal=goal, reputation=(stars, 0, 0))
    assert ("next round" in panel(game, 2).question) == next_round


@pytest.mark.parametrize("bugs", [1, 2])
def test_a_card_shows_its_effect_first_and_warns_if_it_puts_its_player_out(bugs):
    shown = panel(Position("friday_deploy", "", bugs=[bugs]), 0, "p.friday_deploy")
    assert translator_for("en")("card-friday_deploy.effect", count=1) in shown.question
    assert ("puts you out" in shown.question) == (bugs == 2)


def test_an_audit_marks_the_fatal_categories():
    shown = panel(Position("audit infra_tool", "", bugs=[2]), 0, "p.audit")
    assert labels(shown, "move") == ["💀 Backend", "💀 Frontend", "Infra", "💀 Security"]
    assert "marked 💀" in shown.question


def test_r8_the_skip_that_changes_all_hands_says_so_first():
    game = Position(FULL, "reorg reorg audit audit hype rm_rf")
    assert "⚠️" not in panel(game, 0).question
    shown = panel(game.play("skip"), 1)
    assert "all discard their hands" in shown.question
    assert labels(shown, "move") == ["🔄 Skip: new hands for all"]


def test_there_is_no_back_from_a_hand_that_has_been_seen():
    shown = panel(Position("code_review", "hotfix hotfix").play("p.code_review.1"), 0)
    assert (labels(shown, "move"), shown.parent) == (["🟢 Hotfix ×2"], None)


def test_a_player_who_is_out_may_count_the_tools_gone():
    game = Position("", "", "", out=[2], discard="infra_tool infra_tool senior_dev")
    assert SCREENS.looks(game.view(2)) == ["pile"]
    assert "Infra 2/5 · Security 0/5\nSenior Dev 1/2" in look(game, 2, "pile")


def test_the_tables_look_names_every_table_bug_and_every_discard():
    game = Position("", "", bugs=(2, 1), discard=f"{FULL} {PAIR} {PAIR} {PAIR} hotfix")
    text = "".join(plain(s) for s in Tabletop.at(game.state).walk(1).values())
    for card in (*game.state.discard, *game.state.bugs[0], *game.state.bugs[1]):
        assert translator_for("en")(f"card-{card}.name") in text


def test_the_board_has_a_line_for_each_player_and_says_who_must_answer_what():
    marks = {"reputation": (0, 1, 2), "out": [2], "in_meeting": frozenset({1})}
    game = Position("infra_bug hype", "reorg", "", bugs=[0, 2], **marks).play("attack.infra.1.x1")
    ctx = context_of(game.state, None)
    assert [as_read(SCREENS.player(ctx, seat)) for seat in range(3)] == [
        "🃏1 🐞0/3 ⭐0 Ann",
        "🃏1 🐞2/3 ⭐1 Bob 💤 no turn",
        "💀 out ⭐2 Cy<i>",
    ]
    assert as_read(SCREENS.status_line(ctx)) == "▶️ Bob defends: Infra"


@pytest.mark.parametrize(("bugs", "verdict"), [(0, "Ann wins round 1"), (2, "Round 1 is a draw")])
def test_the_next_round_knows_how_the_last_one_ended(bugs, verdict):
    game = Position("friday_deploy", "", bugs=[bugs, 2]).play("p.friday_deploy")
    assert verdict in SCREENS.verdict(context_of(game.state, None))


def test_a_replay_shows_all_hands():
    state = Position("hotfix", "reorg reorg").state
    shown = SCREENS.open_hands([context_of(state, 0), context_of(state, 1)])
    assert shown == "Ann\n🟢 Hotfix\n\nBob\n🟡 Reorg ×2"


@pytest.mark.parametrize("locale", LOCALES)
def test_every_feat_has_its_words(locale):
    tr = translator_for(locale)
    assert all("7" in tr(f"prod-figure-{feat}", count=7) for feat in SCREENS.figures)
    assert all("Ann" in tr(f"prod-award-{feat}", name="Ann", count=7) for feat in SCREENS.awards)


def test_the_cards_to_pick_from_can_be_read():
    state = Position("code_review", "coffee").play("p.code_review.1").state
    ctx = context_of(state, 0, "en")
    assert "cards" in SCREENS.looks(ctx.view) and "Draw 2 cards" in SCREENS.look(ctx, "cards")[0]
