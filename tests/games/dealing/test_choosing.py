from functools import partial
from itertools import count, islice, product
from random import Random

import pytest

from bench.judges import judge
from games.bunny.panel import rule_of_thumb
from games.bunny.rules import BunnyState, Hop, Pick
from games.coach.panel import Panel, choose_seed
from games.cruncher.panel import any_move
from games.cruncher.rules import Crunch, CruncherState, Pass
from games.dealing.chooser import chosen_seed
from games.engine.dice import Dice
from games.registry import MODES
from games.state.coaches import Coaches

HARD = "cruncher-hard"


def chosen_and_plain(key, folder, how_many):
    mode, coaches, source = MODES[key], Coaches(folder), Random(0).randbytes
    chosen = [chosen_seed(key, coaches, source) for _ in range(how_many)]
    assert all(mode.is_worth_playing(Dice(seed)) for seed in chosen)
    plain = (seed for _ in count() if mode.is_worth_playing(Dice(seed := source(32))))
    both = chosen, list(islice(plain, 60))
    return [judge(mode, coaches.get(key), seeds, games=10) for seeds in both]


def test_chosen_easy_deals_reward_good_choices_and_have_fewer_throws_with_no_move(tmp_path):
    chosen, plain = chosen_and_plain("cruncher-easy", tmp_path, 6)
    assert chosen.beaten >= 0.8 > 0.7 > plain.beaten
    assert chosen.no_move <= 0.33 < 0.4 < plain.no_move


def test_chosen_bunny_deals_reward_good_choices_and_end_soon_with_more_than_one_par(tmp_path):
    chosen, plain = chosen_and_plain("bunny-1", tmp_path, 12)
    assert chosen.beaten >= 0.85 > 0.75 > plain.beaten
    assert chosen.long_game <= 4 < plain.long_game
    assert chosen.commonest_par <= 0.8


def test_the_seed_with_most_merit_is_kept_of_as_many_as_the_panel_tries():
    mode, seeds = MODES["bunny-3"], [bytes([number]) for number in range(40)]
    best = partial(mode.reference.choose, mode.rules)
    panel = Panel([lambda rules, state, luck: best(state)], lambda end, par: end.goal, seeds=12)
    goals = {seed: mode.rules.start(Dice(seed)).goal for seed in seeds}
    kept = choose_seed(mode.rules, panel, best, seeds, Random(0))
    assert goals[kept] == max(goals[seed] for seed in seeds[:12]) < max(goals.values())


def test_hard_is_chosen_by_its_table_once_there_is_one_and_by_its_reference_until_then(
    tmp_path, settings, coaches, monkeypatch
):
    monkeypatch.setattr("games.dealing.chooser.choose_seed", lambda rules, panel, best, *_: best)
    mode, folder = MODES[HARD], settings.DATA_DIR / "tables"
    throws = product(range(1, 7), repeat=3)
    states = [CruncherState(tuple(range(24)), throws=1, faces=faces) for faces in throws]
    early, late = (list(map(chosen_seed(HARD, Coaches(f)), states)) for f in (tmp_path, folder))
    assert early == [mode.reference.choose(mode.rules, state) for state in states]
    assert late == [coaches.get(HARD).best(state) for state in states] != early


@pytest.mark.parametrize(
    ("mode", "overlooks", "moves"),
    [
        ("cruncher-easy", 0, {Crunch((4, 5)), Crunch((9,))}),
        ("cruncher-easy", 0.5, {Crunch((4, 5)), Crunch((9,)), Pass()}),
        (
            "cruncher-combo",
            0,
            set(map(Crunch, [(4,), (5,), (9,), (4, 5), (4, 9), (5, 9), (4, 5, 9)])),
        ),
    ],
)
def test_a_careless_cruncher_makes_any_legal_move_that_it_sees(mode, overlooks, moves):
    state, luck = CruncherState(open=(4, 5, 7, 9), throws=1, faces=(4, 5)), Random(0)
    made = {any_move(MODES[mode].rules, state, luck, overlooks=overlooks) for _ in range(100)}
    assert made == moves


@pytest.mark.parametrize(
    ("need", "hops", "die"), [(10, 4, 4), (17, 4, 8), (13, 2, 12), (3, 2, 2), (5, 1, 8), (4, 1, 4)]
)
def test_the_rule_of_thumb_takes_the_nearest_average_and_last_the_smallest_die(need, hops, die):
    done = (Hop(2, 1),) * (4 - hops)
    state = BunnyState(goal=need + len(done), hops=done)
    assert rule_of_thumb(MODES["bunny-1"].rules, state, Random(0), strays=0) == Pick(die)
