"""Why a move is advised. Each sentence is chosen by a fact that the player can check."""

from engine.prod.cards import FATAL_BUGS, HAND_SIZE, SENIOR_DEV
from engine.prod.forecast import Forecast
from engine.prod.judgement import Odds
from engine.prod.moves import SKIP, Move
from engine.prod.seating import next_after
from engine.prod.state import Attack, PendingPick
from engine.prod.view import View
from tgbot.games.prod.words import faces
from tgbot.narration.game_words import RenderContext
from tgbot.support.i18n import Translator


def reason(ctx: RenderContext[View], move: Move) -> str:
    view = ctx.view
    if view.review:
        name = _pick(view, view.review, move)
    elif view.attack:
        name = (_throw_in if view.attack.window else _defence)(view, view.attack, move)
    elif move.verb == "play":
        name = _by_reputation(view, move) or _by_bugs(view, move) or _by_effect(view, move, ctx.tr)
    elif move.target is not None:
        name = _attack(view, move.target, move)
    else:
        name = _skip(view)
    return ctx.tr(f"prod-reason-{name}")


def _is_fatal(view: View, seat: int, more_bugs: int) -> bool:
    return view.kept(seat, len(view.bugs[seat]) + more_bugs) >= FATAL_BUGS


def _attack(view: View, target: int, move: Move) -> str:
    if _is_fatal(view, target, move.bugs):
        return "attack.fatal"
    if view.spares(move):
        return "attack.refill"
    if not Odds(view).holds(target, f"{move.what}_tool"):
        return "attack.no-tool"
    if move.bugs > 1:
        return "attack.double"
    if others := view.playing - {view.me, target}:
        if all(view.reputation[target] > view.reputation[seat] for seat in others):
            return "attack.leader"
        if all(len(view.bugs[target]) > len(view.bugs[seat]) for seat in others):
            return "attack.weakest"
    return "attack.plain"


def _throw_in(view: View, attack: Attack, move: Move) -> str:
    if move.verb == "throw":
        if _is_fatal(view, attack.target, len(attack.stack) + 1):
            return "attack.fatal"
        if view.deck.cards[attack.stack[0]].category != move.what:
            return "throw.other"
        return "throw.spare" if view.spares(move) else "throw.same"
    if len(view.moves) == 1:
        return "pass.only"
    if view.me not in view.playing:
        return "pass.legacy"
    if _is_fatal(view, attack.target, len(attack.stack)):
        return "pass.enough"
    is_next = next_after(view.playing, attack.target) == view.me
    return "pass.next" if is_next and Odds(view).holds(attack.target, SENIOR_DEV) else "pass.keep"


def _defence(view: View, attack: Attack, move: Move) -> str:
    size = len(attack.stack)
    if move.verb == "accept":
        if view.spares(move):
            return "accept.spared"
        return "accept.only" if len(view.moves) == 1 else "accept.keep"
    if move.verb == "senior":
        if _is_fatal(view, view.me, size):
            return "senior.saves"
        is_fatal = _is_fatal(view, next_after(view.playing, view.me), size)
        return "senior.fatal" if is_fatal else "senior.plain"
    cleared = sum(view.deck.cards[bug].category == move.what for bug in attack.stack)
    if _is_fatal(view, view.me, size) and not _is_fatal(view, view.me, size - cleared):
        return "tool.saves"
    return "tool.both" if cleared > 1 else "tool.plain"


def _skip(view: View) -> str:
    if len(view.moves) == 1:
        return "skip.only"
    if all(move == SKIP or view.may_put_me_out(move) for move in view.moves):
        return "skip.safe"
    if view.skip_redeals:
        return "skip.redeal"
    return "skip.draw" if len(view.hand) < HAND_SIZE else "skip.keep"


def _by_reputation(view: View, move: Move) -> str | None:
    after = Forecast(view, move).reputation
    if view.me in after and max(after[view.me]) > view.reputation[view.me]:
        return "card.reaches-goal" if min(after[view.me]) >= view.goal else "card.raises"
    lowers = (min(own) < view.reputation[seat] for seat, own in after.items() if seat != view.me)
    return "card.lowers" if any(lowers) else None


def _by_bugs(view: View, move: Move) -> str | None:
    """By the forecast and not by the card's name, so that it holds for an author's cards too."""
    after, before = Forecast(view, move).bugs, list(map(len, view.bugs))
    rivals, own = view.playing - {view.me}, after[view.me]
    if any(min(after[seat]) >= FATAL_BUGS for seat in rivals):
        return "card.fatal"
    hurts = any(min(after[seat]) > before[seat] for seat in rivals)
    if max(own) < before[view.me]:
        return "card.shifts" if hurts else "card.cleans"
    if any(max(after[seat]) >= FATAL_BUGS for seat in rivals):
        return "card.may-be-fatal"
    if hurts:
        return "card.hurts"
    if min(own) < before[view.me]:
        return "card.may-clean"
    return "card.may-hurt" if any(max(after[seat]) > before[seat] for seat in rivals) else None


def _by_effect(view: View, move: Move, tr: Translator) -> str:
    """An effect has a text for the side on which it helps the card's player."""
    if view.deck.cards[move.what].extra_action:
        return "card.extra"
    for action, seat, _ in Forecast(view, move).served:
        name = f"{'own' if seat == view.me else 'rival'}.{action.name}"
        if tr.has(f"prod-reason-{name}"):
            return name
    return "card.refill"


def _pick(view: View, review: PendingPick, move: Move) -> str:
    if len(view.moves) == 1:
        return "pick.only"
    from_hand, own = review.action(view.deck).source == "hand", review.target == view.me
    if own and from_hand:
        return "pick.spare"
    if not (own or from_hand):
        return "pick.gift"
    if move.what == SENIOR_DEV:
        return "pick.senior"
    if move.verb == "take":
        return "pick.best"
    return "pick.tool" if faces.of_kind(view.deck, move.what).type == "tool" else "pick.loss"
