"""Modelled pupils, each weak in one known way. They share no code with the marking."""

from dataclasses import dataclass

from games.bunny.rules import DICE, Pick, Sum
from games.cruncher.arithmetic import results
from games.cruncher.rules import Crunch, Pass, Roll
from games.engine.rules import Status
from games.registry import MODES

MOST_MOVES = 150


@dataclass(frozen=True)
class Model:
    #: The only signs with which they see a move.
    signs: str = "+−×÷"
    #: How often they overlook each move or get a sum wrong, and how often one that carries.
    errs: float = 0.03
    errs_carrying: float | None = None
    #: How often they take any move that they see, without thinking.
    guesses: float = 0.15
    seconds: int = 3

    def moves(self, mode, dice, coach, luck, state=None):
        """Yield the rest of a game's moves, or as many as a child has patience for."""
        rules = MODES[mode].rules
        state = state or rules.start(dice)
        for _ in range(MOST_MOVES):
            choose = self._crunch if mode.startswith("cruncher") else self._hop
            yield (move := choose(rules, state, coach, luck))
            state, _outcome = rules.apply(state, move, dice)
            if rules.progress(state).status is not Status.PLAYING:
                return

    def _crunch(self, rules, state, coach, luck):
        if not state.throws:
            return Roll()
        reachable = {*results(state.faces, self.signs)}
        showing = set(state.faces)

        def can_see(numbers):
            is_shown = set(numbers) <= showing if rules.combo else set(numbers) == showing
            return is_shown or numbers[0] in reachable

        options = [option.numbers for option in rules.options(state.faces, state.open)]
        seen = [each for each in options if can_see(each) and luck.random() >= self.errs]
        if not seen:
            return Pass()
        if luck.random() < self.guesses:
            return Crunch(luck.choice(seen))
        if rules.combo:
            return Crunch(tuple(number for (number,) in seen))
        return min(map(Crunch, seen), key=lambda move: coach.judge(state, move).cost)

    def _hop(self, rules, state, coach, luck):
        if not state.rolled:
            return Pick(luck.choice(DICE)) if luck.random() < self.guesses else coach.best(state)
        carries = state.total % 10 + state.rolled.value % 10 > 9
        errs = self.errs_carrying if carries and self.errs_carrying else self.errs
        return Sum(state.total + state.rolled.value + (luck.random() < errs))
