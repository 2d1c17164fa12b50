"""What every game's coach offers, so that no other code needs to know which game it has."""

from typing import Any, Protocol, TypeVar

from msgspec import Struct

from games.engine.moves import Move

State_contra = TypeVar("State_contra", contravariant=True)


class Verdict(Struct, frozen=True):
    """One choice, against best play. A choice as good as the best costs exactly 0."""

    best: Move
    #: In the game's own measure: expected rolls, or the chance of winning the round.
    cost: float
    #: What the choice is expected to add to the game's count.
    count_cost: float
    #: A `reason`, with the facts that a page needs to put it into words.
    why: dict[str, Any]


class Coach(Protocol[State_contra]):
    """Best play in one mode. It is given the state and never the dice, so it cannot see ahead."""

    def best(self, state: State_contra) -> Move: ...

    def options(self, state: State_contra) -> list[Move]:
        """List the moves worth weighing, in a state that calls for a choice."""

    def judge(self, state: State_contra, move: Move) -> Verdict | None:
        """Judge a legal move that is no slip. Returns None if it is not a choice."""
