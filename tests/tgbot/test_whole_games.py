"""From "bot added" to 🏆, by pressing only the buttons that players were sent."""

import random
from collections import deque

import pytest

from tests.engine.ducks import secrets as ducks_secrets
from tests.engine.prod import secrets as prod_secrets
from tests.tgbot.decks.author import Author
from tests.tgbot.harness import NAMES, buttons, lobby_button, trophies, ways_to_move
from tgbot.games.ducks.words import faces as ducks_faces
from tgbot.games.prod.words import faces as prod_faces
from tgbot.narration.naming import html
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.tables.play.match import Match

SECRETS = {"prod": prod_secrets, "ducks": ducks_secrets}


class Spy:
    """Reads every call that the bot makes, and fails on a card that its chat may not see."""

    def __init__(self, harness, group, users, match):
        self.harness, self.users = harness, users
        self.secrets = SECRETS[match.game.id]
        self.places = {group.id: None} | {user.id: at for at, user in enumerate(users)}
        cards = self.secrets.cards_in(match.state)
        self.faces = {card: self._faces(match, card) for card in cards}
        # The last round's events stay on screen, and a call may show the state before a move.
        self.lately = {chat: deque(maxlen=8) for chat in self.places}
        self.read = self.cards_seen = 0

    @staticmethod
    def _faces(match, card):
        if match.game.id == "ducks":
            return {ducks_faces.face(card)}
        return {
            html(prod_faces.face(translator_for(x), match.edition.deck.cards[card]))
            for x in LOCALES
        }

    async def check(self):
        if not await self.harness.table(self.users[0]):
            return
        match = await self.harness.match(self.users[0])
        calls, self.read = self.harness.calls()[self.read :], len(self.harness.calls())
        for chat, place in self.places.items():
            told = {
                c
                for entry in match.play.log.newest_first(place)
                for e in entry.events
                for c in e.cards
            }
            self.lately[chat].append(self.secrets.hidden_from(match.state, place) - told)
            hidden = set.intersection(*self.lately[chat])
            for call in (call for call in calls if call.chat_id == chat):
                shown = "\n".join([call.text, *call.buttons])
                named = {c for c, faces in self.faces.items() if any(f in shown for f in faces)}
                assert not named & hidden, shown
                self.cards_seen += len(named)


@pytest.mark.parametrize(
    ("game", "players", "length"),
    [("prod", 2, 3), ("prod", 8, 1), ("ducks", 2, 5), ("ducks", 5, 5)],
)
async def test_newcomers_play_a_whole_game_on_real_redis(
    real_redis, harness_with, game, players, length
):
    harness = await harness_with(default_locale="uk")
    telegram = harness.telegram
    users = [telegram.add_user(name, LOCALES[at % 3]) for at, name in enumerate(NAMES[:players])]
    group = await harness.group(users)

    for user in users:
        button = lobby_button(group.last, "join") if user is not users[0] else group.button("Грати")
        await harness.do(telegram.open_link(user, (await harness.tap(user, button)).url))
        await harness.say(user, "/lang")
        await harness.tap(
            user, user.chat.button(translator_for(user.language_code)("language-name"))
        )
    lobby = group.last
    await harness.tap(users[0], lobby_button(lobby, "game", name=game))
    await harness.tap(users[0], lobby_button(lobby, "length", value=length))
    await harness.tap(users[-1], lobby_button(lobby, "start"))

    spy = Spy(harness, group, users, await harness.match(users[0]))
    await spy.check()
    trophy = await harness.play_out(group, users, spy.check)

    assert spy.cards_seen > 20, "the spy can read cards"
    assert all(user.name in trophy.text for user in users)
    _greeting, *results, last = group.bot_messages
    assert last is trophy
    assert all(f"{at}" in m.text and not m.buttons for at, m in enumerate(results, 1))
    assert len(results) >= length
    sent = [call for call in harness.calls(group) if call.method == "sendMessage"]
    assert len(sent) == len(results) + 2
    for user in users:
        assert translator_for(user.language_code)(f"{game}-title") in user.chat.find("🏁").text
        assert not trophies(user.chat) and not ways_to_move(user)
    assert not [call for call in harness.calls() if call.error]


@pytest.mark.parametrize("game", SECRETS)
async def test_no_screen_changes_when_the_cards_hidden_from_it_do(harness, game):
    group, users = await harness.game(game, 3)
    for turn in range(8):
        await harness.move(next(user for user in users if ways_to_move(user)))
        place, chat = [(None, group), (1, users[1].chat)][turn % 2]

        async def swap(uow, place=place):
            match = await Match.at(uow, await uow.table((await harness.table(users[0])).id))
            swapped = SECRETS[game].shuffle_hidden(match.state, place, random.Random(1))
            match.play.state = match.game.dump(swapped)
            uow.announce(*match.table.viewers)

        own, everyone = len(harness.calls(chat)), len(harness.calls())
        await harness.service.core.transact(swap)
        await harness.settle()
        assert len(harness.calls(chat)) == own
        assert len(harness.calls()) > everyone, "the others see their new cards"


@pytest.mark.parametrize("title", ["Prod Down", "Ducks"])
async def test_a_solo_game_starts_in_two_taps_and_ends_in_that_chat(harness_with, title):
    harness = await harness_with(redis_url=None)
    (user,) = await harness.people(1)
    assert len(user.chat.last.text.splitlines()) == 3

    await harness.tap(user, user.chat.button("Play against the computer"))
    await harness.tap(user, user.chat.button(f"{title} · quick"))
    assert ways_to_move(user)

    trophy = await harness.play_out(user.chat, [user])
    assert {call.chat_id for call in harness.calls()} <= {user.id, None}
    await harness.tap(user, trophy.button("Rematch"))
    assert title in user.chat.last.text and buttons(user.chat.last, "h")


async def test_a_card_from_deck_dir_is_played_and_found_in_the_rules(harness_with, tmp_path):
    Author(tmp_path).add_card()
    harness = await harness_with(deck_dir=tmp_path)
    deck = harness.service.core.decks.current["prod"].deck
    group, (olya, _) = await harness.prod("pizza", "hotfix", deck=deck)

    await harness.tap(olya, olya.chat.button("Pizza"))
    assert "Everyone draws 3." in olya.chat.last.text
    await harness.tap(olya, olya.chat.button("Play it"))

    assert len((await harness.match(olya)).state.hands[1]) == 4
    assert "Pizza" in group.last.text
    page = await harness.say(olya, "/rules PIZZA")
    assert "Everyone draws 3." in page.text and page.photo


async def test_a_running_game_keeps_its_deck_and_texts(real_redis, harness_with, tmp_path):
    Author(tmp_path).add_card()
    harness = await harness_with(deck_dir=tmp_path)
    _, (olya, _) = await harness.prod(
        "pizza", "", deck=harness.service.core.decks.current["prod"].deck
    )

    restarted_without_it = await harness_with()
    match = await restarted_without_it.match(olya)

    assert "pizza" not in restarted_without_it.service.core.decks.current["prod"].deck.cards
    assert "p.pizza" in {move.code for move in match.game.legal_moves(match.state, 0)}
    assert match.edition.translator("en")("card-pizza.name") == "Pizza"
