"""Marking a game: the chances that it gave at each skill, and which were taken."""

from collections.abc import Sequence
from typing import Any

from games.coach.contract import Coach
from games.coach.review import Turn, verdict_on
from games.engine.rules import Rules
from games.engine.skills import Chance, Skill

#: A choice that is expected to add less than this to the count is as good as the best.
CLOSE_ENOUGH = 0.1


def arithmetic_in(rules: Rules[Any], turns: Sequence[Turn]) -> list[Chance]:
    """A throw or a hop is at most one chance at each skill, and is right only at the first try."""
    found: dict[tuple[int, Skill], Chance] = {}
    slipped_at = set()
    for turn in turns:
        spot = rules.remark(turn.before, turn.after, turn.outcome).spot
        for chance in rules.chances(turn.before, turn.move, turn.outcome):
            if not (chance.is_right and spot in slipped_at):
                found.setdefault((spot, chance.skill), chance)
        if turn.outcome.is_slip:
            slipped_at.add(spot)
    return list(found.values())


def choices_in(rules: Rules[Any], turns: Sequence[Turn], coach: Coach[Any]) -> list[Chance]:
    """Judge each choice that mattered, beside the moves that the player could have seen.

    Those need only arithmetic that they got right in this game, so that someone who cannot
    multiply is not also told that they choose badly. A bad pass is arithmetic, and no choice.
    """
    choices = [
        (turn, verdict)
        for turn in turns
        if not rules.remark(turn.before, turn.after, turn.outcome).is_bad_pass
        and (verdict := verdict_on(turn, coach))
    ]
    known = {skill for turn, _ in choices for skill in rules.skills_for(turn.before, turn.move)}
    chances = []
    for turn, own in choices:
        state = turn.before
        seen = (move for move in coach.options(state) if rules.skills_for(state, move) <= known)
        verdicts = filter(None, (coach.judge(state, move) for move in seen))
        costs = [own.count_cost, *(verdict.count_cost for verdict in verdicts)]
        if max(costs) - min(costs) >= CLOSE_ENOUGH:
            chances.append(Chance(Skill.CHOOSE, own.count_cost - min(costs) < CLOSE_ENOUGH))
    return chances
