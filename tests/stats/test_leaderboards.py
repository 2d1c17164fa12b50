import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from core import clock
from games.actions.starts import start_daily
from games.installation import get_installation
from rooms.actions.rooms import create_room
from rooms.actions.seats import join_room
from stats import scoring
from stats.leaderboards import ROWS_LISTED, day_leaderboard, long_leaderboard, points_leaderboard
from stats.models import LeaderboardEntry, Ranking
from tests.support.histories import play_recent_days
from tests.support.playing import win

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

MODE = "bunny-1"


def winner(name, count, elapsed_ms=None, points=0, **fields):
    player = Player.objects.create(name=name, **fields)
    LeaderboardEntry.objects.create(
        player=player,
        mode=MODE,
        day=clock.today(),
        count=count,
        elapsed_ms=elapsed_ms,
        points=points,
    )
    for board in ("all", scoring.week_key(clock.today()), "fastest", "streak"):
        Ranking.objects.create(player=player, mode=MODE, board=board, value=scoring.score(count))
    return player


def names(board):
    return [(line.place, line.player.name) for line in board.top]


def test_time_breaks_a_tie_and_untimed_games_share_the_place_after_timed_ones():
    for args in [
        ("untimed", 2),
        ("untimed", 2),
        ("slow", 2, 9000),
        ("last", 3, 1),
        ("quick", 2, 5000),
        ("best", 1),
    ]:
        winner(*args)
    expected = [(1, "best"), (2, "quick"), (3, "slow"), (4, "untimed"), (4, "untimed"), (6, "last")]
    assert names(day_leaderboard(MODE, clock.today(), None)) == expected


def test_your_own_row_shows_with_its_true_place_when_it_is_far_down():
    players = [winner(f"P{count}", count) for count in range(1, 31)]
    viewer = players[26].pk
    for board in (
        day_leaderboard(MODE, clock.today(), viewer),
        long_leaderboard(MODE, "all", viewer),
    ):
        assert len(board.top) == ROWS_LISTED
        assert (board.own.place, board.own.player.name) == (27, "P27")
    assert day_leaderboard(MODE, clock.today(), players[0].pk).own is None


def test_keeping_off_the_boards_hides_you_from_everyone_but_your_rooms():
    shy, friend = winner("Shy", 1, points=30, on_boards=False), winner("Friend", 2, points=50)
    winner("Stranger", 3, points=99)
    room = create_room(shy.pk, MODE)
    join_room(friend.pk, room.code)
    today = clock.today()
    for everyone in (day_leaderboard(MODE, today, shy.pk), long_leaderboard(MODE, "all", shy.pk)):
        assert (names(everyone), everyone.own) == ([(1, "Friend"), (2, "Stranger")], None)
    assert names(long_leaderboard(MODE, "all", shy.pk, room)) == [(1, "Shy"), (2, "Friend")]
    assert names(points_leaderboard(MODE, room, today)) == [(1, "Friend"), (2, "Shy")]


def test_a_ban_hides_a_player_for_as_long_as_it_lasts():
    winner("Banned", 1, banned_until=timezone.now() + timedelta(hours=1))
    winner("Forgiven", 2, banned_until=timezone.now() - timedelta(hours=1))
    assert names(day_leaderboard(MODE, clock.today(), None)) == [(1, "Forgiven")]


def test_no_win_scores_less_than_skipping_and_a_better_win_never_scores_less():
    scores = [scoring.score(count) for count in range(1, 10_002)]
    assert scores == sorted(scores, reverse=True)
    assert scores[-1] > 0


def test_a_line_shows_its_players_animal_unless_they_have_been_deleted(client):
    winner("Fay", 3, character="fox")
    winner("Gone", 4, character="owl", is_active=False)
    lines = client.get(f"/boards/{MODE}").text.split('<ol class="ranking">')[1]
    assert re.findall(r'data-animal="(\w+)"', lines) == ["fox", "stranger"]


def test_only_its_members_can_narrow_a_board_to_a_room(client):
    room = create_room(Player.objects.create(name="Shy", on_boards=False).pk, MODE)
    win(start_daily(room.host_id, MODE, None).pk)
    client.force_login(Player.objects.create_guest())
    assert "Shy" not in client.get(f"/boards/{MODE}", {"room": room.code}).text
    client.force_login(room.host)
    assert "Shy</bdi> <small>" in client.get(f"/boards/{MODE}", {"room": room.code}).text


@pytest.mark.parametrize(
    "junk", ["", "x", "0001-01-01", "9999-12-31", "2027-02-30", "\0", "9999-12"]
)
def test_an_odd_address_falls_back_to_a_page_that_exists(client, junk):
    client.force_login(winner("Sam", 1))
    for path in (f"/boards/{MODE}", f"/boards/{MODE}?board=week&", f"/stats/{MODE}", "/archive"):
        query = dict.fromkeys(["day", "room", "month", "games", "page"], junk)
        query["board"] = "week" if "?" in path else junk
        assert client.get(path.partition("?")[0], query).status_code == 200


def test_query_counts_stay_flat_as_rows_grow(client):
    installation = get_installation()
    installation.first_day -= timedelta(days=10)
    installation.save()
    viewer = Player.objects.create_guest()
    client.force_login(viewer)
    room = create_room(viewer.pk, MODE)
    paths = ["/", "/archive", f"/stats/{MODE}", "/account/"] + [
        f"/boards/{MODE}?board={board}{narrowed}"
        for board in ("day", "week", "all", "fastest", "streak", "points")
        for narrowed in ("", f"&room={room.code}")
    ]

    def queries():
        counts = {}
        for path in paths:
            client.get(path)  # The first view of a game in a chart judges it.
            with CaptureQueriesContext(connection) as captured:
                assert client.get(path).status_code == 200
            # The viewer's own row, once it is too far down to be listed, takes two more.
            own_row = r'COUNT\(\*\) AS "__count" FROM "stats|"stats\w+"."player_id" = .* LIMIT 1$'
            counts[path] = sum(not re.search(own_row, query["sql"]) for query in captured)
        return counts

    play_recent_days(viewer.pk, days=1)
    join_room(winner("First", 1, 1, points=1).pk, room.code)
    few = queries()
    play_recent_days(viewer.pk, days=6)
    for number in range(40):
        rival = winner(f"P{number}", 1, 1, points=number)
        join_room(rival.pk, room.code)
        join_room(viewer.pk, create_room(rival.pk, MODE).code)
    assert queries() == few
