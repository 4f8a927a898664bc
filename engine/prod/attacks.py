"""An attack, from its first Bug to the defender's last answer."""

from engine.game import Event
from engine.prod.cards import STACK_SIZE
from engine.prod.rounds import end_action, knock_out
from engine.prod.seating import NOBODY, next_after
from engine.prod.state import Attack, Pile, involved
from engine.prod.table import Table


def open_attack(table: Table, target: int, bugs: Pile) -> None:
    table.skipped = NOBODY
    table.note(Event("attack", table.turn, target, bugs))
    window = len(bugs) < STACK_SIZE and bool(
        involved(table.playing, table.bugs) - {table.turn, target}
    )
    table.attack = Attack(table.turn, target, bugs, window)
    table.ask()


def throw_in(table: Table, attack: Attack, seat: int, bugs: Pile) -> None:
    table.note(Event("throw_in", seat, attack.target, bugs))
    _close_window(table, attack._replace(stack=attack.stack + bugs))


def close_if_all_passed(table: Table, attack: Attack) -> None:
    if involved(table.playing, table.bugs) <= table.passed | {attack.sender, attack.target}:
        _close_window(table, attack)


def _close_window(table: Table, attack: Attack) -> None:
    table.attack = attack._replace(window=False)
    table.passed = NOBODY
    table.ask()


def play_tool(table: Table, attack: Attack, tool: str) -> None:
    cards = table.deck.cards
    cleared = [bug for bug in attack.stack if cards[bug].category == cards[tool].category]
    table.discard += [*cleared, tool]
    table.note(Event("tool", attack.target, cards=(tool,), amount=len(cleared)))
    _answered(table, attack, tuple(bug for bug in attack.stack if bug not in cleared))


def play_senior_dev(table: Table, attack: Attack, card: str) -> None:
    target = next_after(table.playing, attack.target)
    table.discard.append(card)
    table.note(Event("senior_dev", attack.target, target, (card,)))
    table.attack = Attack(attack.target, target, attack.stack)
    table.ask()


def accept(table: Table, attack: Attack) -> None:
    seat, bug, rest = attack.target, attack.stack[0], attack.stack[1:]
    landed = table.land([bug], seat, "accept")
    knock_out(table, attack.sender)
    if seat in table.playing:
        table.top_up(seat, most=len(landed), told_as="compensation")
        _answered(table, attack, rest)
    else:
        end_attack(table, rest)


def _answered(table: Table, attack: Attack, rest: Pile) -> None:
    if rest:
        table.attack = attack._replace(stack=rest, answered=True)
        table.ask()
    else:
        end_attack(table)


def end_attack(table: Table, rest: Pile = ()) -> None:
    table.discard += rest
    table.attack = None
    table.passed = NOBODY
    end_action(table)
