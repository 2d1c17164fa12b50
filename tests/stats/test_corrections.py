"""Summaries are corrected a game at a time, and come out as a rebuild would make them."""

import random
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from accounts.player_data.merge import merge_guest, preview_merge
from games.actions.starts import start_daily, start_fresh
from games.models import Game
from moderation.actions import restore_game, rule_on_game, void_game
from stats.actions.rebuild import Recount, rebuild_player
from stats.figures import streak_of, tally_of, times_of
from stats.models import LeaderboardEntry, PlayerStats, Streak, WinningTime
from tests.stats.test_against_the_logs import live, stored
from tests.support.playing import QUIT, ROLL, play, play_well, win
from tests.support.steps import counts_steps, steps_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("repeatable_deals")]

MODE = "bunny-1"


def regular(clock, days, paces=(2,)):
    """A player who has won the daily on each of the last days, and those games."""
    player, games = Player.objects.create_guest(), []
    for day in range(days):
        games.append(start_daily(player.pk, MODE, None, timed=True))
        win(games[-1].pk, clock, paces[day % len(paces)])
        clock.advance(days=1)
    return player, games


def assert_a_rebuild_changes_nothing():
    before = stored()
    call_command("rebuild")
    assert stored() == before


def test_random_rulings_and_merges_leave_what_a_rebuild_would(clock):
    luck, players = random.Random(3), [Player.objects.create_guest() for _ in range(4)]
    live(luck, clock, players, days=5)
    rulings = [{"void": True}, {"void": True}, {"held": True}, {"void": False, "held": False}]
    while players:
        for game in luck.sample(list(Game.objects.order_by("began_at", "deal")), 15):
            rule_on_game(game, **luck.choice(rulings))
        assert_a_rebuild_changes_nothing()
        guest = players.pop()
        if players:
            merge_guest(guest, players[0])
            assert_a_rebuild_changes_nothing()


def test_voiding_the_best_game_in_mid_streak_finds_the_next_best_and_splits_the_streak(clock):
    player, games = regular(clock, days=6, paces=[9, 9, 9, 1, 9, 9])
    times = sorted(Game.objects.get(pk=game.pk).final_ms for game in games)

    def figures():
        streaks = streak_of(player.pk, MODE), streak_of(player.pk)
        return [(each.latest, each.best) for each in streaks], times_of(player.pk, MODE).best_ms

    void_game(games[3])
    assert figures() == ([(2, 3)] * 2, times[1])
    restore_game(games[3])
    assert figures() == ([(6, 6)] * 2, times[0])


def test_the_migration_fills_in_what_release_0_1_0_did_not_store(clock):
    live(random.Random(4), clock, [Player.objects.create_guest() for _ in range(2)], days=4)
    rule_on_game(Game.objects.filter(ranked=True, status="won").earliest("began_at"), held=True)
    before = stored()
    Streak.objects.update(won="0", listed="0")
    WinningTime.objects.all().delete()
    for stats in PlayerStats.objects.all():
        stats.figures["never"] = 0
        stats.save()

    import_module("stats.migrations.0003_fill_parts").fill(
        apps, SimpleNamespace(connection=connection)
    )

    assert stored() == before


@counts_steps
def test_a_win_a_ruling_and_a_merge_cost_no_more_in_an_older_account(clock, monkeypatch):
    monkeypatch.setattr("games.actions.deals.vetted_seed", lambda mode: bytes(32))

    def costs(days):
        player, games = regular(clock, days)
        guest, today = Player.objects.create_guest(), start_daily(player.pk, MODE, None, timed=True)
        play_well(start_fresh(guest.pk, MODE).pk, 1)
        return [
            steps_of(lambda: win(today.pk, clock)),
            steps_of(lambda: void_game(games[days // 2])),
            steps_of(lambda: restore_game(games[days // 2])),
            steps_of(lambda: preview_merge(guest, player)),
            steps_of(lambda: merge_guest(guest, player)),
        ]

    young, old = costs(days=6), costs(days=60)
    assert max(later / earlier for earlier, later in zip(young, old, strict=True)) < 1.2


def test_a_rebuild_that_finds_nothing_wrong_begins_no_transaction(clock):
    player, _games = regular(clock, days=2)
    with CaptureQueriesContext(connection) as queries:
        assert rebuild_player(player.pk)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def interrupting_recounts(monkeypatch, *jobs):
    """Run each job just after a recount, as if another process had."""
    waiting, recount = list(jobs), Recount.summaries

    def summaries(self):
        found = recount(self)
        if waiting:
            waiting.pop(0)()
        return found

    monkeypatch.setattr(Recount, "summaries", summaries)


def test_a_rebuild_loses_no_win_or_ruling_that_comes_while_it_works(clock, monkeypatch):
    player, games = regular(clock, days=3)
    PlayerStats.objects.update(won=99)
    LeaderboardEntry.objects.all().delete()
    interrupting_recounts(
        monkeypatch,
        lambda: win(start_daily(player.pk, MODE, None).pk, clock),
        lambda: void_game(games[0]),
    )

    assert rebuild_player(player.pk)

    assert tally_of(player.pk, MODE).won == LeaderboardEntry.objects.count() == 3


def test_a_rebuild_says_so_if_a_player_never_lets_it_finish(clock, monkeypatch):
    player = Player.objects.create_guest()

    def another_game():
        play(start_fresh(player.pk, "cruncher-easy").pk, ROLL, QUIT)

    another_game()
    PlayerStats.objects.update(won=99)
    interrupting_recounts(monkeypatch, *[another_game] * 20)

    with pytest.raises(CommandError, match="too fast to be checked: 1"):
        call_command("rebuild")
