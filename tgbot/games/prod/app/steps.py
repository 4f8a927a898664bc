"""The move tree as taps on cards and seats."""

from collections.abc import Sequence
from html import escape

from engine.prod.cards import Card
from engine.prod.legal import need_of
from engine.prod.moves import ACCEPT, SENIOR, SKIP, Move
from engine.prod.view import View
from engine.prod.vocabulary import CATEGORIES
from tgbot.games.prod.pictures.icons import CATEGORY_ICONS
from tgbot.games.prod.words import faces, prompts
from tgbot.miniapp.frames import Choice, DrawnStep
from tgbot.miniapp.game_board import only_says, seat_spot
from tgbot.narration.game_words import RenderContext
from tgbot.narration.move_tree import MoveStep, moves_of
from tgbot.narration.text import lines


def held_cards(view: View) -> list[Card]:
    """Someone who is out plays from their legacy Bugs."""
    pile = view.hand if view.me in view.playing else view.bugs[view.me]
    return faces.in_order(view.deck, pile)


def steps(ctx: RenderContext[View], tree: MoveStep[Move]) -> dict[str, DrawnStep]:
    if tree.answers:
        return _Steps(ctx, tree).all
    why = prompts.question(ctx)
    return only_says(why) if why else {}


class _Steps:
    def __init__(self, ctx: RenderContext[View], tree: MoveStep[Move]) -> None:
        self.ctx, self.view, self.tr = ctx, ctx.view, ctx.tr
        self.all: dict[str, DrawnStep] = {}
        self.risky = set(filter(self.view.may_put_me_out, tree.moves))  # slow, so asked once
        at_once = [answer for answer in tree.answers if isinstance(answer, Move)]
        by_card = {kinds[0]: each for each in tree.answers if (kinds := moves_of(each)[0].kinds)}
        choices = [self._by_card(kind, answer) for kind, answer in by_card.items()]
        unplayable = {card.kind: card for card in held_cards(self.view) if card.kind not in by_card}
        choices += [{"spot": f"hand:{kind}", "why": self._why(c)} for kind, c in unplayable.items()]
        # Senior Dev gets a button too, whose label tells who gets the attack.
        cardless = [SENIOR] * (SENIOR in at_once) + [move for move in at_once if not move.kinds]
        choices += map(self._picked if self.view.review else self._answer, cardless)
        ask = lines(prompts.probation(ctx, at_once), prompts.question(ctx))
        self.all[""] = {"ask": ask, "choices": choices}

    def _by_card(self, kind: str, answer: MoveStep[Move] | Move) -> Choice:
        if isinstance(answer, Move):
            return {"spot": f"hand:{kind}", "move": answer.code}
        moves = answer.moves
        step = self._attack(kind, moves, 1) if moves[0].verb == "attack" else self._play(answer)
        return {"spot": f"hand:{kind}", "step": step}

    def _attack(self, kind: str, moves: Sequence[Move], bugs: int) -> str:
        """Bugs are raised one by one, so here their count comes before their target."""
        aimed = [move for move in moves if move.bugs == bugs]
        choices = [self._making(seat_spot(move.target), move) for move in aimed]
        if any(move.bugs > bugs for move in moves):
            more = self._attack(kind, moves, bugs + 1)
            label = self.tr("prod-button-bugs", count=bugs + 1)
            choices += [
                {"spot": f"hand:{kind}", "step": more},
                {"spot": "button", "step": more, "label": label},
            ]
        category = escape(faces.category(self.tr, moves[0].what))
        ask = self.tr("prod-app-attack", category=category, count=bugs)
        self.all[name := f"{kind}.{bugs}"] = {
            "ask": lines(prompts.probation(self.ctx, aimed), ask),
            "raised": [kind] * bugs,
            "shows": self._among(self.view.hand, kind),
            "choices": choices,
        }
        return name

    def _play(self, step: MoveStep[Move]) -> str:
        ctx, tr, moves = self.ctx, self.tr, step.moves
        card, target = self.view.deck.cards[moves[0].what], moves[0].target
        if step.asks == "target":
            asked, choices = tr("prod-step-target"), list(map(self._target, step.answers))
        elif step.asks == "pick":
            whom = "" if target is None else tr("prod-step-aimed", target=ctx.names[target])
            asked, choices = lines(whom, prompts.pick(tr, card)), list(map(self._pick, moves))
        else:
            asked = tr("prod-step-confirm")
            choices = [self._making("button", moves[0], tr("prod-button-play"))]
            choices[0].setdefault("style", "primary")
        warning = prompts.warning(ctx, moves, [move for move in moves if move in self.risky])
        self.all[step.name] = {
            "ask": lines(warning, prompts.probation(ctx, moves), asked),
            "raised": [card.kind],
            "shows": card.id,
            "choices": choices,
        }
        return step.name

    def _target(self, answer: MoveStep[Move] | Move) -> Choice:
        if isinstance(answer, Move):
            return self._making(seat_spot(answer.target), answer)
        return {"spot": seat_spot(answer.moves[0].target), "step": self._play(answer)}

    def _pick(self, move: Move) -> Choice:
        if move.pick in CATEGORIES:
            choice = self._making("tray", move, faces.category(self.tr, move.pick))
            return choice | {"icon": CATEGORY_ICONS[move.pick]}
        return self._making("tray", move) | {"cards": [self._among(self.view.discard, move.pick)]}

    def _picked(self, move: Move) -> Choice:
        """In two taps, so that the card can be read first."""
        card, label = self._among(self.view.reviewed, move.what), self.tr(f"prod-app-{move.verb}")
        self.all[move.code] = {
            "ask": self.tr(f"prod-app-{move.verb}.ask"),
            "shows": card,
            "choices": [self._making("button", move, label) | {"style": "primary"}],
        }
        copies = len(faces.of_kind_in(self.view.deck, self.view.reviewed, move.what))
        return {
            "spot": "tray",
            "step": move.code,
            "cards": [card],
            "label": faces.counted("", copies).strip(),
        }

    def _answer(self, move: Move) -> Choice:
        choice = self._making("button", move, prompts.answer_label(self.ctx, move))
        if len(self.view.moves) == 1:
            choice.setdefault("style", "primary")
        return choice

    def _making(self, spot: str, move: Move, label: str = "") -> Choice:
        choice: Choice = {"spot": spot, "move": move.code}
        if label:
            choice["label"] = label
        if move in self.risky:
            choice["style"], choice["sign"] = "danger", "skull"
        return choice

    def _among(self, pile: Sequence[str], kind: str) -> str:
        return faces.of_kind_in(self.view.deck, pile, kind)[-1]

    def _why(self, card: Card) -> str:
        view, tr, defends = self.view, self.tr, card.type in ("tool", "senior_dev")
        if self.ctx.cue:
            return tr("refusal-off-script")
        if view.review:
            return tr("prod-app-why.choice")
        if SKIP in view.moves and not defends:
            return prompts.blocked(self.ctx, need_of(card), [card.id])
        if SKIP in view.moves:
            return tr("prod-app-why.turn")
        if ACCEPT not in view.moves:
            return tr("prod-app-why.throw_in")
        if card.type == "senior_dev":
            return tr("prod-senior-late")
        return tr("prod-app-why.category" if defends else "prod-app-why.defence")
