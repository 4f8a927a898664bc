"""The guided round of each game, played in the chat."""

import pytest

from engine.guide import LEARNER
from engine.pace import Pace
from tests.tgbot.harness import hand, refusal, trophies, ways_to_move
from tests.tgbot.tabletop import Tabletop, fits
from tgbot.chat.screens import welcome
from tgbot.decks.edition import Edition, built_in
from tgbot.games import GAMES
from tgbot.service.settings import Settings
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.tables import guided, presence
from tgbot.tables.actions import preferences, solo
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.person import Person
from tgbot.tables.model.venue import SoloVenue
from tgbot.tables.standings import usage
from tgbot.tables.standings.stats import Stats

TITLES = {"prod": "Prod Down", "ducks": "Ducks"}
each_game = pytest.mark.parametrize("game", TITLES)


async def learner(harness, game):
    (olya,) = await harness.people(1)
    await harness.tap(olya, olya.chat.button(f"Learn to play: {TITLES[game]}"))
    return olya


async def is_offered(harness, user, game):
    return await solo.offers_guide(harness.uow(), user.id, GAMES[game].game)


async def counted(harness, user):
    (today,) = await usage.last_days(harness.store, harness.clock.now, 1)
    return any(today[1:]) or await harness.uow().tx.get(Stats, user.id)


def guided_top(game):
    rules, deck = GAMES[game].game, built_in(GAMES[game]).deck
    guide = rules.guide
    top = Tabletop(
        game, guide.players, state=rules.new(guide.players, deck, guided.OPTIONS, guide.seed)
    )
    top.table.venue, top.table.is_guided, top.table.play.seed = SoloVenue(), True, guide.seed
    top.table.play.deadline, top.table.seats[LEARNER].auto_answer = None, False
    return top


@each_game
def test_the_script_is_legal_and_its_learner_wins_in_under_three_minutes(game):
    top, seconds, pace = guided_top(game), 0, Pace()
    for cue in top.game.guide.script:
        assert top.match.waiting == (cue.seat,) and bool(cue.lesson) == (cue.seat == LEARNER)
        if cue.seat == LEARNER:
            seconds += pace.window if top.match.decision.window else pace.decision
        else:
            seconds += Settings.model_fields["computer_delay"].default
        top.play(cue.code)
    assert top.game.outcome(top.match.state).winners == (LEARNER,)
    assert seconds < 180


@each_game
@pytest.mark.parametrize("locale", LOCALES)
def test_every_screen_has_its_lesson_fits_a_phone_and_leads_to_one_move(game, locale):
    top = guided_top(game)
    for cue in top.game.guide.script:
        ctx, wanted = top.context(LEARNER, locale), [cue.code] * (cue.seat == LEARNER)
        assert [move.code for move in ctx.move_tree.moves] == wanted
        screens = top.walk(LEARNER, locale)
        keys = [key.data for each in screens.values() for row in each.keyboard for key in row]
        assert [data.rpartition(":")[2] for data in keys if data.startswith("m:")] == wanted
        for step in ctx.move_tree.path_to("") + ctx.move_tree.answers:
            if screen := screens.get(getattr(step, "name", None)):
                assert "💡" in ctx.lesson() and ctx.lesson() in screen.text and fits(screen)
        top.play(cue.code)


@pytest.mark.parametrize("locale", LOCALES)
def test_the_offers_fit_a_phone(locale):
    tr, guides = translator_for(locale), list(GAMES.values())
    assert fits(welcome.start(tr, "bot", guides, newcomer=True))
    assert fits(welcome.solo_games(GAMES, Person(id=1, solo_rivals=7), guides, tr))


def test_a_deck_that_deals_other_cards_has_no_guide():
    edition = built_in(GAMES["ducks"])
    other = edition.game.deck_model(
        lifebuoys=edition.deck.lifebuoys, cards=edition.deck.cards | {"r9": 1}
    )
    assert guided.has_guide(edition) and not guided.has_guide(Edition(edition.game, other))


@each_game
async def test_it_is_won_counts_nowhere_and_leads_to_a_quick_game_on_easy(harness, game):
    olya = await learner(harness, game)
    trophy = await harness.play_out(olya.chat, [olya])
    assert olya.name in trophy.text.splitlines()[0] and "Now you know" in trophy.text
    assert not await counted(harness, olya) and not await is_offered(harness, olya, game)

    await harness.tap(olya, trophy.button("Rematch"))
    table = await harness.table(olya)
    assert not table.is_guided and table.options.length == GAMES[game].game.lengths[0]
    assert [seat.easy for seat in table.computer_seats] == [True, True]
    assert "💡" not in hand(olya).text


async def test_any_other_move_is_refused_and_the_hint_is_the_scripts(harness):
    olya = await learner(harness, "prod")
    assert (await harness.play(olya, "skip")).text == refusal("off-script")
    assert not await harness.moves(olya)
    (only,) = ways_to_move(olya)
    assert only.label in (await harness.tap(olya, olya.chat.button("Hint"))).text


@each_game
async def test_leaving_skips_it_and_it_can_be_started_again(harness, game):
    olya = await learner(harness, game)
    question = await harness.say(olya, "/leave")
    assert "doesn’t count" in question.text
    await harness.tap(olya, question.button("Leave the game"))
    assert not await harness.table(olya) and not await counted(harness, olya)
    menu = await harness.say(olya, "/play")
    assert not menu.button(f"Learn to play: {TITLES[game]}") and menu.button("Learn to play")

    await harness.tap(olya, olya.chat.button(f"Learn to play: {TITLES[game]}"))
    assert (await harness.table(olya)).is_guided


async def test_one_who_skips_it_gets_the_usual_lessons(harness):
    olya = await learner(harness, "ducks")
    await harness.tap(olya, (await harness.say(olya, "/leave")).button("Leave the game"))
    assert "💡" in (await harness.say(olya, "/play ducks")).text


@each_game
async def test_it_keeps_to_its_script_through_trouble(harness, game):
    olya = await learner(harness, game)
    await harness.move(olya)
    await harness.say(olya, "/last")
    await harness.service.core.transact(
        lambda uow: preferences.set_auto_answer(uow, Actor(olya.id, olya.name), on=True)
    )
    await harness.service.core.transact(
        lambda uow: presence.person_lost(uow, olya.id, harness.clock.now)
    )
    await harness.be_down(3600)
    await harness.say(olya, "/start")
    await harness.tap(olya, olya.chat.button("back"))
    table = await harness.table(olya)

    await harness.play_out(olya.chat, [olya])
    made = [tuple(move) for move in await harness.uow().tx.moves(table.id) if move[1] != "last"]
    assert made == [cue[:2] for cue in GAMES[game].game.guide.script]


async def test_a_round_whose_script_is_gone_is_played_freely(harness, monkeypatch):
    olya = await learner(harness, "ducks")
    game = GAMES["ducks"].game
    monkeypatch.setattr(game, "guide", game.guide._replace(seed="0" * 32))
    await harness.play(olya, "quack")
    assert trophies(olya.chat)
