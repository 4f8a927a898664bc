"""A Feature or Chaos as a deck.toml writes it."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError, ValidationError

from engine.prod.effects import EFFECTS, Action, Effect
from engine.prod.steps import Condition, Step
from engine.prod.vocabulary import Category, Filter, FilterName, Target

MAX_COPIES = 40
MAX_COUNT = 10
MAX_STEPS = 3

Copies = Annotated[int, Field(strict=True, ge=0, le=MAX_COPIES)]
_Count = Annotated[int, Field(strict=True, ge=1, le=MAX_COUNT)]


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


def optional(default: Any, **limits: Any) -> Any:
    """A field that a dump has only if it is used, so that older decks keep their digests."""
    return Field(default, exclude_if=lambda value: value == default, **limits)


def fault(kind: str, message: str, *where: str | int, **facts: str | int) -> InitErrorDetails:
    """`kind` and `facts` let a reader of spreadsheets say it in the author's language."""
    return InitErrorDetails(type=PydanticCustomError(kind, message, facts), loc=where, input=None)


def refuse(faults: Iterable[InitErrorDetails]) -> None:
    if found := list(faults):
        raise ValidationError.from_exception_data("Deck", found)


def _count_faults(effect: type[Action], count: int | None) -> Iterator[InitErrorDetails]:
    if effect.counted and count is None:
        message = f"The effect {effect.name} needs a count, from 1 to {MAX_COUNT}"
        yield fault("needs-count", message, "count")
    if not effect.counted and count is not None:
        yield fault("no-count", f"The effect {effect.name} takes no count", "count")


class ActionEntry(Entry):
    effect: Effect | None = optional(None)
    count: _Count | None = optional(None)
    only: FilterName | None = optional(None)
    picked: StrictBool = optional(False)

    @property
    def action(self) -> Action | None:
        if not self.effect:
            return None
        return EFFECTS[self.effect](self.count or 0, Filter.named(self.only), self.picked)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        refuse(self._faults())
        return self

    def _faults(self) -> Iterator[InitErrorDetails]:
        if not self.effect:
            yield fault("needs-effect", "This setting is missing", "effect")
            return
        effect, name = EFFECTS[self.effect], f"The effect {self.effect}"
        yield from _count_faults(effect, self.count)
        if self.only and not effect.filtered:
            yield fault("no-filter", f"{name} takes no filter", "only")
        elif effect.filtered == "bugs" and Filter.named(self.only).type not in (None, "bug"):
            yield fault("bugs-only", f"{name} is about Bugs, so this must be a category", "only")
        if self.picked and not effect.pickable:
            yield fault("no-pick", f"{name} has no lot that a pick could replace", "picked")
        elif self.picked and self.count not in (None, 1):
            yield fault("pick-one", "A pick is of one card, so this must be 1", "count")


class ConditionEntry(Entry):
    holds: FilterName | None = optional(None)
    has_bug: Category | None = optional(None)
    bugs: Literal[1, 2, 3] | None = optional(None)

    @property
    def condition(self) -> Condition:
        if self.holds:
            return Condition("hand", Filter.named(self.holds))
        return Condition("table", Filter.named(self.has_bug), self.bugs or 1)

    @model_validator(mode="after")
    def _is_one(self) -> Self:
        if len(self.model_dump()) != 1:
            refuse([fault("one-condition", "This must have one of holds, has_bug and bugs")])
        return self


class StepEntry(ActionEntry):
    target: Target | None = optional(None)
    when: ConditionEntry | None = optional(None)
    otherwise: ActionEntry | None = optional(None)

    @property
    def step(self) -> Step:
        then, otherwise = self.action, self.otherwise.action if self.otherwise else None
        usual = (each.usual_target for each in (then, otherwise) if each and each.usual_target)
        who = self.target or next(usual, "self")
        return Step(who, then, self.when.condition if self.when else None, otherwise)

    def _faults(self) -> Iterator[InitErrorDetails]:
        if self.effect or not self.otherwise or self.count or self.only or self.picked:
            yield from super()._faults()
        if self.otherwise and not self.when:
            yield fault("needs-condition", "This is missing, though there is an otherwise", "when")
        step = self.step
        for action in step.actions:
            name = f"The effect {action.name}"
            if step.who not in action.targets:
                message = f"{name} works only with these targets: {', '.join(action.targets)}"
                yield fault("bad-target", message, "target", effect=action.name)
            if action.goes_round and self.when:
                message = f"{name} takes the whole table, and so no condition"
                yield fault("no-condition", message, "when", effect=action.name)


class CardEntry(Entry):
    """With `steps`, or else with the `effect`, `target` and `count` of its one plain step."""

    copies: Copies
    effect: Effect | None = None
    target: Target | None = None
    count: _Count | None = None
    extra_action: StrictBool = False
    steps: tuple[StepEntry, ...] = optional((), max_length=MAX_STEPS)

    @property
    def step_entries(self) -> tuple[StepEntry, ...]:
        return self.steps or (StepEntry(effect=self.effect, target=self.target, count=self.count),)

    @model_validator(mode="after")
    def _in_its_one_form(self) -> Self:
        """So that cards which play alike are stored alike."""
        refuse(self._step_faults() if self.steps else self._plain_faults())
        steps = [each.model_copy(update={"target": each.step.who}) for each in self.step_entries]
        first = steps[0]
        plain = len(steps) == 1 and not (first.only or first.picked or first.when)
        if plain and first.action and first.action.usual_target in (None, first.target):
            return self.model_copy(update={**first.model_dump(), "steps": ()})
        return self.model_copy(update={"steps": tuple(steps)})

    def _plain_faults(self) -> Iterator[InitErrorDetails]:
        if not self.effect:
            yield InitErrorDetails(type="missing", loc=("effect",), input=None)
            return
        effect = EFFECTS[self.effect]
        if (only := effect.usual_target) and self.target not in (None, only):
            ending = ", except in steps" if self.target in effect.targets else ""
            message = f'The effect {self.effect} works only with target = "{only}"{ending}'
            yield fault("plain-target", message, "target")
        yield from _count_faults(effect, self.count)

    def _step_faults(self) -> Iterator[InitErrorDetails]:
        for name in ("effect", "target", "count"):
            if getattr(self, name):
                yield fault("beside-steps", "In a card with steps, this goes in a step", name)
        choices = 0
        for number, entry in enumerate(self.steps):
            actions = entry.step.actions
            asked = any(a.picking for a in actions) + any(a.names_category for a in actions)
            if asked and (choices := choices + asked) > 1:
                message = "A card can ask for one choice, and this is a second"
                yield fault("two-choices", message, "steps", number, "effect")
