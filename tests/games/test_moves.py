from dataclasses import replace
from datetime import timedelta

import pytest
from django.forms import model_to_dict
from django.utils import timezone

from accounts.models import Player
from core.quotas import MoveQuota
from games.actions.moves import make_moves
from games.actions.starts import start_fresh
from games.models import COUNTDOWN, Game, Move
from games.registry import MODES
from games.signals import games_moved
from games.state.lookups import find_game
from games.state.replay import replay
from stats.figures import tally_of
from tests.support.playing import PASS, QUIT, RESTART, ROLL, as_json, move_request, play, seen, win
from tests.support.refusals import dump_tables, refused

EASY = "cruncher-easy"


@pytest.fixture
def game(sam):
    return start_fresh(sam, EASY).pk


def batch(*requests):
    """Return, for each request, the game's `seq` after it or the code of its refusal."""
    return [a.seq if isinstance(a, Game) else a.code for a in make_moves(requests)]


def log_of(game):
    return list(Move.objects.filter(game=game).order_by("seq").values_list("body", flat=True))


def test_a_batch_answers_each_move_by_itself(game, kim):
    other = start_fresh(kim, "bunny-1").pk
    assert batch(
        move_request(game, 1, ROLL),
        move_request(other, 1, ROLL),
        replace(move_request(other, 1, QUIT), game_id="no\0such game"),
        replace(move_request(game, 2, QUIT), player_id=kim),
        move_request(other, 1, RESTART),
        move_request(game, 2, PASS),
    ) == [1, "move.illegal", "game.not_found", "game.not_found", 1, 2]
    assert (log_of(game), log_of(other)) == ([ROLL, PASS], [RESTART])
    assert (seen(game)["seq"], seen(other)["seq"]) == (2, 1)


def test_the_same_move_twice_in_a_batch_is_made_once(game, sam):
    roll, quit_ = move_request(game, 1, ROLL), move_request(game, 2, QUIT)
    assert batch(roll, roll, quit_, quit_, roll) == [1, 1, 2, 2, 2]
    assert log_of(game) == [ROLL, QUIT]
    assert (tally_of(sam, EASY).played, tally_of(sam, EASY).quit) == (1, 1)


def test_of_two_different_moves_under_one_seq_the_first_is_made(game):
    play(game, ROLL)
    made, stale = make_moves([move_request(game, 2, PASS), move_request(game, 2, QUIT)])
    assert (stale.code, stale.game.state) == ("move.stale", made.state)
    assert log_of(game) == [ROLL, PASS]


def test_a_game_that_ends_in_a_batch_takes_no_more_of_it(game):
    assert batch(move_request(game, 1, QUIT), move_request(game, 2, ROLL)) == [1, "game.over"]


def test_a_batch_that_fails_part_way_stores_nothing(game):
    def fail(**kwargs):
        raise RuntimeError

    before = dump_tables()
    games_moved.connect(fail)
    try:
        with pytest.raises(RuntimeError):
            play(game, ROLL)
    finally:
        games_moved.disconnect(fail)
    assert dump_tables() == before


def test_a_slip_is_stored_and_takes_a_seq(sam):
    game = start_fresh(sam, "bunny-1").pk
    moves = [{"do": "pick", "die": 4}, {"do": "sum", "total": 999}]
    after = play(game, *moves)
    assert (after["seq"], after["last"]) == (2, {"outcome": "slip"})
    assert log_of(game) == moves


def test_a_banned_player_cannot_move_until_the_ban_runs_out(game, clock):
    Player.objects.update(banned_until=timezone.now() + timedelta(hours=1))
    with refused("player.banned"):
        play(game, ROLL)
    clock.advance(hours=1)
    assert play(game, ROLL)["seq"] == 1


def test_after_five_thousand_moves_a_player_can_only_quit(game):
    play(game, ROLL)
    Game.objects.update(seq=4999)
    assert play(game, PASS)["seq"] == 5000
    with refused("game.too_long"):
        play(game, PASS)
    assert play(game, QUIT)["status"] == "quit"


def test_losing_round_fifty_ends_a_stored_game(sam):
    game = play(start_fresh(sam, "bunny-1").pk, *[RESTART] * 50)
    assert (game["status"], game["count"], game["last"]["outcome"]) == ("lost", 50, "short")
    with refused("game.over"):
        play(game["id"], RESTART)


@pytest.mark.parametrize("mode", MODES)
def test_a_stored_game_is_what_its_moves_replay_to(sam, clock, mode):
    game = start_fresh(sam, mode, timed=True).pk
    play(game, ROLL if mode.startswith("cruncher") else {"do": "pick", "die": 2})
    clock.advance(7)
    win(game)
    *_, last = replay(find_game(game))
    assert as_json(model_to_dict(last.game)) == as_json(model_to_dict(find_game(game)))


@pytest.fixture
def go_at(game, clock):
    """Put the game in a race whose countdown has just begun."""
    Game.objects.update(go_at=timezone.now() + COUNTDOWN)
    return timezone.now() + COUNTDOWN


def test_no_move_is_made_until_the_countdown_is_over(game, go_at, clock):
    for _ in range(COUNTDOWN.seconds):
        assert batch(move_request(game, 1, ROLL)) == ["race.not_started"]
        clock.advance(1)
    assert batch(move_request(game, 1, ROLL)) == [1]


@pytest.mark.parametrize("first", [ROLL, QUIT], ids=["roll", "quit"])
def test_with_the_clock_set_far_back_a_first_move_is_made_at_go(game, go_at, clock, first):
    clock.advance(hours=-1)
    play(game, first)
    assert Move.objects.get().at == go_at


@pytest.mark.parametrize("set_back", [11, 3600], ids=["into the countdown", "an hour"])
def test_with_the_clock_set_back_a_racer_plays_on_from_their_last_move(
    game, go_at, clock, set_back
):
    clock.advance(COUNTDOWN.seconds + 10)
    play(game, ROLL)
    clock.advance(-set_back)

    assert play(game, PASS, QUIT)["elapsed_ms"] == 10_000
    assert {move.at for move in Move.objects.all()} == {go_at + timedelta(seconds=10)}


@pytest.fixture
def small_quota(monkeypatch, clock):
    monkeypatch.setattr("games.actions.moves.STORED_MOVES", MoveQuota(hourly=3, daily=5))


def restarts(player, times):
    """Make each move in a game of its own, and all at once, as separate sockets would."""
    games = [start_fresh(player, "bunny-1").pk for _ in range(times)]
    return make_moves([move_request(game, 1, RESTART) for game in games])


def test_a_player_stores_only_so_many_moves_an_hour_and_a_day(sam, kim, clock, small_quota):
    assert restarts(sam, 5)[-1].message.endswith("carry on in 60 minutes.")
    assert Move.objects.count() == 3
    assert restarts(kim, 1)[0].seq == 1

    clock.advance(hours=1)
    assert restarts(sam, 5)[-1].message.endswith("carry on in 11 hours.")
    assert Move.objects.filter(game__player=sam).count() == 5

    clock.advance(hours=11)
    assert restarts(sam, 1)[0].seq == 1


def test_only_what_is_stored_uses_up_the_quota_and_quitting_is_always_allowed(game, small_quota):
    roll = move_request(game, 1, ROLL)
    assert batch(roll, roll, roll, move_request(game, 2, RESTART)) == [1, 1, 1, "move.illegal"]
    play(game, PASS, PASS)

    with refused("rate.limited"):
        play(game, PASS)
    assert play(game, QUIT)["status"] == "quit"


def test_with_rate_limits_off_there_is_no_quota(sam, settings, small_quota):
    settings.RATE_LIMITS = False
    assert [game.seq for game in restarts(sam, 6)] == [1] * 6
