"""A player's own screen tells the cause of every change to their hand, Bugs and score."""

from collections import Counter
from itertools import islice
from typing import get_args

import pytest

from engine.prod.cards import MAX_KINDS, Deck
from engine.prod.effects import Effect
from tests.engine.prod.playouts import EVERY_ENTRY
from tests.engine.prod.position import DECK, Position, with_card
from tests.tgbot.tabletop import Tabletop, news
from tgbot.games.prod.words import faces
from tgbot.games.prod.words.events import deciding_card
from tgbot.narration.story import story
from tgbot.support.i18n import LOCALES

# Between them, these decks hold every effect with every target that it allows.
DECKS = [
    Deck.model_validate(
        DECK.model_dump()
        | {
            "features": {},
            "chaos": {
                f"c{number}": {"copies": 2, **entry}
                for number, entry in enumerate(EVERY_ENTRY[start : start + MAX_KINDS])
            },
        }
    )
    for start in range(0, len(EVERY_ENTRY), MAX_KINDS)
]
TEXTS = dict.fromkeys(
    LOCALES,
    "".join(f"card-c{n} =\n .name = #{n}#\n .effect = e\n .quip = q\n" for n in range(MAX_KINDS)),
)
WHOLE_HAND = {"redraw", "pass_hands", "swap_hands"}


def owed(top, before, mover, move, place, locale):
    """What the place's news must hold after this move, worked out from the two states alone."""
    after, tr, deck = top.match.state, top.edition.translator(locale), top.edition.deck
    actor = [] if mover == place else [top.table.seats[mover].name]
    played = deck.cards[move.what] if move.verb == "play" else None
    cause = [*actor, faces.name(tr, played.id)] if played else []
    if after.round != before.round or after.winner is not None or place not in after.playing:
        if after.reputation[place] > before.reputation[place]:
            return ["+1", *cause]
        if place not in before.playing:
            return []
        if played or move.verb != "accept":
            return cause
        culprit = [top.table.seats[before.attack.sender].name] * (before.attack.sender != place)
        return [*culprit, faces.name(tr, before.attack.stack[0])]

    def changed(piles):
        old, new = (Counter(deck.cards[c].kind for c in piles(s)[place]) for s in (before, after))
        return (old - new) + (new - old)

    in_hand, on_table = changed(lambda s: s.hands), changed(lambda s: s.bugs)
    in_hand -= Counter(move.kinds if mover == place else ())
    if move.verb == "take" and mover == place:
        del in_hand[move.what]  # their own tap, as below
    standstill = move.verb == "skip" and top.game.view(before, mover).skip_redeals
    if standstill or (played and played.effect in WHOLE_HAND):
        # The new hand stands right below, so the news need only say that it is new.
        return [*cause, *["🔄"] * standstill] if in_hand else []
    if move.verb == "accept" and mover == place:
        on_table.clear()  # their own tap, whose line gives way on a full screen
    named = [faces.listed(tr, deck, [faces.of_kind(deck, kind).id]) for kind in in_hand + on_table]
    return [*named, *cause, *actor * (move.verb == "drop")] if named else []


@pytest.mark.parametrize(("players", "locale"), [(3, "en"), (5, "uk"), (8, "ru")])
def test_every_change_is_explained_until_the_player_moves_again(players, locale):
    effects = set()
    for seed, deck in enumerate([DECK, *DECKS, *DECKS]):
        top = Tabletop("prod", players, seed, deck=deck, texts=TEXTS)
        debts = [[] for _ in range(players)]
        for _ in range(120):
            if not top.match.waiting:
                break
            before, mover = top.match.state, top.random.choice(top.match.waiting)
            moves = top.match.view(mover).moves
            untried = [
                m for m in moves if m.verb == "play" and deck.cards[m.what].effect not in effects
            ]
            move = top.random.choice(untried or moves)
            top.move(mover, move)
            for place in range(players):
                new = owed(top, before, mover, move, place, locale)
                is_over = (
                    top.match.state.round != before.round or top.match.state.winner is not None
                )
                debts[place] = [*([] if place == mover or is_over else debts[place][-12:]), *new]
                if new or place in top.match.waiting:
                    told = "\n".join(news(top.hand(place, locale=locale)))
                    assert [fact for fact in debts[place] if fact not in told] == [], told
            if move.verb == "play":
                effects.add(deck.cards[move.what].effect)
    assert effects == set(get_args(Effect))


@pytest.mark.parametrize("locale", LOCALES)
def test_every_card_has_an_outcome_in_words_for_every_reader(locale):
    for seed, deck in enumerate(DECKS):
        top = Tabletop("prod", 4, seed, deck=deck, texts=TEXTS)
        for _ in islice(top.turns("random"), 150):
            for place in (None, 0):
                ctx = top.context(place, locale)
                for entry in ctx.play.news[-1:]:
                    assert len(story(ctx, entry)) > (entry.events[0].kind == "chaos")


def told(position, *codes, to=None):
    top = Tabletop.at(position.state).play(*codes)
    ctx = top.context(to)
    return [
        line.text.replace("<b>", "").replace("</b>", "") for line in story(ctx, ctx.play.news[-1])
    ]


def test_an_audit_says_who_discards_a_tool_who_gets_a_bug_and_who_goes_out():
    position = Position("audit infra_tool", "", "infra_tool", "", bugs=(0, 2, 0, 2))
    assert told(position, "p.audit.infra") == [
        "🟡 Ann plays “Audit”: Infra",
        "↳ Ann, Cy discard: Infra Tool",
        "↳ Bob, Dee get a Bug each",
        "💀 Bob, Dee are out",
    ]


@pytest.mark.parametrize(
    ("position", "codes", "reader", "line"),
    [
        (
            Position("hype", "", "", reputation=(0, 1, 1)),
            "p.hype",
            None,
            "↳ Bob, Cy get a Bug each",
        ),
        (Position("budget_cuts", "coffee coffee"), "p.budget_cuts", 1, "↳ You discard: Coffee ×2"),
        (Position("headhunter", "hype"), "p.headhunter.1", 1, "↳ Ann takes from you: Hype"),
        (Position("headhunter", "hype"), "p.headhunter.1", 0, "↳ You take from Bob: Hype"),
        (Position("merge_conflict", "", ""), "p.merge_conflict", 1, "↳ Ann passes you their hand"),
        (Position("merge_conflict", "", ""), "p.merge_conflict", 1, "↳ Your hand goes to Cy"),
        (Position("reorg", ""), "p.reorg", None, "↳ Nothing changes"),
        (
            Position("infra_bug", "", top="hype"),
            "attack.infra.1.x1 accept",
            1,
            "↳ As compensation you draw: Hype",
        ),
    ],
)
def test_an_outcome_is_a_sentence_with_names_and_cards(position, codes, reader, line):
    assert line in told(position, *codes.split(), to=reader)


def test_a_card_that_goes_on_after_a_pick_is_named_again_and_can_decide_the_round():
    bug = {"target": "chosen", "effect": "get_bugs", "count": 1}
    deck = with_card(steps=[{"effect": "steal", "count": 1, "picked": True}, bug, bug])
    position = Position("custom", "hype", "", top="infra_bug infra_bug", bugs=(0, 1), deck=deck)
    top = Tabletop.at(position.state, texts={"uk": "card-custom =\n .name = Моя"})
    ctx = top.play("p.custom.1", "take.hype").context(2)
    assert [line.text for line in story(ctx, ctx.play.news[-1])] == [
        "↳ Ann takes a card from Bob",
        "↳ “Моя” goes on",
        "↳ Bob gets: Infra Bug (2/3)",
        "↳ Bob gets: Infra Bug (3/3)",
        "💀 Bob is out",
    ]
    assert deciding_card(ctx.play.news[-1].events) == "custom"
