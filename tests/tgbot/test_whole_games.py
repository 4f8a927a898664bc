"""From "bot added" to 🏆, by pressing only the buttons that players were sent."""

import random
from collections import deque

import pytest

from tests.engine.ducks import secrets as ducks_secrets
from tests.engine.prod import secrets as prod_secrets
from tests.tgbot.club import NAMES, buttons, lobby_button, trophies, ways_to_move
from tests.tgbot.decks.author import Author
from tgbot.screens.games.ducks import faces as ducks_faces
from tgbot.screens.games.prod import faces as prod_faces
from tgbot.screens.parts import html
from tgbot.tables.match import LOG_LENGTH, Match
from tgbot.words import LOCALES, words_in

SECRETS = {"prod": prod_secrets, "ducks": ducks_secrets}


class Spy:
    """Reads every call that the bot makes, and fails on a card that its chat may not see."""

    def __init__(self, club, group, users, match):
        self.club, self.users = club, users
        self.secrets = SECRETS[match.game.id]
        self.places = {group.id: None} | {user.id: at for at, user in enumerate(users)}
        cards = self.secrets.cards_in(match.state)
        self.faces = {card: self._faces(match, card) for card in cards}
        # The last events stay on screen, so a card that was open lately may still be named.
        self.lately = {chat: deque(maxlen=LOG_LENGTH) for chat in self.places}
        self.read = self.cards_seen = 0

    @staticmethod
    def _faces(match, card):
        if match.game.id == "ducks":
            return {ducks_faces.face(card)}
        return {html(prod_faces.face(words_in(x), match.edition.deck.cards[card])) for x in LOCALES}

    async def check(self):
        if not await self.club.table(self.users[0]):
            return
        match = await self.club.match(self.users[0])
        calls, self.read = self.club.calls()[self.read :], len(self.club.calls())
        for chat, place in self.places.items():
            told = {c for event in match.play.log if event.visible_to(place) for c in event.cards}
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
    real_redis, club_with, game, players, length
):
    club = await club_with(default_locale="uk")
    telegram = club.telegram
    users = [telegram.add_user(name, LOCALES[at % 3]) for at, name in enumerate(NAMES[:players])]
    group = await club.group(users)

    for user in users:
        button = lobby_button(group.last, "join") if user is not users[0] else group.button("Грати")
        await club.do(telegram.open_link(user, (await club.tap(user, button)).url))
        await club.say(user, "/lang")
        await club.tap(user, user.chat.button(words_in(user.language_code)("language-name")))
    lobby = group.last
    await club.tap(users[0], lobby_button(lobby, "game", name=game))
    await club.tap(users[0], lobby_button(lobby, "length", value=length))
    await club.tap(users[-1], lobby_button(lobby, "start"))

    spy = Spy(club, group, users, await club.match(users[0]))
    await spy.check()
    trophy = await club.play_out(group, users, spy.check)

    assert spy.cards_seen > 20, "the spy can read cards"
    assert all(user.name in trophy.text for user in users)
    _greeting, *results, last = group.bot_messages
    assert last is trophy
    assert all(f"{at}" in m.text and not m.buttons for at, m in enumerate(results, 1))
    assert len(results) >= length
    sent = [call for call in club.calls(group) if call.method == "sendMessage"]
    assert len(sent) == len(results) + 2
    for user in users:
        assert words_in(user.language_code)(f"{game}-title") in user.chat.find("🏁").text
        assert not trophies(user.chat) and not ways_to_move(user)
    assert not [call for call in club.calls() if call.error]


@pytest.mark.parametrize("game", SECRETS)
async def test_no_screen_changes_when_the_cards_hidden_from_it_do(club, game):
    group, users = await club.game(game, 3)
    for turn in range(8):
        await club.move(next(user for user in users if ways_to_move(user)))
        place, chat = [(None, group), (1, users[1].chat)][turn % 2]

        async def swap(desk, place=place):
            match = await Match.at(desk, await desk.table((await club.table(users[0])).id))
            swapped = SECRETS[game].shuffle_hidden(match.state, place, random.Random(1))
            match.play.state = match.game.dump(swapped)
            desk.repaint(match.table)

        own, everyone = len(club.calls(chat)), len(club.calls())
        await club.service.house.transact(swap)
        await club.settle()
        assert len(club.calls(chat)) == own
        assert len(club.calls()) > everyone, "the others see their new cards"


@pytest.mark.parametrize("title", ["Prod Down", "Ducks"])
async def test_a_solo_game_starts_in_two_taps_and_ends_in_that_chat(club_with, title):
    club = await club_with(redis_url=None)
    (user,) = await club.people(1)
    assert len(user.chat.last.text.splitlines()) == 3

    await club.tap(user, user.chat.button("Play against the computer"))
    await club.tap(user, user.chat.button(f"{title} · quick"))
    assert ways_to_move(user)

    trophy = await club.play_out(user.chat, [user])
    assert {call.chat_id for call in club.calls()} <= {user.id, None}
    await club.tap(user, trophy.button("Rematch"))
    assert title in user.chat.last.text and buttons(user.chat.last, "h")


async def test_a_card_from_deck_dir_is_played_and_found_in_the_rules(club_with, tmp_path):
    Author(tmp_path).add_card()
    club = await club_with(deck_dir=tmp_path)
    deck = club.service.house.shelf.current["prod"].deck
    group, (olya, _) = await club.prod("pizza", "hotfix", deck=deck)

    await club.tap(olya, olya.chat.button("Pizza"))
    assert "Everyone draws 3." in olya.chat.last.text
    await club.tap(olya, olya.chat.button("Play it"))

    assert len((await club.match(olya)).state.hands[1]) == 4
    assert "Pizza" in group.last.text
    page = await club.say(olya, "/rules PIZZA")
    assert "Everyone draws 3." in page.text and page.photo


async def test_a_running_game_keeps_its_deck_and_texts(real_redis, club_with, tmp_path):
    Author(tmp_path).add_card()
    club = await club_with(deck_dir=tmp_path)
    _, (olya, _) = await club.prod("pizza", "", deck=club.service.house.shelf.current["prod"].deck)

    restarted_without_it = await club_with()
    match = await restarted_without_it.match(olya)

    assert "pizza" not in restarted_without_it.service.house.shelf.current["prod"].deck.cards
    assert "p.pizza" in {move.code for move in match.game.legal_moves(match.state, 0)}
    assert match.edition.words("en")("card-pizza.name") == "Pizza"
