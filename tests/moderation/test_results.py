"""Voiding, replays and flags."""

import html
import re

import pytest
from django.utils import timezone

from games.actions.starts import start_daily, start_fresh
from games.models import Game
from games.registry import MODES
from moderation.models import Report
from stats.leaderboards import day_leaderboard, long_leaderboard
from stats.models import PlayerStats, Ranking, Streak
from tests.moderation.staff import Browser, admin_path, log_of, win_at
from tests.support.playing import QUIT, play
from tests.support.races import Party

MODE = "bunny-1"


def on_boards(player_id, mode=MODE):
    """Name the server-wide boards that list a player."""
    every = {"day": day_leaderboard(mode, timezone.localdate(), None)}
    for name in {*Ranking.objects.values_list("board", flat=True)}:
        every[name] = long_leaderboard(mode, name, None)
    return {name for name, board in every.items() for at in board.top if at.player.pk == player_id}


def daily_win(clock, player, seconds=lambda move: 2, mode=MODE):
    return win_at(clock, start_daily(player.pk, mode, None, timed=True).pk, seconds)


@pytest.mark.parametrize("by_form", [False, True], ids=["action", "form"])
def test_voiding_and_restoring_correct_everything_together(mo, clock, by_form):
    party = Party(clock, "Ann", "Bob", mode=MODE, deal="daily")
    party.go()
    game, _ = win_at(clock, party.game("Ann")), win_at(clock, party.game("Bob"))

    def everything():
        own = {"player": game.player_id, "mode": MODE}
        return (
            on_boards(game.player_id),
            sum(PlayerStats.objects.filter(**own).values_list("won", flat=True)),
            sum(Streak.objects.filter(**own).values_list("best", flat=True)),
            party.column("place"),
        )

    before = everything()
    assert before[0] >= {"day", "all", "streak"}
    assert before[1:] == (1, 1, {"Ann": 1, "Bob": 2})

    mo.edit(game, void="on") if by_form else mo.act("void_games", game)
    assert everything() == (set(), 0, 0, {"Ann": None, "Bob": 1})
    mo.edit(game) if by_form else mo.act("restore", game)
    assert everything() == before
    assert [(who, "Rude" in what) for who, what in log_of(game)] == [("Mo", True)] * 2


def test_a_ban_hides_a_player_from_every_board_while_it_lasts(mo, sam, clock):
    daily_win(clock, sam)
    before = on_boards(sam.pk)
    mo.act("ban", sam)
    assert on_boards(sam.pk) == set() != before
    mo.act("unban", sam)
    assert on_boards(sam.pk) == before


def test_the_form_cannot_change_a_result_or_its_moves(mo, sam, clock):
    game = daily_win(clock, sam)
    before = list(Game.objects.values()), list(game.moves.values())
    assert mo.edit(game, count=0, status="lost", seq=0).status_code == 302
    assert mo.post(admin_path(game, "delete"), {"post": "yes"}).status_code == 403
    assert (list(Game.objects.values()), list(game.moves.values())) == before


@pytest.mark.parametrize("mode", [MODE, "cruncher-easy"])
def test_the_replay_of_an_unplayed_daily_comes_after_a_warning(mo, sam, clock, mode):
    game = daily_win(clock, sam, mode=mode)

    def shown(**query):
        page = mo.get(admin_path(game), query).text
        return "Warning" in page, page.count("<td>2.00</td>") >= game.seq - 1

    assert shown() == (True, False)
    assert shown(spoil=1) == (False, True)
    play(start_daily(mo.player.pk, mode, None).pk, QUIT)
    assert shown() == (False, True)


def test_a_list_cannot_be_filtered_by_seed_or_password_to_guess_them(mo, sam):
    game = start_daily(sam.pk, MODE, None)
    probes = [
        (game, "deal__seed__gt"),
        (game, "state__icontains"),
        (game, "player__password__startswith"),
        (sam, "password__startswith"),
        (sam, "email__startswith"),
    ]
    statuses = [
        mo.get(admin_path(obj, "changelist"), {key: "a"}).status_code for obj, key in probes
    ]
    assert statuses == [400] * len(probes)


def test_every_filter_that_the_admin_offers_works(mo, sam):
    game = start_daily(sam.pk, MODE, None)
    links = set(re.findall(r'href="(/admin/[\w/]+\?[^"]+)"', mo.get("/admin/").text))
    for obj in (sam, game, Report(), Streak()):
        path = admin_path(obj, "changelist")
        links |= {path + query for query in re.findall(r'href="(\?[^"]+)"', mo.get(path).text)}

    assert {mo.get(html.unescape(link)).status_code for link in links} == {200}


@pytest.mark.parametrize("mode", MODES)
def test_a_script_at_10_ms_a_move_is_held_off_the_boards_until_cleared(mo, sam, clock, mode):
    game = daily_win(clock, sam, lambda move: 0.01, mode)

    assert on_boards(sam.pk, mode) == set()
    assert "Sam" not in Browser().get(f"/boards/{mode}").text
    for page in ("/admin/", admin_path(game)):
        assert "a typical one took 10 ms" in mo.get(page).text

    mo.act("restore", game)
    assert "Sam" in Browser().get(f"/boards/{mode}").text
    assert mo.get("/admin/").context["held_count"] == 0


@pytest.mark.parametrize("mode", MODES)
def test_a_quick_child_on_a_keyboard_is_never_flagged(mo, sam, clock, mode):
    """What can be chosen ahead is pressed at once; the rest takes a bare reaction."""
    ahead = ("roll", "pick", "restart")
    game = daily_win(clock, sam, lambda move: 0.03 if move["do"] in ahead else 0.25, mode)

    assert not game.held
    assert "day" in on_boards(sam.pk, mode)


def test_quick_practice_is_nobodys_business(mo, sam, clock):
    assert not win_at(clock, start_fresh(sam.pk, MODE).pk, lambda move: 0.01).held
