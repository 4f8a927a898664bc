"""Legal moves as questions: which cards to lay, and then where to draw."""

from engine.ducks.cards import QUACK_LIMIT, Cards, in_order, total, without
from engine.ducks.moves import QUACK, Move
from engine.ducks.view import View
from tgbot.narration.move_tree import MoveStep, grouped


def move_tree(view: View) -> MoveStep[Move]:
    plays = grouped(view.moves, lambda move: move.cards)
    can_quack = plays.pop(QUACK.cards, None)
    answers: list[MoveStep[Move] | Move] = [
        MoveStep(step_name(cards), "draw", moves) for cards, moves in plays.items()
    ]
    if can_quack:  # one that is sure to be wrong must be confirmed
        sure_to_fail = total(view.hand) > QUACK_LIMIT
        answers.append(MoveStep(QUACK.code, "confirm", [QUACK]) if sure_to_fail else QUACK)
    return MoveStep("", "play", answers)


def step_name(play: Cards) -> str:
    return "".join(play)


class Plays:
    """A tree's plays, and how they relate: a front end offers few at first, and leads on."""

    def __init__(self, tree: MoveStep[Move]) -> None:
        steps = (each for each in tree.answers if isinstance(each, MoveStep))
        self.moves = {
            moves[0].cards: moves for s in steps if s.asks == "draw" if (moves := s.moves)
        }
        self.may_be_right = QUACK in tree.answers
        self.alike: dict[Cards, list[Cards]] = {}  # by their cards in order; they differ in the top
        for play in self.moves:
            self.alike.setdefault(in_order(play), []).append(play)
        several = [play for play in self.moves if len(play) > 1 and play in self.alike]
        whole = [
            play
            for play in several
            if not any(other != play and not without(play, other) for other in several)
        ]
        # Each set and run that cannot grow, with its highest card on top; the richest first.
        self.whole = sorted(whole, key=total, reverse=True)

    def other_tops(self, play: Cards) -> list[Cards]:
        return [other for other in self.alike.get(in_order(play), ()) if other != play]
