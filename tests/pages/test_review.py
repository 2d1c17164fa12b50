import pytest

from games.actions.hints import take_hint
from games.actions.starts import start_fresh
from games.registry import MODES
from games.state.reviews import review_of
from tests.support.playing import PASS, QUIT, RESTART, ROLL, seen, win
from tests.support.playing import play as make

pytestmark = pytest.mark.usefixtures("repeatable_deals")


@pytest.mark.parametrize("mode", MODES)
def test_par_choice_and_luck_add_up_to_the_count(client, guest, coaches, mode):
    game = start_fresh(guest.pk, mode)
    make(game.pk, *([RESTART] if mode.startswith("bunny") else [ROLL, PASS]))
    game = win(game.pk)
    page = client.get(f"/g/{game['id']}/review").context
    assert page["cost"] >= 1
    assert game["par"] + page["cost"] + page["luck"] == pytest.approx(game["count"])
    steps = page["page_data"]["steps"]
    assert page["page_data"]["costliest"] == max(steps, key=lambda step: step["cost"])["seq"]


def test_a_game_that_was_quit_at_once_has_a_review(client, guest):
    game = make(start_fresh(guest.pk, "bunny-1").pk, QUIT)
    assert "before the first choice" in client.get(f"/g/{game['id']}/review").text


def test_a_hard_review_says_that_it_is_being_prepared(client, guest, play):
    game = play(guest, "cruncher-hard")
    assert "being prepared" in client.get(f"/g/{game.pk}/review").text
    assert "being prepared" in client.get("/stats/cruncher-hard").text


def test_a_review_is_refused_to_anyone_who_has_not_ended_those_dice(client, account, play):
    game = play(account)
    assert client.get(f"/g/{game.pk}/review").status_code == 403
    client.force_login(account)
    unfinished = make(start_fresh(account.pk, "cruncher-easy").pk, ROLL)
    assert client.get(f"/g/{unfinished['id']}/review").status_code == 403


def test_statistics_chart_the_cost_of_games_played_out_unaided_oldest_first(
    client, guest, play, clock
):
    games = []
    for blunders in (0.4, 0.2, 0):
        games.append(play(guest, blunders=blunders))
        clock.advance(days=1)
    play(guest, quits=1)
    hinted = make(start_fresh(guest.pk, "cruncher-combo").pk, ROLL)["id"]
    take_hint(guest.pk, hinted)
    win(hinted)

    for _ in range(2):  # The second time, from the costs that the first one kept.
        page = client.get("/stats/cruncher-combo").context
        assert [game.cost for game in page["judged"]] == [review_of(game).cost for game in games]
    heights = [100 - y for _x, y in page["cost_chart"].lines[0].dots]
    assert heights[0] > heights[2] == 0


def test_only_the_steps_of_a_round_that_is_already_lost_have_no_best_move(client, guest):
    game = seen(start_fresh(guest.pk, "bunny-3").pk)
    while not game["state"]["hopeless"]:
        value = make(game["id"], {"do": "pick", "die": 2})["state"]["rolled"]["value"]
        game = make(game["id"], {"do": "sum", "total": game["state"]["total"] + value})
    make(game["id"], RESTART, {"do": "pick", "die": 2}, QUIT)
    steps = client.get(f"/g/{game['id']}/review").context["page_data"]["steps"]
    assert [step["hopeless"] for step in steps] == [False] * game["done"] + [True, False]


def test_good_luck_is_shown_as_what_it_saved(client, guest, coaches):
    for _ in range(20):
        game_id = start_fresh(guest.pk, "bunny-1").pk
        make(game_id, RESTART)
        page = client.get(f"/g/{win(game_id)['id']}/review")
        if (luck := page.context["luck"]) < 0:
            break
    assert f"<small>saved</small> {-luck:.1f}" in page.text
    assert "−" not in page.text
