"""Effects on table Bugs."""

from engine.game import Event
from engine.prod.area import PlayArea, ReadOnlyArea, fitting
from engine.prod.effects.action import ONE_RIVAL, RIVALS, Action, taken_up
from engine.prod.effects.estimates import Appraisal, BugCounts
from engine.prod.vocabulary import ANY, Filter, Need, Target


class GetBugs(Action):
    name, icon = "get_bugs", "bug-play"
    counted, filtered = True, "bugs"

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        for target in targets:
            _get_bugs(area, target, self.count, self.only)

    def forecast(self, forecast: BugCounts, targets: list[int], named: str) -> None:
        for target in targets:
            forecast.add(target, {self.count: 1.0})

    def worth(self, who: Target) -> float:
        return 0.1


class DiscardBugs(Action):
    name, icon = "discard_bugs", "bandage"
    counted, filtered = True, "bugs"
    _own_worth = 0.25

    def finds(self, area: ReadOnlyArea, target: int) -> bool:
        return bool(fitting(area, area.bugs[target], self.only))

    def need(self, who: Target) -> Need:
        return "own-bugs" if who == "self" else "rival-bugs"

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        for target in targets:
            bugs = area.take_topmost(area.bugs[target], self.count or None, self.only)
            area.throw_away(bugs[::-1], target, "discard_bugs")

    def forecast(self, forecast: BugCounts, targets: list[int], named: str) -> None:
        for target in targets:
            forecast.take(target, self.count or None, self.only)

    def worth(self, who: Target) -> float:
        return {"self": self._own_worth, "everyone": 0.12}.get(who, super().worth(who))


class ClearBugs(DiscardBugs):
    name, icon = "clear_bugs", "broom"
    counted = False
    _own_worth = 0.35


class MoveBugs(Action):
    name, icon = "move_bugs", "hand-pointing-right"
    targets, usual_target, two_sided = RIVALS, "chosen", True
    counted, filtered = True, "bugs"

    def finds(self, area: ReadOnlyArea, target: int) -> bool:
        return bool(fitting(area, area.bugs[area.turn], self.only))

    def need(self, who: Target) -> Need:
        return "own-bugs"

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        for target in targets:
            bugs = area.take_topmost(area.bugs[area.turn], self.count, self.only)
            _give_bugs(area, area.turn, target, bugs[::-1])

    def forecast(self, forecast: BugCounts, targets: list[int], named: str) -> None:
        for target in targets:
            forecast.add(target, forecast.take(forecast.me, self.count, self.only))

    def worth(self, who: Target) -> float:
        return 0.36


class SwapBugs(Action):
    name, icon = "swap_bugs", "swap-horizontal-bold"
    targets, usual_target, two_sided = ONE_RIVAL, "chosen", True

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        _pass_bugs(area, [area.turn, *targets])

    def forecast(self, forecast: BugCounts, targets: list[int], named: str) -> None:
        forecast.pass_round([forecast.me, *targets])

    def worth(self, who: Target) -> float:
        return 0.25


class PassBugs(Action):
    name, icon = "pass_bugs", "sitemap"
    targets, usual_target, goes_round = ("everyone",), "everyone", True

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        _pass_bugs(area, targets)

    def forecast(self, forecast: BugCounts, targets: list[int], named: str) -> None:
        forecast.pass_round(targets)

    def worth(self, who: Target) -> float:
        return 0.12


class Audit(Action):
    name, icon = "audit", "clipboard-text-search"
    names_category = changes_hands = True

    def resolve(self, area: PlayArea, targets: list[int], named: str) -> None:
        for target in targets:
            if tool := area.take(area.hands[target], f"{named}_tool"):
                area.throw_away([tool], target)
            else:
                _get_bugs(area, target, 1, ANY)

    def forecast(self, forecast: BugCounts, targets: list[int], named: str) -> None:
        for target in targets:
            passes = forecast.holds(target, Filter.named(f"{named}_tool"))
            forecast.add(target, {0: passes, 1: 1 - passes})

    def worth(self, who: Target) -> float:
        return 0.1

    def own_gain(self, outlook: Appraisal, pick: str) -> float:
        outlook.spend(f"{pick}_tool")
        return 0.0

    def rival_loss(self, outlook: Appraisal, seat: int, pick: str) -> float:
        outlook.test_for_tool(seat, pick)
        return 0.0


def _get_bugs(area: PlayArea, seat: int, count: int, only: Filter) -> None:
    found = [bug for _ in range(count) if (bug := area.nearest_bug(only.category))]
    area.land(found, seat, "get_bugs")


def _give_bugs(area: PlayArea, giver: int, taker: int, bugs: list[str]) -> None:
    if bugs:
        # Told in full, since the giver is rid even of one that does not land.
        area.note(Event("give_bugs", giver, taker, tuple(bugs)))
        area.land(bugs, taker)


def _pass_bugs(area: PlayArea, seats: list[int]) -> None:
    for giver, taker, bugs in taken_up(area.bugs, seats):
        _give_bugs(area, giver, taker, bugs)
