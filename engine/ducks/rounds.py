"""How a round is dealt and how it is scored."""

from engine.chance import Chance
from engine.ducks.cards import HAND_SIZE, PLAYERS, ROUNDS, Deck, in_order, total, without
from engine.ducks.state import Ending, Player, RoundEnd, Shown, State
from engine.game import Options

ALL_BANK = "all_bank"


def first_round(players: int, deck: Deck, options: Options, seed: str) -> State:
    if players not in PLAYERS:
        raise ValueError(f"Ducks is for {PLAYERS[0]} to {PLAYERS[-1]} players, not {players}")
    if not 1 <= options.length <= ROUNDS:
        raise ValueError(f"Ducks has 1 to {ROUNDS} rounds, not {options.length}")
    if options.starter is not None and options.starter not in range(players):
        raise ValueError(f"there is no seat {options.starter} to start")
    chance = Chance(seed)
    starter = chance.below(players) if options.starter is None else options.starter
    undealt = State(
        deck=deck,
        seed=seed,
        lots=chance.count,
        rounds=options.length,
        all_bank=ALL_BANK in options.switches,
        players=(Player(),) * players,
        centre=(),
        round=0,
        starter=starter,
        turn=None,
        decision=0,
        last_round=None,
    )
    return _deal(undealt, starter)


def end_round(state: State, ending: Ending, seat: int) -> State:
    """Score the round that this seat's move ended, and deal the next if there is one."""
    points = {Ending.WRONG_QUACK: state.lifebuoy.red, Ending.TURN_LIMIT: 0}.get(
        ending, state.lifebuoy.green
    )
    bankers = _bankers(state, ending, seat)
    shown = tuple(
        Shown(other, player.hand, player.hand[-1:] if other in bankers else ())
        for other, player in enumerate(state.players)
        if not player.gone
    )
    for other, hand, banked in shown:
        player = state.players[other]
        scored = player._replace(
            hand=without(hand, banked),
            taken=without(player.taken, banked),
            towel=player.towel + banked,
            lifebuoys=player.lifebuoys + (points if other == seat else 0),
        )
        state = state.with_player(other, scored)
    state = state._replace(last_round=RoundEnd(state.round, ending, seat, points, shown))
    if state.round == state.rounds:
        return state._replace(turn=None)
    return _deal(state, state.left_of(state.starter))


def _bankers(state: State, ending: Ending, seat: int) -> set[int]:
    """The seats that put their highest card under their towel."""
    if not state.all_bank:
        return {seat} if ending is Ending.RIGHT_QUACK else set()
    sums = {other: total(state.players[other].hand) for other in state.present}
    bankers = {other for other in sums if sums[other] < max(sums.values())}
    return bankers - {seat} if ending is Ending.WRONG_QUACK else bankers


def _deal(state: State, starter: int) -> State:
    chance = Chance(state.seed, state.lots)
    banked = [card for player in state.players for card in player.towel]
    cards = chance.shuffled(without(state.deck.pile, banked))
    dealer = state.right_of(starter)
    players = tuple(
        Player(
            hand=() if player.gone else in_order(cards.pop() for _ in range(HAND_SIZE)),
            pile=(cards.pop(),) if seat == dealer else (),
            towel=player.towel,
            lifebuoys=player.lifebuoys,
            gone=player.gone,
        )
        for seat, player in enumerate(state.players)
    )
    return state._replace(
        lots=chance.count,
        players=players,
        centre=tuple(cards),
        round=state.round + 1,
        starter=starter,
        turn=starter,
    )
