"""Bunny: hop across the columns and arrive with exactly the goal."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from games.engine.dice import Dice
from games.engine.moves import Move, Quit
from games.engine.rules import (
    OUT_OF_TURN,
    IllegalMoveError,
    Miss,
    Outcome,
    Played,
    Plot,
    Progress,
    Remark,
    Status,
)
from games.engine.skills import Chance, Skill

DICE = (20, 12, 8, 4, 2)
LAST_ROUND = 50
HIGHEST_TOTAL = 999
PICTURE_ROUNDS = 10
ROUNDS_IN_A_WIN = 3
UNKNOWN_DIE = "unknown_die"
TOTAL_OUT_OF_RANGE = "total_out_of_range"


class Pick(Move, frozen=True):
    die: int


class Sum(Move, frozen=True):
    total: int


class Restart(Move, frozen=True):
    is_restart = True


class Hop(Struct, frozen=True):
    die: int
    value: int


class BunnyState(Struct, frozen=True):
    goal: int
    status: Status = Status.PLAYING
    round: int = 1
    hops: tuple[Hop, ...] = ()
    rolled: Hop | None = None
    sums: tuple[int, ...] = ()
    slips: int = 0
    slipped_on_this_sum: bool = False
    answered: int = 0
    answered_first_time: int = 0

    @property
    def total(self) -> int:
        return sum(hop.value for hop in self.hops)


class RoundOver(Outcome, frozen=True, kw_only=True):
    """Keeps the round's hops, since the state has already moved on to the next round."""

    total: int
    hops: tuple[Hop, ...]


def _is_out_of_reach(need: int, hops: int) -> bool:
    return not hops <= need <= hops * max(DICE)


def _crosses_a_ten(total: int, hop: Hop) -> bool:
    return total % 10 + hop.value % 10 >= 10


def _written(total: int, hop: Hop) -> str:
    return f"{total} + {hop.value} = {total + hop.value}"


@dataclass(frozen=True)
class Bunny:
    goals: range
    columns: int

    state_type = BunnyState

    @property
    def size(self) -> int:
        return self.columns

    def start(self, dice: Dice) -> BunnyState:
        return BunnyState(goal=self.goals[dice.roll(len(self.goals), "goal") - 1])

    def apply(self, state: BunnyState, move: Move, dice: Dice) -> tuple[BunnyState, Outcome]:
        match move, state.rolled:
            case Pick(die), None:
                return self._pick(state, die, dice)
            case Sum(total), Hop() as hop:
                return self._sum(state, total, hop)
            case Restart(), None:
                return self._end_round(state, "short")
            case Quit(), _:
                return replace(state, status=Status.QUIT), Outcome(outcome="quit")
        raise IllegalMoveError(OUT_OF_TURN)

    def progress(self, state: BunnyState) -> Progress:
        carrots = max(state.answered, self.winning_carrots if state.status is Status.WON else 0)
        done = len(state.hops)
        return Progress(state.status, state.round, done, state.round, extra_carrots=carrots - done)

    @property
    def winning_carrots(self) -> int:
        """Several rounds' worth, so that a class gains nothing by taking longer to win."""
        return ROUNDS_IN_A_WIN * self.columns

    def count_played(self, progress: Progress) -> int:
        """A round is played from its first hop, though the state is at it before that."""
        is_begun = progress.done or progress.status is Status.LOST
        return progress.count if is_begun else progress.count - 1

    def shortfall(self, state: BunnyState) -> tuple[float, ...]:
        return (min((abs(state.goal - total) for total in state.sums), default=inf) / state.goal,)

    def mistakes(self, state: BunnyState) -> int:
        return state.slips

    def board(self, state: BunnyState) -> dict[str, Any]:
        is_choosing = state.status is Status.PLAYING and not state.rolled
        hops_left = self.columns - len(state.hops)
        return {
            "goal": state.goal,
            "columns": self.columns,
            "round": state.round,
            "column": min(len(state.hops) + 1, self.columns),
            "total": state.total,
            "rolled": to_builtins(state.rolled),
            "sums": list(state.sums),
            "slips": state.slips,
            "hops": to_builtins(list(state.hops)),
            "hopeless": is_choosing and _is_out_of_reach(state.goal - state.total, hops_left),
        }

    def figures(self, state: BunnyState) -> dict[str, int]:
        return {
            "rounds": len(state.sums),
            "rounds_won": int(state.status is Status.WON),
            "sums": state.answered,
            "sums_first_time": state.answered_first_time,
        }

    def picture(self, state: BunnyState, played: Iterable[Played]) -> str:
        won = state.status is Status.WON
        lost_rounds = len(state.sums) - won
        trail = "🟫" * min(lost_rounds, PICTURE_ROUNDS) + "…" * (lost_rounds > PICTURE_ROUNDS)
        return f"{trail}🟩🐰🥕" if won else f"{trail}🐰⬜🥕"

    def remark(self, before: BunnyState, after: BunnyState, outcome: Outcome) -> Remark:
        column = len(before.hops) + 1
        spot = (before.round - 1) * self.columns + column
        hop = before.rolled or after.rolled
        if hop is None:
            return Remark(spot, before.total, ())
        total, faces = before.total + hop.value, (hop.value,)
        if after.answered > before.answered:
            return Remark(spot, before.total, faces, Plot(spot, column, total, lap=before.round))
        if after.slipped_on_this_sum and not before.slipped_on_this_sum:
            operation = "carry" if _crosses_a_ten(before.total, hop) else "+"
            miss = Miss(_written(before.total, hop), (operation,))
            return Remark(spot, before.total, faces, misses=(miss,))
        return Remark(spot, before.total, faces)

    def chances(self, before: BunnyState, move: Move, outcome: Outcome) -> list[Chance]:
        if not (isinstance(move, Sum) and (hop := before.rolled)):
            return []
        skill = Skill.CARRY if _crosses_a_ten(before.total, hop) else Skill.ADD
        is_listed = outcome.is_slip and before.hops  # Nobody need practise 0 + 7.
        sums = (_written(before.total, hop),) if is_listed else ()
        return [Chance(skill, not outcome.is_slip, sums)]

    def skills_for(self, state: BunnyState, move: Move) -> set[Skill]:
        return set()

    def target(self, dice: Dice) -> int:
        return self.start(dice).goal

    def is_hopeless(self, dice: Dice, spot: int, position: int) -> bool:
        hops_left = self.columns - self.locate(spot)["column"] + 1
        return _is_out_of_reach(self.target(dice) - position, hops_left)

    def locate(self, spot: int) -> dict[str, int]:
        rounds_before, columns_before = divmod(spot - 1, self.columns)
        return {"round": rounds_before + 1, "column": columns_before + 1}

    def _pick(self, state: BunnyState, die: int, dice: Dice) -> tuple[BunnyState, Outcome]:
        if die not in DICE:
            raise IllegalMoveError(UNKNOWN_DIE)
        value = dice.roll(die, "hop", state.round, len(state.hops) + 1, die)
        return replace(state, rolled=Hop(die, value)), Outcome(outcome="picked")

    def _sum(self, state: BunnyState, total: int, hop: Hop) -> tuple[BunnyState, Outcome]:
        if not 0 <= total <= HIGHEST_TOTAL:
            raise IllegalMoveError(TOTAL_OUT_OF_RANGE)
        if total != state.total + hop.value:
            state = replace(state, slips=state.slips + 1, slipped_on_this_sum=True)
            return state, Outcome(outcome="slip")

        state = replace(
            state,
            hops=(*state.hops, hop),
            rolled=None,
            slipped_on_this_sum=False,
            answered=state.answered + 1,
            answered_first_time=state.answered_first_time + (not state.slipped_on_this_sum),
        )
        if total > state.goal:
            return self._end_round(state, "bust")
        if len(state.hops) < self.columns:
            return state, Outcome(outcome="hopped")
        return self._end_round(state, "won" if total == state.goal else "short")

    def _end_round(self, state: BunnyState, how: str) -> tuple[BunnyState, Outcome]:
        outcome = RoundOver(outcome=how, points=state.total, total=state.total, hops=state.hops)
        state = replace(state, sums=(*state.sums, state.total))
        if how == "won":
            return replace(state, status=Status.WON), outcome
        if state.round == LAST_ROUND:
            return replace(state, status=Status.LOST), outcome
        return replace(state, round=state.round + 1, hops=()), outcome
