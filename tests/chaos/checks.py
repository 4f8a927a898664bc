"""What must hold once a game is over. Each check yields a line for each violation."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from engine.record import LAST, Record, RecordError, replay
from tests.chaos.party import LATECOMER, Party
from tests.tgbot.harness import buttons, trophies
from tgbot.chat.screens import results
from tgbot.chat.screens.context import TableContext
from tgbot.decks.edition import Edition
from tgbot.games import GAMES
from tgbot.games.ducks.words.faces import SHAPES
from tgbot.support.i18n import LOCALES, translator_for
from tgbot.tables.standings.ladder import Ladder, LadderRow
from tgbot.tables.standings.records import record_of
from tgbot.tables.standings.stats import Stats
from tgbot.tables.view import view_of

REPEATED = {translator_for(locale)("refusal-repeated") for locale in LOCALES}
# A card on a screen, a card of Prod Down in a state or a button, and a stored state's fields.
_HAND = re.compile("|".join([*SHAPES.values(), "🐞", r"_bug\b", r"_tool\b", r'hands\\*"']))


@dataclass
class Evidence:
    party: Party
    edition: Edition
    record: Record
    stats: dict[int, Stats]  # by user
    ladder: dict[str, LadderRow]  # by name
    open_tables: set[str]  # at which any of its people still sits
    earlier: "Evidence | None"  # of the game that this was the rematch of

    @classmethod
    async def of(cls, party, earlier=None):
        uow = party.cluster.uow()
        rows = await Ladder(uow, party.main_chat.id).top(party.dealt.game, all_time=True)
        return cls(
            party,
            await uow.core.decks.of(party.dealt),
            await record_of(uow, party.dealt.id),
            {user.id: await uow.tx.get_or(user.id, Stats()) for user in party.people},
            {row.name: row for row in rows},
            {table.id for u in party.people for table in await uow.tables(await uow.person(u.id))},
            earlier,
        )

    def steps(self):
        return list(replay(self.edition.game, self.record))

    @property
    def series(self):
        return [*filter(None, [self.earlier]), self]

    def new_rounds(self, after):
        """The numbers of the moves, later than `after`, that led to a new round."""
        game = self.edition.game
        running = [step for step in self.steps()[after:] if not game.outcome(step.state)]
        return [
            step.number
            for before, step in pairwise(running)
            if game.decision(step.state).round > game.decision(before.state).round
        ]

    def seat_due_by(self):
        """The move by which a latecomer must have had their seat, if there is one."""
        arrival = self.party.arrival
        return min(self.new_rounds(arrival.after), default=None) if arrival else None


def violations(evidence):
    try:
        evidence.steps()
    except RecordError as error:
        return [f"the record does not replay: {error}"]
    checks = [_seats, _latecomer, _rematch, _moves, last_screens]
    if not evidence.party.rematch:  # or else these are judged with it
        checks += [_counts, _trophies, _tables_left]
    return [line for check in checks for line in check(evidence)]


def applied(tap):
    return any(not answer or answer in REPEATED for answer in tap.answers)


def _seats(evidence):
    plan, players = evidence.party.plan, evidence.record.players
    if not plan.solo and players != plan.people + plan.computers:
        yield f"{players} seats were dealt, not the {plan.people + plan.computers} asked for"


def _latecomer(evidence):
    party = evidence.party
    if not party.arrival:
        return
    if party.latecomer not in party.players:
        if evidence.seat_due_by():
            yield f"the latecomer got no seat, though move {evidence.seat_due_by()} began a round"
    elif not evidence.new_rounds(party.arrival.before):
        yield "the latecomer got a seat, though no round began after they asked"


def _rematch(evidence):
    def terms(game):
        return game.record.game, game.record.players, game.party.dealt.options

    if earlier := evidence.earlier:
        if terms(evidence) != terms(earlier):
            yield f"the rematch was of {terms(evidence)}, not {terms(earlier)}"
        if evidence.record.seed == earlier.record.seed:
            yield "the rematch was dealt the same cards"


def _tables_left(evidence):
    if evidence.open_tables:
        yield f"its people still sit at {evidence.open_tables}"


def _trophies(evidence):
    """One for each game. A copy does not count, since a message can come twice."""
    games = [each.party for each in evidence.series]
    for chat in evidence.party.chats:
        # With a group to show it, a player gets one only while the group is out of reach.
        least = chat is evidence.party.main_chat or not evidence.party.group
        for party in games:
            if not least <= (found := len({m.html for m in party.trophies(chat)})) <= 1:
                yield f"chat {chat.id} has {found} different 🏆 for one game"
        if len(trophies(chat)) > sum(len(party.trophies(chat)) for party in games):
            yield f"chat {chat.id} has a 🏆 for a game that was not played"


def _moves(evidence):
    party, game = evidence.party, evidence.edition.game
    owed = Counter()
    for tap in filter(applied, party.taps):
        owed[tap.seat, tap.decision, tap.code] += 1
        if tap.answers.count("") > 1:
            yield f"a move was applied twice: {tap}"

    calls = evidence.record.moves.count((0, LAST))
    if not party.plan.last <= calls <= (party.plan.last or party.plan.minutes > 0):
        yield f"the last round was called {calls} times"

    taken_by = evidence.seat_due_by()
    for before, step in pairwise(evidence.steps()):
        if step.code == LAST:
            continue
        made = (step.seat, game.decision(before.state).number, step.code)
        if owed[made]:
            owed[made] -= 1
            continue
        allowed = set()
        late = party.latecomer and step.seat == party.seat_of(party.latecomer)
        robot = party.dealt.seats[step.seat].robot
        # If a round ended just as a latecomer asked, either may have played the next one.
        if late or not robot:
            allowed |= _made_for_a_person(evidence, before.state, step.seat)
        if robot and not (late and taken_by is not None and step.number > taken_by):
            allowed |= _made_by_a_computer(evidence, before.state, step.seat)
        if step.code not in allowed:
            yield f"a move that nobody was told of is in the record: {made}"
    for missing in +owed:
        yield f"an acknowledged move is not in the record: {missing}"


def _made_by_a_computer(evidence, state, seat):
    game = evidence.edition.game
    view = game.view(state, seat)
    choose = game.easy_move if evidence.party.dealt.seats[seat].easy else game.computer_move
    return {choose(view).code, game.default_move(view).code}


def _made_for_a_person(evidence, state, seat):
    game, party = evidence.edition.game, evidence.party
    view = game.view(state, seat)
    if seat in map(party.seat_of, party.auto_users) and (forced := game.forced_answer(state, seat)):
        return {forced.code}
    if party.plan.timed:
        return {game.computer_move(view).code, game.default_move(view).code}
    return {game.default_move(view).code} if game.decision(state).window else set()


def _counts(evidence):
    """Over a game and its rematch together."""
    for user in evidence.party.people:
        played = [game for game in evidence.series if user in game.party.players]
        stats = evidence.stats[user.id].by_game.get(evidence.record.game)
        for where, counted, games in (
            ("stats", stats, played),
            ("the ladder", evidence.ladder.get(user.name), list(filter(_is_ranked, played))),
        ):
            found = (counted.games, counted.wins) if counted else (0, 0)
            if found != (right := (len(games), sum(_won(game, user) for game in games))):
                yield f"{user.name} has games and wins {found} in {where}, not {right}"


def _won(evidence, user):
    return evidence.party.seat_of(user) in evidence.record.outcome.winners


def _is_ranked(evidence):
    party = evidence.party
    # Who was away, and so whether the computer won it for them, is not in the record.
    told = {tr("unranked-computer") for tr in map(translator_for, LOCALES)}
    late_winner = party.latecomer in party.players and _won(evidence, party.latecomer)
    stood_in = (party.plan.timed or late_winner) and any(line in party.trophy.html for line in told)
    own_call = party.plan.last and _won(evidence, party.users[0])
    return party.group and len(party.users) > 1 and not (stood_in or own_call)


def last_screens(evidence):
    """Each chat must give the winners and scores that the moves lead to.

    That must be its newest message, unless a rematch has followed.
    """
    party, edition = evidence.party, evidence.edition
    table = party.dealt.model_copy(deep=True)
    table.play.state = edition.game.dump(evidence.steps()[-1].state)
    if party.latecomer in party.players:
        seat = table.seats[party.seat_of(party.latecomer)]
        seat.user, seat.name, seat.robot, seat.easy = party.latecomer.id, LATECOMER, 0, False
    for chat in party.chats_of(party.players):
        view = view_of(table, edition, chat.id if chat.type == "private" else None)
        own = {user.id: user.language_code for user in party.people}
        locale = table.shared_locale or own[chat.id]
        ctx = TableContext(view, edition, edition.translator(locale), GAMES, "")
        winners, standings = map(_unmarked, (results.winners(ctx), results.standing_lines(ctx)))
        shown = [party.screen(chat), *(party.results(chat) if party.rematch else ())][-1]
        text = _unmarked(shown.html)
        is_ours = shown in party.results(chat)
        if winners not in text or standings not in text or _is_live(shown) or not is_ours:
            yield f"chat {chat.id} does not end on the result, but on {shown.text[:200]!r}"


def _unmarked(text):
    """Without the mark of a player who is away, which the record does not tell."""
    return text.replace("🤖 ", "")


def _is_live(message):
    return bool(buttons(message, "m", "u", "b", "l")) or any(b.url for b in message.buttons)


def spare_trophies(party):
    return sum(max(0, len(party.trophies(chat)) - 1) for chat in party.chats)


def stray_keyboards(party):
    """Copies of a lobby, table or hand that the bot never learnt it had sent."""
    return sum(
        _is_live(message)
        for chat in party.chats
        for message in chat.bot_messages
        if not party.is_aside(message)
    )


def leaks(log, secrets):
    yield from (f"the log holds {name}" for name, secret in secrets.items() if secret in log)
    if found := _HAND.search(log):
        yield f"the log holds cards: {log[max(0, found.start() - 80) : found.end() + 80]!r}"


def errors(log):
    """Trouble from outside is only worth a warning, so an error is a fault of the bot's."""
    for line in log.splitlines():
        entry = json.loads(line) if line.startswith("{") else {"level": "error"}
        if entry["level"] == "error":
            yield f"the log holds an error: {line[-1500:]}"
