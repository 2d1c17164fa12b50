"""Climb a ladder by the die's face, or wait for the next throw."""

from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from games.engine.moves import Move, Quit
from games.engine.rules import (
    OUT_OF_TURN,
    IllegalMoveError,
    Outcome,
    Plot,
    Progress,
    Remark,
    Status,
)


class Climb(Move, frozen=True):
    pass


class Wait(Move, frozen=True):
    is_wait = True


class LadderState(Struct, frozen=True):
    face: int
    status: Status = Status.PLAYING
    throws: int = 0
    rung: int = 0
    waits: int = 0


@dataclass(frozen=True)
class Ladder:
    size: int

    state_type = LadderState

    def start(self, dice):
        return LadderState(face=dice.roll(6, "throw", 0))

    def apply(self, state, move, dice):
        match move:
            case Climb():
                state = replace(state, rung=min(self.size, state.rung + state.face))
            case Wait():
                state = replace(state, waits=state.waits + 1)
            case Quit():
                return replace(state, status=Status.QUIT), Outcome(outcome="quit")
            case _:
                raise IllegalMoveError(OUT_OF_TURN)
        throws = state.throws + 1
        state = replace(state, throws=throws, face=dice.roll(6, "throw", throws))
        if state.rung == self.size:
            return replace(state, status=Status.WON), Outcome(outcome="won")
        return state, Outcome(outcome="thrown")

    def progress(self, state):
        return Progress(state.status, state.throws, state.rung, least=state.throws)

    @property
    def winning_carrots(self):
        return self.size

    def mistakes(self, state):
        return 0

    def count_played(self, progress):
        return progress.count

    def shortfall(self, state):
        return (self.size - state.rung,)

    def board(self, state):
        return {"face": state.face, "rung": state.rung}

    def figures(self, state):
        return {"waits": state.waits}

    def picture(self, state, played):
        return "🪜" * (state.rung // 4)

    def remark(self, before, after, outcome):
        plot = None if outcome.outcome == "quit" else Plot(after.throws, after.rung, after.rung)
        return Remark(before.throws + 1, before.rung, (before.face,), plot)

    def chances(self, before, move, outcome):
        return []

    def skills_for(self, state, move):
        return set()

    def target(self, dice):
        return self.size

    def is_hopeless(self, dice, spot, position):
        return False

    def locate(self, spot):
        return {"throw": spot}
