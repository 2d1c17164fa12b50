"""Pages of results open on what the player plays, and show each game as it now counts."""

import re

import pytest

from games.actions.starts import start_daily, start_fresh
from games.models import Game
from moderation.actions import void_game
from moderation.models import Report
from tests.support.playing import QUIT, play, win


def test_statistics_open_on_the_last_game_and_leaderboards_on_the_last_daily(party, visit, clock):
    win(party.daily("Ann", "bunny-2"))
    clock.advance(1)
    play(start_fresh(party.ids["Ann"], "cruncher-combo").pk, QUIT)
    modes = [visit(party, "Ann", path).context["mode"].key for path in ("/stats", "/boards")]
    assert modes == ["cruncher-combo", "bunny-2"]


@pytest.mark.parametrize("path", ["/", "/archive", "/stats"])
def test_a_void_game_is_no_longer_shown_as_a_win(party, visit, path):
    def states():
        return re.findall(r'class="(?:daily|day-cell) (won|void)"', visit(party, "Ann", path).text)

    play(start_fresh(party.ids["Ann"], "cruncher-easy").pk, QUIT)
    game = win(party.daily("Ann"))["id"]
    assert states() == ["won"]
    void_game(Game.objects.get(pk=game))
    assert states() == ["void"]
    assert "Won in" not in visit(party, "Ann", path).text


def test_a_report_from_the_fastest_board_names_the_game_that_is_shown(party, visit, client, clock):
    games = []
    for pace in (2, 5):
        game = start_daily(party.ids["Bob"], "cruncher-easy", None, timed=True).pk
        games.append(win(game, clock, pace)["id"])
        clock.advance(days=1)
    page = visit(party, "Ann", "/boards/cruncher-easy?board=fastest").text
    shown = dict(re.findall(r'data-(player|mode|day)="([^"]+)"', page))
    client.post("/api/reports", shown | {"about": "result"}, content_type="application/json")
    assert Report.objects.get().game_id == games[0]


@pytest.mark.parametrize("board", ["week", "all", "streak"])
def test_a_board_that_adds_up_many_games_offers_no_one_result_to_report(party, visit, clock, board):
    win(party.daily("Bob"), clock)
    page = visit(party, "Ann", f"/boards/cruncher-easy?board={board}").text
    assert re.findall(r"data-(player|mode|day)=", page) == ["player"]
