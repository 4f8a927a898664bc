"""Legal moves as taps: a card, then its target, then its choice."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import TypeVar

from engine.prod.cards import Card
from engine.prod.legal import need_of
from engine.prod.moves import ACCEPT, SENIOR, SKIP, Move
from engine.prod.view import View
from engine.prod.vocabulary import CATEGORIES
from tgbot.games.prod.chat.buttons import answer_label
from tgbot.games.prod.pictures.icons import CATEGORY_ICONS
from tgbot.games.prod.words import board, faces, prompts
from tgbot.miniapp.frames import Choice, Step
from tgbot.miniapp.game_board import prompt, seat_spot
from tgbot.narration.game_words import RenderContext

K = TypeVar("K")


def held_cards(view: View) -> list[Card]:
    """Someone who is out plays from their legacy Bugs."""
    pile = view.hand if view.me in view.playing else view.bugs[view.me]
    return [card for alike in faces.by_kind(view.deck, pile) for card in alike]


def steps(ctx: RenderContext[View]) -> dict[str, Step]:
    if ctx.view.moves:
        return _Steps(ctx).all
    return {"": {"ask": prompt(prompts.question(ctx) or board.status(ctx)), "choices": []}}


def _grouped(moves: Iterable[Move], key: Callable[[Move], K]) -> dict[K, list[Move]]:
    groups: dict[K, list[Move]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return groups


class _Steps:
    def __init__(self, ctx: RenderContext[View]) -> None:
        self.ctx, self.view, self.tr = ctx, ctx.view, ctx.tr
        self.all: dict[str, Step] = {}
        by_card = _grouped(self.view.moves, lambda move: move.kinds[0] if move.kinds else "")
        cardless = by_card.pop("", [])
        choices = [self._by_card(kind, moves) for kind, moves in by_card.items()]
        unplayable = {card.kind: card for card in held_cards(self.view) if card.kind not in by_card}
        choices += [{"spot": f"hand:{kind}", "why": self._why(c)} for kind, c in unplayable.items()]
        if SENIOR in self.view.moves:  # its label tells who gets the attack
            cardless.insert(0, SENIOR)
        choices += map(self._picked if self.view.review else self._answer, cardless)
        at_once = [move for move in self.view.moves if move.verb not in ("attack", "play")]
        ask = prompt(prompts.probation(ctx, at_once), prompts.question(ctx))
        self.all[""] = {"ask": ask, "choices": choices}

    def _by_card(self, kind: str, moves: Sequence[Move]) -> Choice:
        spot = f"hand:{kind}"
        if moves[0].verb == "attack":
            return {"spot": spot, "step": self._attack(kind, moves, 1)}
        if moves[0].verb == "play":
            return {"spot": spot, "step": self._play(self.view.deck.cards[kind], moves)}
        return {"spot": spot, "move": moves[0].code}

    def _attack(self, kind: str, moves: Sequence[Move], bugs: int) -> str:
        aimed = [move for move in moves if move.bugs == bugs]
        choices = [self._making(seat_spot(move.target), move) for move in aimed]
        if any(move.bugs > bugs for move in moves):
            more, label = (
                self._attack(kind, moves, bugs + 1),
                self.tr("prod-button-bugs", count=bugs + 1),
            )
            choices += [
                {"spot": f"hand:{kind}", "step": more},
                {"spot": "button", "step": more, "label": label},
            ]
        category = escape(faces.category(self.tr, moves[0].what))
        ask = self.tr("prod-app-attack", category=category, count=bugs)
        self.all[name := f"{kind}.{bugs}"] = {
            "ask": prompt(prompts.probation(self.ctx, aimed), ask),
            "raised": [kind] * bugs,
            "shows": self._among(self.view.hand, kind),
            "choices": choices,
        }
        return name

    def _play(self, card: Card, moves: Sequence[Move], *, aimed: bool = False) -> str:
        tr, target = self.tr, moves[0].target
        name, choices = f"{card.id}.{target}" if aimed else card.id, []
        if target is not None and not aimed:
            asked = tr("prod-step-target")
            for seat, own in _grouped(moves, lambda move: move.target).items():
                if own[0].pick:
                    step = self._play(card, own, aimed=True)
                    choices.append(Choice(spot=seat_spot(seat), step=step))
                else:
                    choices.append(self._making(seat_spot(seat), own[0]))
        elif moves[0].pick:
            whom = "" if target is None else tr("prod-step-aimed", target=self.ctx.names[target])
            asked, choices = (
                prompt(whom, prompts.pick(tr, card)),
                list(map(self._pick, moves)),
            )
        else:
            asked = tr("prod-step-confirm")
            choices = [self._making("button", moves[0], tr("prod-button-play"))]
            choices[0].setdefault("style", "primary")
        ask = prompt(prompts.warning(self.ctx, moves), prompts.probation(self.ctx, moves), asked)
        self.all[name] = {"ask": ask, "raised": [card.kind], "shows": card.id, "choices": choices}
        return name

    def _pick(self, move: Move) -> Choice:
        if move.pick in CATEGORIES:
            choice = self._making("tray", move, faces.category(self.tr, move.pick))
            return choice | {"icon": CATEGORY_ICONS[move.pick]}
        return self._making("tray", move) | {"cards": [self._among(self.view.discard, move.pick)]}

    def _picked(self, move: Move) -> Choice:
        """In two taps, so that the card can be read first."""
        card, label = self._among(self.view.reviewed, move.what), self.tr(f"prod-app-{move.verb}")
        self.all[move.code] = {
            "ask": prompt(self.tr(f"prod-app-{move.verb}.ask")),
            "shows": card,
            "choices": [self._making("button", move, label) | {"style": "primary"}],
        }
        copies = sum(self.view.deck.cards[each].kind == move.what for each in self.view.reviewed)
        return {
            "spot": "tray",
            "step": move.code,
            "cards": [card],
            "label": faces.counted("", copies).strip(),
        }

    def _answer(self, move: Move) -> Choice:
        choice = self._making("button", move, answer_label(self.ctx, move))
        if len(self.view.moves) == 1:
            choice.setdefault("style", "primary")
        return choice

    def _making(self, spot: str, move: Move, label: str = "") -> Choice:
        choice: Choice = {"spot": spot, "move": move.code}
        if label:
            choice["label"] = label
        if self.view.may_put_me_out(move):
            choice["style"], choice["sign"] = "danger", "skull"
        return choice

    def _among(self, pile: Sequence[str], kind: str) -> str:
        return next(card for card in reversed(pile) if self.view.deck.cards[card].kind == kind)

    def _why(self, card: Card) -> str:
        view, tr, defends = self.view, self.tr, card.type in ("tool", "senior_dev")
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
