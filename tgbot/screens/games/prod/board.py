"""What lies open on the table."""

from html import escape

from engine.prod.cards import FATAL_BUGS
from engine.prod.view import View
from tgbot.screens.games.prod import faces
from tgbot.screens.screen import lines, paragraphs
from tgbot.screens.stage import Stage


def board(stage: Stage[View]) -> str:
    view, words = stage.view, stage.words
    players = [_player(stage, seat) for seat in range(len(view.hand_sizes))]
    piles = words("prod-piles", deck=view.draw_pile_size, discard=len(view.discard))
    return paragraphs(lines(words("prod-legend"), *players, piles), _now(stage))


def _player(stage: Stage[View], seat: int) -> str:
    view, words = stage.view, stage.words
    name, stars = stage.names[seat], f"⭐{view.reputation[seat]}"
    if seat == view.seat:
        name = f"<b>{name}</b>"
    if seat not in view.playing:
        return words(
            f"prod-player-{'gone' if seat in view.gone else 'out'}", name=name, stars=stars
        )
    # Figures come first, so that they line up whatever the names.
    line = f"🃏{view.hand_sizes[seat]} 🐞{len(view.bugs[seat])}/{FATAL_BUGS} {stars} {name}"
    return lines(
        line,
        words("prod-player-frozen") if seat in view.frozen else None,
        words("prod-player-in-meeting") if seat in view.in_meeting else None,
    )


def _now(stage: Stage[View]) -> str | None:
    view, words, names = stage.view, stage.words, stage.names
    if view.winner is not None:
        return None
    if attack := view.attack:
        target = names[attack.target]
        return lines(
            words("prod-stack", name=names[attack.sender], target=target),
            *(escape(faces.face(words, view.deck.cards[bug])) for bug in attack.stack),
            words("prod-now-throw_in") if attack.window else words("prod-now-defence", name=target),
        )
    if view.review:
        return words("prod-now-choice", name=names[view.turn], target=names[view.review.target])
    return words("prod-now-extra" if view.extra_action else "prod-now-turn", name=names[view.turn])


def round_result(stage: Stage[View]) -> str:
    view, words, names = stage.view, stage.words, stage.names
    result = view.last_round
    if result is None:
        return ""
    if result.winner is None:
        verdict = words("prod-round-drawn", round=result.number)
    else:
        verdict = words("prod-round-won", round=result.number, name=names[result.winner])
    last_out = ", ".join(names[seat] for seat in result.last_out)
    ranked = sorted(range(len(names)), key=lambda seat: -view.reputation[seat])
    return lines(
        verdict,
        last_out and words("prod-round-last-out", names=last_out, count=len(result.last_out)),
        " · ".join(f"{names[seat]}\N{NO-BREAK SPACE}⭐{view.reputation[seat]}" for seat in ranked),
    )
