from games.coach.contract import Verdict
from games.coach.reference_player import Reference
from games.spec import GameSpec, ModeSpec
from tests.games.toy.rules import Climb, Ladder, Wait


class LadderCoach:
    def best(self, state):
        return Climb()

    def options(self, state):
        return [Climb(), Wait()]

    def judge(self, state, move):
        if not isinstance(move, Climb | Wait):
            return None
        cost = float(move == Wait())
        return Verdict(Climb(), cost, cost, {"reason": "always_climb"})


LADDER = GameSpec(
    slug="ladder",
    title="Ladder",
    pitch="Reach the top in as few throws as you can.",
    count_label="Throws",
    count_noun="throws",
    count_in_words=lambda count: f"{count} throws",
    modes=[
        ModeSpec(
            key="ladder-short",
            label="Short",
            description="12 rungs",
            level=1,
            rules=Ladder(size=12),
            reference=Reference(
                choose=lambda rules, state: Climb(),
                blunder=lambda move, luck: Wait(),
                must_win_within=5,
                seconds=1,
            ),
            coach=LadderCoach,
        )
    ],
    moves=[Climb, Wait],
)
