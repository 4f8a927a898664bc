"""Every effect that a card can have. No other code tells one from another by its name."""

from collections.abc import Mapping
from typing import Literal

from engine.prod.effects import bugs, hands, reputation, turns
from engine.prod.effects.action import Action

__all__ = ["EFFECTS", "Action", "Effect"]

Effect = Literal[
    "discard_bugs", "clear_bugs", "get_bugs", "audit", "draw", "discard_cards", "redraw",
    "lose_turn", "freeze", "salvage", "move_bugs", "swap_bugs", "steal", "review",
    "pass_hands", "pass_bugs", "peek", "swap_hands", "gain_reputation", "lose_reputation",
]  # fmt: skip

EFFECTS: Mapping[str, type[Action]] = {
    effect.name: effect
    for effect in (
        bugs.GetBugs,
        bugs.DiscardBugs,
        bugs.ClearBugs,
        bugs.MoveBugs,
        bugs.SwapBugs,
        bugs.PassBugs,
        bugs.Audit,
        hands.Draw,
        hands.Peek,
        hands.Salvage,
        hands.DiscardCards,
        hands.Steal,
        hands.ReviewHand,
        hands.Redraw,
        hands.PassHands,
        hands.SwapHands,
        turns.LoseTurn,
        turns.Freeze,
        reputation.GainReputation,
        reputation.LoseReputation,
    )
}
