"""What must hold once a game is over. Each check yields a line for each violation."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from engine.record import LAST, Record, RecordError, replay
from tests.chaos.party import Party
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

    @classmethod
    async def of(cls, party):
        uow = party.cluster.uow()
        rows = await Ladder(uow, party.main_chat.id).top(party.dealt.game, all_time=True)
        return cls(
            party,
            await uow.core.decks.of(party.dealt),
            await record_of(uow, party.dealt.id),
            {user.id: await uow.tx.get_or(user.id, Stats()) for user in party.users},
            {row.name: row for row in rows},
        )

    def steps(self):
        return list(replay(self.edition.game, self.record))


def violations(evidence):
    try:
        evidence.steps()
    except RecordError as error:
        return [f"the record does not replay: {error}"]
    return [*_seats(evidence), *_moves(evidence), *_counts(evidence), *last_screens(evidence)]


def applied(tap):
    return any(not answer or answer in REPEATED for answer in tap.answers)


def _seats(evidence):
    plan, players = evidence.party.plan, evidence.record.players
    if not plan.solo and players != plan.people + plan.computers:
        yield f"{players} seats were dealt, not the {plan.people + plan.computers} asked for"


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

    for before, step in pairwise(evidence.steps()):
        if step.code == LAST:
            continue
        decision = game.decision(before.state)
        made = (step.seat, decision.number, step.code)
        if owed[made]:
            owed[made] -= 1
        elif step.code not in _made_without_a_tap(evidence, before.state, step.seat):
            yield f"a move that nobody was told of is in the record: {made}"
    for missing in +owed:
        yield f"an acknowledged move is not in the record: {missing}"


def _made_without_a_tap(evidence, state, seat):
    game, party = evidence.edition.game, evidence.party
    view = game.view(state, seat)
    if party.dealt.seats[seat].easy:
        return {game.easy_move(view).code, game.default_move(view).code}
    if seat in party.auto_seats and (forced := game.forced_answer(state, seat)):
        return {forced.code}
    if party.plan.timed or party.dealt.seats[seat].robot:
        return {game.computer_move(view).code, game.default_move(view).code}
    return {game.default_move(view).code} if game.decision(state).window else set()


def _counts(evidence):
    party, game = evidence.party, evidence.record.game
    # Who was away, and so whether the computer won it for them, is not in the record.
    told = {tr("unranked-computer") for tr in map(translator_for, LOCALES)}
    stood_in = party.plan.timed and any(line in party.screen(party.main_chat).html for line in told)
    own_call = party.plan.last and 0 in evidence.record.outcome.winners
    on_ladder = party.group and len(party.users) > 1 and not (stood_in or own_call)
    for user in party.users:
        due = (1, int(party.dealt.place_of(user.id) in evidence.record.outcome.winners))
        ranked = due if on_ladder else (0, 0)
        for where, counted, right in (
            ("stats", evidence.stats[user.id].by_game.get(game), due),
            ("the ladder", evidence.ladder.get(user.name), ranked),
        ):
            found = (counted.games, counted.wins) if counted else (0, 0)
            if found != right:
                yield f"{user.name} has games and wins {found} in {where}, not {right}"


def last_screens(evidence):
    """Each chat's newest message must give the winners and scores that the moves lead to."""
    party, edition = evidence.party, evidence.edition
    table = party.dealt.model_copy(deep=True)
    table.play.state = edition.game.dump(evidence.steps()[-1].state)
    for chat in party.chats:
        view = view_of(table, edition, chat.id if chat.type == "private" else None)
        own = {user.id: user.language_code for user in party.users}
        locale = table.shared_locale or own[chat.id]
        ctx = TableContext(view, edition, edition.translator(locale), GAMES, "")
        winners, standings = map(_unmarked, (results.winners(ctx), results.standing_lines(ctx)))
        shown = party.screen(chat)
        text = _unmarked(shown.html)
        if winners not in text or standings not in text or _is_live(shown):
            yield f"chat {chat.id} does not end on the result, but on {shown.text[:200]!r}"


def _unmarked(text):
    """Without the mark of a player who is away, which the record does not tell."""
    return text.replace("🤖 ", "")


def _is_live(message):
    return bool(buttons(message, "m", "u", "b", "l")) or any(b.url for b in message.buttons)


def spare_trophies(party):
    return sum(max(0, len(trophies(chat)) - 1) for chat in party.chats)


def stray_keyboards(party):
    """Copies of a lobby, table or hand that the bot never learnt it had sent."""
    return sum(
        _is_live(message)
        for chat in party.chats
        for message in chat.bot_messages
        if not party.is_welcome(message)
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
