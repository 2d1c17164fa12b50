from django.apps import apps

from accounts.models import Player
from games.models import Game
from tests.support.playing import PASS, QUIT, ROLL, play, win


def bots_in(party):
    return {row["bot"]: row for row in party.view["rows"] if row["bot"]}


def race_against(party_of, *strengths, deal="fresh"):
    party = party_of("Ann", deal=deal)
    party.choose(bots=list(strengths))
    party.go()
    return party


def test_bots_are_plainly_marked_in_the_lobby_and_can_be_sent_away(party):
    party.choose(bots=[3, 1, 3])
    assert [row["name"] for row in bots_in(party).values()] == ["Sleepy Bot", "Brainy Bot"]
    party.choose(bots=[])
    assert not bots_in(party)


def test_a_bot_runs_along_its_track_and_is_placed_when_that_ends(party_of, clock):
    party = race_against(party_of, 3)
    ms, done, count = bots_in(party)[3]["track"][-1]
    clock.advance(milliseconds=ms - 1)
    assert (bots_in(party)[3]["status"], bots_in(party)[3]["place"]) == ("playing", None)
    clock.advance(milliseconds=1)
    expected = {"status": "won", "place": 1, "done": done, "count": count, "elapsed_ms": ms}
    assert expected.items() <= bots_in(party)[3].items()
    assert party.phase == "racing"


def test_a_race_does_not_wait_for_a_bot_that_is_slower_over_the_same_count(party_of):
    party = race_against(party_of, 3)
    win(party.game("Ann"))
    assert party.phase == "finished"
    bot = bots_in(party)[3]
    assert (party.row("Ann")["place"], bot["place"], bot["status"]) == (1, 2, "won")


def test_a_bot_with_a_lower_count_beats_a_person_who_finished_sooner(party_of):
    party = race_against(party_of, 3)
    play(party.game("Ann"), ROLL, *[PASS] * 20)
    win(party.game("Ann"))
    assert [(row["bot"], row["place"]) for row in party.view["rows"]] == [(3, 1), (None, 2)]


def test_a_race_cut_short_stops_its_bots_where_they_stand(party_of, clock):
    party = race_against(party_of, 3)
    ms, done, count = bots_in(party)[3]["track"][3]
    clock.advance(milliseconds=ms)
    party.end()
    clock.advance(hours=1)
    expected = {"status": "playing", "done": done, "count": count, "track": None}
    assert expected.items() <= bots_in(party)[3].items()


def test_bots_leave_no_player_game_or_statistic(party_of):
    party = race_against(party_of, 1, 2, 3, deal="daily")
    play(party.game("Ann"), ROLL, QUIT)
    assert {row["status"] for row in bots_in(party).values()} == {"won"}
    assert (Player.objects.count(), Game.objects.count()) == (1, 1)
    summaries = apps.get_app_config("stats").get_models()
    assert {row.player_id for model in summaries for row in model.objects.all()} == {
        party.ids["Ann"]
    }
