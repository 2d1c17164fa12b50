import re

import pytest

from games.actions.derived_figures import store_missing_figures
from games.actions.starts import start_daily, start_fresh
from games.engine.dice import Dice
from games.models import Deal, Game
from games.registry import MODES
from games.state.lookups import find_game
from games.state.share import result_in_words
from tests.support.playing import PASS, QUIT, RESTART, ROLL, play, play_well, seen, win


def test_there_is_nothing_to_share_until_the_game_has_ended(sam):
    assert play(start_daily(sam, "cruncher-easy", None).pk, ROLL)["share"] is None


def test_a_win_is_shared_with_its_daily_its_count_its_time_and_a_link_that_works(
    sam, clock, client
):
    clock.advance(days=11)
    game_id = start_daily(sam, "cruncher-hard", None, timed=True).pk
    play(game_id, ROLL)
    clock.advance(83)
    game = win(game_id)
    for part in ("Number Cruncher", "Hard", "#12", f"Won in {game['count']} rolls", "1:23"):
        assert part in game["share"]
    assert client.get(game["share"].splitlines()[-1]).status_code == 200


def squares_in(game):
    return game["share"].splitlines()[2:-1]


def crunch(*numbers):
    return {"do": "crunch", "numbers": numbers}


@pytest.fixture
def throwing(monkeypatch):
    """Throw the same faces every time."""

    def throw(*faces):
        monkeypatch.setattr(Dice, "roll", lambda dice, sides, *label: faces[label[-1]])
        monkeypatch.setattr("games.state.pars._par", lambda mode, seed: 15)
        monkeypatch.setattr("games.actions.deals.vetted_seed", lambda mode: bytes(32))

    return throw


def test_each_throw_has_a_square_of_one_of_four_kinds_in_rows_of_five(sam, throwing):
    """A 6 and a 5 make 11, 1, or both faces. The rare 11 is best, and 9 is a slip."""
    throwing(6, 5)
    moves = [crunch(1), crunch(9), PASS, crunch(11), crunch(5, 6), PASS, PASS]
    game = play(start_fresh(sam, "cruncher-easy").pk, ROLL, *moves, QUIT)
    assert squares_in(game) == ["🟩⬛✅✅⬜", "⬜"]


def test_a_win_has_as_many_squares_as_throws(sam):
    game = win(start_fresh(sam, "cruncher-easy").pk)
    assert len("".join(squares_in(game))) == game["count"]


def test_a_very_long_game_is_cut_to_ten_rows(sam):
    game = play(start_fresh(sam, "cruncher-easy").pk, ROLL, *[PASS] * 51, QUIT)
    assert squares_in(game) == ["⬛" * 5] * 9 + ["⬛" * 5 + "…"]


def test_no_crunch_is_called_the_best_until_the_coach_is_ready(sam, request):
    game = win(start_fresh(sam, "cruncher-hard").pk)
    assert set("".join(squares_in(game))) <= {"🟩", "⬜"}
    request.getfixturevalue("coaches")
    store_missing_figures(find_game(game["id"]))
    assert "✅" in seen(game["id"])["share"]


def test_a_quit_game_is_shared_without_claiming_a_win(sam):
    share = play(start_fresh(sam, "bunny-1").pk, RESTART, QUIT)["share"]
    assert "Stopped after 1 round" in share
    assert "🟩" not in share


@pytest.mark.parametrize("mode", ["bunny-1", "cruncher-easy"])
def test_a_game_quit_before_any_move_claims_no_round_or_roll(sam, mode):
    assert "Stopped at the start" in play(start_fresh(sam, mode).pk, QUIT)["share"]


def test_a_game_quit_after_one_pick_reads_differently_since_it_is_placed_higher(sam):
    game_id = start_fresh(sam, "bunny-3").pk
    play_well(game_id, 1)
    assert "Stopped just after the start" in play(game_id, QUIT)["share"]


def test_a_round_counts_as_played_from_its_first_hop(sam):
    game_id = start_fresh(sam, "bunny-3").pk
    said = []
    for moves in (1, 1, 0, 1, 1):  # Pick, hop, restart, pick, hop.
        play_well(game_id, moves) if moves else play(game_id, RESTART)
        said.append(result_in_words(Game.objects.get(pk=game_id)))
    assert said == ["At the start", *["1 round so far"] * 3, "2 rounds so far"]


@pytest.mark.parametrize("mode", MODES)
def test_games_with_equal_progress_share_the_same_text_but_for_the_coach(sam, kim, mode, coaches):
    """So the text can hold no die, crunched number, total or goal."""

    def lose_on(seed, player):
        Deal.objects.update(seed=seed)
        game_id = start_daily(player, mode, None).pk
        if mode.startswith("bunny"):
            play_well(game_id, 2)
            play(game_id, RESTART)
            play_well(game_id, 2)
        else:
            dice = play(game_id, ROLL, PASS)["state"]["dice"]
            play(game_id, {"do": "crunch", "numbers": [sum(dice)]})
        return play(game_id, QUIT)

    start_daily(sam, mode, None).delete()
    one, other = lose_on(b"one", sam), lose_on(b"other", kim)
    assert one["state"] != other["state"]
    assert one["share"] == seen(one["id"])["share"]
    texts = {re.sub(rf"Par {game['par']}\b", "Par", game["share"]) for game in (one, other)}
    texts = {text.replace("✅", "🟩") for text in texts}
    assert len(texts) == 1
    assert " · Par" in texts.pop()
