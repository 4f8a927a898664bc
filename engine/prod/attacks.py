"""An attack, from its first Bug to the defender's last answer."""

from engine.game import Event
from engine.prod.area import Pile
from engine.prod.cards import STACK_SIZE
from engine.prod.rounds import end_action, knock_out
from engine.prod.seating import NOBODY, next_after
from engine.prod.state import Attack, involved
from engine.prod.working_state import WorkingState


def open_attack(work: WorkingState, target: int, bugs: Pile) -> None:
    work.skipped = NOBODY
    work.note(Event("attack", work.turn, target, bugs))
    window = len(bugs) < STACK_SIZE and bool(
        involved(work.playing, work.bugs) - {work.turn, target}
    )
    work.attack = Attack(work.turn, target, bugs, window)
    work.ask()


def throw_in(work: WorkingState, attack: Attack, seat: int, bugs: Pile) -> None:
    work.note(Event("throw_in", seat, attack.target, bugs))
    _close_window(work, attack._replace(stack=attack.stack + bugs))


def close_if_all_passed(work: WorkingState, attack: Attack) -> None:
    if involved(work.playing, work.bugs) <= work.passed | {attack.sender, attack.target}:
        _close_window(work, attack)


def _close_window(work: WorkingState, attack: Attack) -> None:
    work.attack = attack._replace(window=False)
    work.passed = NOBODY
    work.ask()


def play_tool(work: WorkingState, attack: Attack, tool: str) -> None:
    cards = work.deck.cards
    cleared = [bug for bug in attack.stack if cards[bug].category == cards[tool].category]
    work.discard += [*cleared, tool]
    work.note(Event("tool", attack.target, cards=(tool,), amount=len(cleared)))
    _answered(work, attack, tuple(bug for bug in attack.stack if bug not in cleared))


def play_senior_dev(work: WorkingState, attack: Attack, card: str) -> None:
    target = next_after(work.playing, attack.target)
    work.discard.append(card)
    work.note(Event("senior_dev", attack.target, target, (card,)))
    work.attack = Attack(attack.target, target, attack.stack)
    work.ask()


def accept(work: WorkingState, attack: Attack) -> None:
    seat, bug, rest = attack.target, attack.stack[0], attack.stack[1:]
    landed = work.land([bug], seat, "accept")
    knock_out(work, attack.sender)
    if seat in work.playing:
        work.top_up(seat, most=len(landed), told_as="compensation")
        _answered(work, attack, rest)
    else:
        end_attack(work, rest)


def _answered(work: WorkingState, attack: Attack, rest: Pile) -> None:
    if rest:
        work.attack = attack._replace(stack=rest, answered=True)
        work.ask()
    else:
        end_attack(work)


def end_attack(work: WorkingState, rest: Pile = ()) -> None:
    work.discard += rest
    work.attack = None
    work.passed = NOBODY
    end_action(work)
