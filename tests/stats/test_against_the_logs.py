"""The summaries must equal a recount of the move logs, whatever has happened to the players."""

import operator
import random
from collections import Counter
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Player
from accounts.player_data.delete import delete_player
from accounts.player_data.merge import merge_guest
from core import clock
from games.actions.starts import start_daily, start_fresh
from games.models import Game
from games.registry import MODES
from games.state.replay import DERIVED_FIELDS
from rooms.actions.racing.races import end_race_as_host, start_race_as_host
from rooms.actions.rooms import create_room
from rooms.actions.seats import join_room
from rooms.models import Presence
from stats import scoring
from stats.actions.rebuild import rebuild_player
from stats.figures import Times, best_days_of, points_of, streak_of, tally_of, times_of
from stats.leaderboards import day_leaderboard, long_leaderboard
from stats.models import SUMMARIES
from tests.stats import recount
from tests.support.clock import stopped_clock
from tests.support.histories import play_on

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("repeatable_deals")]

FAVOURITES = ["cruncher-combo"] * 4 + ["bunny-1"] * 4 + list(MODES)


def live(luck, traveller, players, days):
    """Dailies, old dailies, practice, races, quits, and games left over night or for good."""
    first_day = clock.today()
    for _ in range(days):
        for player in players:
            unfinished = player.games.filter(ended_at=None).order_by("deal")
            games = [game for game in unfinished if luck.random() < 0.5]
            for mode in luck.sample(FAVOURITES, k=luck.choice([0, 2, 3])):
                old_day = luck.random() < 0.15 and max(first_day, clock.today() - timedelta(days=1))
                timed = luck.random() < 0.5
                if luck.random() < 0.2:
                    games.append(start_fresh(player.pk, mode, timed))
                else:
                    games.append(start_daily(player.pk, mode, old_day or None, timed))
            for game in {game.pk: game for game in games}.values():
                moves = 400 if luck.random() < 0.8 else luck.randrange(12)
                play_on(game, luck, traveller, moves, quits=0.005)
        race(luck, traveller, luck.sample(players, 2))
        next_day = clock.end_of(clock.today()) + timedelta(hours=luck.choice([1, 23.8]))
        traveller.set(next_day.isoformat())


def race(luck, traveller, racers):
    host, rival = racers
    mode, deal = luck.choice(FAVOURITES), luck.choice(["fresh", "daily"])
    room = create_room(
        host.pk, mode, deal, presence=Presence(id=f"{luck.getrandbits(40)}"[:12], lease_id="lease")
    )
    join_room(
        rival.pk, room.code, presence=Presence(id=f"{luck.getrandbits(40)}"[:12], lease_id="lease")
    )
    start_race_as_host(host.pk, room.pk)
    traveller.advance(4)
    first, second = Game.objects.filter(entries__race__room=room).order_by("entries")
    play_on(first, luck, traveller)
    second = play_on(second, luck, traveller, moves=5)
    end_race_as_host(host.pk, room.pk)
    play_on(second, luck, traveller)


def check_player(player, games, today):
    overall = streak_of(player)
    assert (overall.current(today), overall.best) == recount.streaks(games, today)
    for mode in MODES:
        in_mode = [game for game in games if game.mode == mode]
        streak = streak_of(player, mode)
        assert (streak.current(today), streak.best) == recount.streaks(in_mode, today)

        by_day = sum((game.points for game in in_mode), Counter())
        points = points_of(player, mode, today)
        expected = by_day[today], max(by_day.values(), default=0), by_day.total()
        assert (points.today, points.high_score, points.total) == expected
        best_days = [entry.points for entry in best_days_of(player, mode)]
        assert best_days == sorted(by_day.values(), reverse=True)[:10]

        for daily in (None, True, False):
            some = [game for game in in_mode if daily in (None, game.day is not None)]
            check_tally(player, mode, daily, some)


def check_tally(player, mode, daily, games):
    statuses = Counter(game.status for game in games)
    wins = [game for game in games if game.status == "won" and game.secret]
    counts = [game.count for game in wins]
    tally = tally_of(player, mode, daily)
    assert (tally.played, tally.won, tally.quit) == (len(games), statuses["won"], statuses["quit"])
    assert tally.counts == Counter(counts)
    assert tally.best_count == min(counts, default=None)
    assert tally.average_count == (sum(counts) / len(counts) if counts else None)
    assert +tally.figures == recount.figures(games)

    times = [game.ms for game in wins if game.ms is not None]
    average = sum(times) // len(times) if times else None
    expected = Times(len(times), min(times, default=None), average)
    assert times_of(player, mode, daily) == expected


def check_boards(mode, wins):
    def shown(name):
        lines = long_leaderboard(mode, name, None).top
        return {line.player.pk: (line.place, line.figures.value) for line in lines}

    def scores(some):
        return sum((Counter({win.player: 1000 // win.count}) for win in some), Counter())

    assert shown("all") == recount.placed(scores(wins), operator.gt)
    for day in {win.day for win in wins}:
        week = [win for win in wins if win.day.isocalendar()[:2] == day.isocalendar()[:2]]
        assert shown(scoring.week_key(day)) == recount.placed(scores(week), operator.gt)

        that_day = sorted(
            (win for win in wins if win.day == day),
            key=lambda win: (win.count, win.ms is None, win.ms, win.player),
        )
        results = {win.player: (win.count, win.ms is None, win.ms or 0) for win in that_day}
        places = recount.placed(results, operator.lt)
        lines = day_leaderboard(mode, day, None).top
        assert [(line.player.pk, line.place, line.figures.elapsed_ms) for line in lines] == [
            (win.player, places[win.player][0], win.ms) for win in that_day
        ]

    slowest_first = sorted((win for win in wins if win.ms is not None), key=lambda win: -win.ms)
    assert shown("fastest") == recount.placed({w.player: w.ms for w in slowest_first}, operator.lt)
    longest = {
        player: recount.streaks([win for win in wins if win.player == player], clock.today())[1]
        for player in {win.player for win in wins}
    }
    assert shown("streak") == recount.placed(longest, operator.gt)


def check_everything():
    played, today = recount.everything_played(), clock.today()
    for player in Player.objects.values_list("pk", flat=True):
        check_player(player, [game for game in played if game.player == player], today)
    shy = set(Player.objects.filter(on_boards=False).values_list("pk", flat=True))
    listed = [game for game in recount.ranked_wins(played) if game.player not in shy]
    for mode in MODES:
        check_boards(mode, [game for game in listed if game.mode == mode])
    return played


def stored():
    def rows(model):
        values = (
            model.objects.exclude(mode="", last_day=None)
            if hasattr(model, "last_day")
            else model.objects
        )
        return sorted((row | {"id": None} for row in values.values()), key=str)

    return [rows(model) for model in SUMMARIES], list(
        Game.objects.order_by("pk").values(*DERIVED_FIELDS)
    )


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.thorough)])
def test_every_figure_equals_a_recount_through_play_merges_deletions_and_a_rebuild(settings, seed):
    settings.TIME_ZONE = "America/New_York"
    luck = random.Random(seed)
    with stopped_clock("2027-03-10T15:00Z") as traveller:
        players = [Player.objects.create_guest() for _ in range(5)]
        live(luck, traveller, players, days=6)
        play_on(
            start_daily(players[0].pk, "bunny-3", clock.today() - timedelta(days=5)),
            luck,
            traveller,
        )
        played = check_everything()
        assert len(recount.ranked_wins(played)) > 10
        assert any(game.status == "won" and game.day and not game.ranked for game in played)

        merge_guest(players.pop(), players[0])
        delete_player(players.pop())
        check_everything()
        live(luck, traveller, players, days=2)
        traveller.advance(days=-1)
        check_everything()

        before = stored()
        Game.objects.filter(seq__gt=0).update(count=99, state={})
        for model in SUMMARIES:
            model.objects.all().delete()
        call_command("rebuild")
        assert stored() == before


def test_a_change_of_time_zone_takes_no_win_away(settings):
    settings.TIME_ZONE = "America/New_York"
    with stopped_clock("2027-03-10T01:00Z") as traveller:
        player = Player.objects.create_guest()
        game = start_daily(player.pk, "cruncher-easy", None)
        assert play_on(game, random.Random(0), traveller, blunders=0).ranked
    before = stored()

    settings.TIME_ZONE = "UTC"
    with pytest.raises(CommandError, match="DICEHOP_TIME_ZONE=America/New_York"):
        call_command("rebuild")
    rebuild_player(player.pk)
    assert stored() == before


def test_the_fill_command_makes_games_whose_figures_survive_a_recount(monkeypatch):
    call_command("fill", 120)
    assert len(check_everything()) == 120
    monkeypatch.delattr("stats.management.commands.fill.call_command")  # It must not migrate.
    with pytest.raises(CommandError, match="real play"):
        call_command("fill", 1)
