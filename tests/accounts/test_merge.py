import pytest

from accounts.models import Player
from accounts.player_data.merge import merge_guest
from games.actions.starts import start_daily
from moderation.actions import make_report
from moderation.reports import open_reports
from rooms.actions.races import end_race_as_host, start_race_as_host
from rooms.actions.rooms import create_room
from rooms.actions.seats import join_room
from rooms.actions.settlement import settle_and_read_room
from rooms.models import Presence
from stats.figures import tally_of
from tests.support.player_fixtures import whoami

MODE = "cruncher-combo"


@pytest.mark.parametrize("at", ["/account/login", "/admin/login/"])
@pytest.mark.parametrize(("answer", "played"), [("bring", 1), ("leave", 0)])
def test_logging_in_offers_to_bring_the_guests_play_along(
    client, guest, account, play, log_in, at, answer, played
):
    play(guest)
    offer = log_in(at=at).url
    assert "Was this you?" in client.get(offer).text
    assert tally_of(account.pk, MODE).played == 0
    client.post(offer, {answer: ""})
    assert (whoami(client), tally_of(account.pk, MODE).played) == (account.pk, played)

    client.post(offer, {"bring": ""})
    assert tally_of(account.pk, MODE).played == played


def test_a_guest_who_never_played_is_not_asked_about(guest, account, log_in):
    start_daily(guest.pk, MODE, None)
    assert log_in().url == "/"


def test_on_each_deal_the_game_begun_first_counts(guest, account, play):
    guests_first = play(guest, "cruncher-easy", quits=1)
    play(account, "cruncher-easy")
    accounts_first = play(account, "bunny-1", moves=2)
    play(guest, "bunny-1")
    start_daily(account.pk, MODE, None)
    only_one_begun = play(guest, MODE)

    merge_guest(guest, account)
    assert set(account.games.all()) == {guests_first, accounts_first, only_one_begun}
    assert guest.games.count() == 3
    assert tally_of(account.pk, "cruncher-easy").won == 0
    assert tally_of(guest.pk, "bunny-1").played == 0


def race(host, rival, clock):
    room = create_room(host.pk, MODE, presence=Presence(id="one", lease_id="lease"))
    join_room(rival.pk, room.code, presence=Presence(id="two", lease_id="lease"))
    start_race_as_host(host.pk, room.pk)
    clock.advance(4)
    return room


def test_seats_hosting_and_results_come_along(guest, account, play, clock):
    room = race(guest, Player.objects.create_guest("Rival"), clock)
    play(guest)
    end_race_as_host(guest.pk, room.pk)
    merge_guest(guest, account)
    view = settle_and_read_room(room.pk).view
    assert view.host == account.pk
    assert (view.rows[0].player, view.rows[0].name, view.rows[0].place) == (account.pk, "Zoë", 1)
    assert account.seats.get().room == room


def test_a_guest_racing_their_own_account_becomes_one_racer(guest, account, play, clock):
    room = race(account, guest, clock)
    first = play(guest, moves=2)
    play(account, moves=1)
    merge_guest(guest, account)
    assert [(row.player, row.game) for row in settle_and_read_room(room.pk).view.rows] == [
        (account.pk, first.pk)
    ]
    assert room.seats.count() == 1


def test_a_report_follows_the_result_that_it_is_about(guest, account, play):
    game = play(guest)
    make_report(Player.objects.create_guest(), guest, game)
    merge_guest(guest, account)
    assert [(report.player, report.game) for report in open_reports()] == [(account, game)]
