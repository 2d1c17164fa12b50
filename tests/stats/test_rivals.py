"""What a result card, a challenge's page and home say of the others on a deal."""

import pytest

from accounts.models import Player
from games.actions.starts import start_fresh, start_same_deal
from games.models import Game
from moderation.actions import ban_player, rule_on_game, void_game
from rooms.actions.members import rename_member_as_host
from tests.support.playing import PASS, QUIT, ROLL, play, win, win_badly

MODE = "cruncher-easy"


@pytest.fixture
def card(party, visit):
    return lambda name, game: visit(party, name, f"/api/games/{game}/summary").json()


def order(card):
    return [(rival["place"], rival["name"]) for rival in card["rivals"]]


def challenge(party, name, game):
    return start_same_deal(party.player(name), MODE, game).pk


def test_a_win_with_hints_comes_after_other_wins_and_before_any_game_not_won(party, card):
    own = start_fresh(party.ids["Ann"], MODE).pk
    Game.objects.filter(pk=own).update(hinted=True)
    win(own)
    play(challenge(party, "Bob", own), QUIT)
    play(challenge(party, "Cy", own), ROLL, PASS, QUIT)
    win_badly(challenge(party, "Dee", own))
    assert order(card("Ann", own)) == [(1, "Dee"), (2, "Ann"), (3, "Cy"), (4, "Bob")]


def test_someone_who_did_not_start_is_placed_below_one_who_got_nowhere(party):
    party.go()
    play(party.game("Cy"), ROLL, PASS, PASS)
    party.end()
    assert party.column("place") == {"Cy": 1, "Ann": 2, "Bob": 2}


def test_a_raced_game_finished_late_keeps_the_place_that_the_race_gave_it(party, card):
    party.go()
    late = party.game("Ann")
    win_badly(party.game("Bob"))
    play(late, ROLL)
    party.end()
    win(late)
    found = card("Ann", late)
    assert order(found) == [(1, "Bob"), (2, "Ann"), (3, "Cy")]
    assert found["room"] == f"/r/{party.room.code}"


def test_an_outsider_on_a_races_dice_has_no_place_and_learns_no_label(party, card):
    party.do(rename_member_as_host, party.ids["Bob"], "Grandad")
    party.race_won_by("Bob")
    own = win(challenge(party, "Dee", party.game("Bob")))["id"]
    assert order(card("Dee", own)) == [(1, "Bob"), (2, "Ann"), (2, "Cy"), (None, "Dee")]
    assert order(card("Bob", party.game("Bob")))[0] == (1, "Grandad")


def test_a_daily_played_alone_ends_among_its_ghosts(party, card):
    win(party.daily("Bob"))
    own = win_badly(party.daily("Ann"))["id"]
    assert order(card("Ann", own)) == [(1, "Bob"), (2, "Ann")]


@pytest.mark.parametrize("hidden_by", ["choice", "hold"])
def test_a_win_that_is_not_on_the_board_claims_no_place_on_it(party, card, clock, hidden_by):
    own = win(party.daily("Ann"), clock)["id"]
    assert (card("Ann", own)["place"], card("Ann", own)["winners"]) == (1, 1)
    if hidden_by == "choice":
        Player.objects.update(on_boards=False)
    else:
        rule_on_game(Game.objects.get(pk=own), held=True)
    assert card("Ann", own)["place"] is None


def test_a_challenge_gives_the_score_to_beat_and_home_gives_both_results(party, visit):
    won = win(start_fresh(party.ids["Ann"], MODE).pk)
    result = f"won in {won['count']} rolls"
    assert (
        f'To beat: <bdi translate="no">Ann</bdi> {result}'
        in visit(party, "Bob", f"/g/{won['id']}").text
    )
    play(challenge(party, "Bob", won["id"]), ROLL, QUIT)
    home = visit(party, "Bob", "/").text
    assert f'<bdi translate="no">Ann</bdi>: {result}<br>You: stopped after 1 roll' in home


def test_a_challenge_names_no_banned_player_and_offers_no_void_score(party, visit):
    won = win(start_fresh(party.ids["Ann"], MODE).pk)
    void_game(Game.objects.get(pk=won["id"]))
    ban_player(Player.objects.get(name="Ann"), "Cheating")
    page = visit(party, "Bob", f"/g/{won['id']}").text
    assert "Challenge from Banned player" in page
    assert "To beat" not in page


def test_a_pupil_is_set_beside_a_friend_who_tries_their_dice_later(party_of, visit):
    lesson = party_of("Teacher", "Red", "Blue", is_class=True)
    lesson.go()
    own = win(lesson.game("Red"))
    lesson.end()
    win(start_same_deal(lesson.player("Friend"), own["mode"], own["id"]).pk)

    card = visit(lesson, "Red", f"/api/games/{own['id']}/summary").json()

    assert order(card) == [(None, "Red"), (None, "Friend")]
