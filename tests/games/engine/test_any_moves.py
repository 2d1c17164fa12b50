"""What holds after any sequence of moves, sensible or not."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import registry
from games.bunny.rules import Pick, Restart, Sum
from games.cruncher.rules import Crunch, Pass, Roll
from games.engine.dice import Dice
from games.engine.moves import Quit
from games.engine.rules import IllegalMoveError
from games.registry import MODES

any_move = st.one_of(
    st.sampled_from([Roll(), Pass(), Restart()]),
    st.builds(Crunch, st.lists(st.integers(-1, 24), max_size=3).map(tuple)),
    st.builds(Pick, st.sampled_from([20, 12, 8, 6, 4, 2])),
    st.builds(Sum, st.integers(-1, 30)),
)
#: A number stands for that many good moves, without which few games would get far.
scripts = st.lists(any_move | st.integers(1, 20), min_size=5, max_size=40)
seeds = st.binary(min_size=32, max_size=32)


def steps(mode, seed, script):
    """Yield each accepted move with the states around it, and quit a game that is left over."""
    rules, dice = MODES[mode].rules, Dice(seed)
    state = rules.start(dice)
    for item in [*script, Quit()]:
        for scripted in [None] * item if isinstance(item, int) else [item]:
            if state.status != "playing":
                return
            move = MODES[mode].reference.choose(rules, state) if scripted is None else scripted
            try:
                after, last = rules.apply(state, move, dice)
            except IllegalMoveError:
                assert scripted is not None
                continue
            yield state, move, after, last
            state = after


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode.startswith("cruncher")])
@settings(max_examples=50)
@given(seed=seeds, script=scripts)
def test_a_grid_only_shrinks_and_every_roll_is_accounted_for(mode, seed, script):
    rules = MODES[mode].rules
    cost = {"rolled": 1, "crunched": 1, "good_pass": 1, "bad_pass": 2}
    for before, move, after, last in steps(mode, seed, script):
        removed = move.numbers if last.outcome in ("crunched", "won") else ()
        assert list(after.open) == sorted(set(before.open) - set(removed))
        assert after.count == before.count + cost.get(last.outcome, 0)
        assert after.slips == before.slips + (last.outcome == "slip")
        assert (after.status == "won") == (not after.open)
        assert rules.progress(after).done == rules.size - len(after.open)
        assert set(after.faces) <= {1, 2, 3, 4, 5, 6}
        assert last.outcome in cost or after.faces == before.faces


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode.startswith("bunny")])
@settings(max_examples=50)
@given(seed=seeds, script=scripts)
def test_a_bunny_keeps_its_goal_and_every_round_is_accounted_for(mode, seed, script):
    rules, points = MODES[mode].rules, 0
    for before, _, after, last in steps(mode, seed, script):
        points += last.points
        assert after.goal == before.goal
        assert points == sum(after.sums)
        assert len(after.sums) == after.round - (after.status not in ("won", "lost"))
        assert (after.status == "won") == (
            len(after.hops) == rules.columns and after.total == after.goal
        )
        assert all(1 <= hop.value <= hop.die for hop in after.hops)
        if after.status == "playing":
            assert after.total <= after.goal
            assert len(after.hops) < rules.columns


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=30)
@given(seed=seeds, script=scripts)
def test_moves_and_states_stored_as_json_replay_to_the_same_game(mode, seed, script):
    def stored(value, kind):
        return msgspec.json.decode(msgspec.json.encode(value), type=kind)

    rules = MODES[mode].rules
    state = rules.start(Dice(seed))
    for _, move, after, last in steps(mode, seed, script):
        state, again = rules.apply(
            stored(state, rules.state_type), stored(move, registry.any_move()), Dice(seed)
        )
        assert (state, again) == (after, last)
    assert state.status != "playing"
