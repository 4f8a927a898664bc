"""The greedy opponent of Prod Down, against which the computer player is measured.

It removes an own Bug if it can, else attacks whoever has most with as many Bugs as it can, else
plays a random card that does not put it out, else skips. It always throws in. It defends with
Tools, else with Senior Dev. Whatever this leaves open is decided by lot.
"""

from engine.prod.moves import SKIP


def greedy(view, rng):
    def of(verb):
        return [move for move in view.moves if move.verb == verb]

    if view.attack or view.review:
        return rng.choice(of("throw") or of("tool") or of("senior") or view.moves)

    own = len(view.bugs[view.me])
    if removals := [move for move in of("play") if view.bugs_after(move)[view.me] < own]:
        return rng.choice(removals)

    def force(attack):
        return len(view.bugs[attack.target]), attack.bugs

    if attacks := of("attack"):
        most = max(map(force, attacks))
        return rng.choice([attack for attack in attacks if force(attack) == most])

    return rng.choice([move for move in of("play") if not view.puts_me_out(move)] or [SKIP])
