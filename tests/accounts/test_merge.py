import random

import pytest

from accounts.models import Player
from accounts.player_data.merge import merge_guest, preview_merge
from core.clock import today
from games.actions.starts import start_daily
from moderation.actions import make_report
from moderation.reports import open_reports
from rooms.actions.racing.catching_up import catch_up_and_read_room
from rooms.actions.racing.races import end_race_as_host, start_race_as_host
from rooms.actions.rooms import create_room
from rooms.actions.seats import join_room
from rooms.models import Presence
from stats.figures import tally_of
from stats.models import Streak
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
    view = catch_up_and_read_room(room.pk).view
    assert view.host == account.pk
    assert (view.rows[0].player, view.rows[0].name, view.rows[0].place) == (account.pk, "Zoë", 1)
    assert account.seats.get().room == room


def test_a_guest_racing_their_own_account_becomes_one_racer(guest, account, play, clock):
    room = race(account, guest, clock)
    first = play(guest, moves=2)
    play(account, moves=1)
    merge_guest(guest, account)
    assert [(row.player, row.game) for row in catch_up_and_read_room(room.pk).view.rows] == [
        (account.pk, first.pk)
    ]
    assert room.seats.count() == 1


def test_a_report_follows_the_result_that_it_is_about(guest, account, play):
    game = play(guest)
    make_report(Player.objects.create_guest(), guest, game)
    merge_guest(guest, account)
    assert [(report.player, report.game) for report in open_reports()] == [(account, game)]


def question(client, log_in):
    return client.get(log_in().url)


def test_the_question_shows_a_win_and_a_streak_that_would_go(
    client, guest, account, play, log_in, clock
):
    play(account)
    clock.advance(days=1)
    play(guest, moves=1)
    play(account)

    page = question(client, log_in).text

    assert "Will count: the guest's game" in page
    assert "Will go: your account's game. Won" in page
    assert "Your streak goes from 2 to 1 day." in page
    assert "takes away 1 win of yours" in page


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ("guest", "Everything you played as a guest is now in your account."),
        ("guest account", "1 guest game was begun first, so it replaced your account"),
        ("account guest", "1 guest game was left out"),
    ],
)
def test_the_message_after_merging_says_what_happened(
    client, guest, account, play, log_in, order, message
):
    for name in order.split():
        play({"guest": guest, "account": account}[name], moves=1)
    log_in()

    page = client.post("/account/merge", {"bring": ""}, follow=True).text

    assert message in page
    assert ("Everything you" in page) == (order == "guest")


@pytest.mark.parametrize("seed", range(4))
def test_the_streaks_that_were_shown_are_those_that_come_about(guest, account, play, clock, seed):
    luck = random.Random(seed)
    for _ in range(5):
        clock.advance(days=1)
        for player in luck.sample([guest, account], luck.choice([1, 2, 2])):
            play(player, **luck.choice([{}, {}, {"quits": 1}]))

    def streak():
        found = Streak.objects.filter(player=account, mode=MODE).first() or Streak()
        return found.current(today()), found.best

    before, changes = streak(), preview_merge(guest, account)["streaks"]
    merge_guest(guest, account)

    assert {(each.then, each.best_then) for each in changes} == {streak()} - {before}


def test_a_win_made_since_the_question_was_shown_asks_again(client, guest, account, play, log_in):
    play(guest, moves=1)
    shown = question(client, log_in).context["at_stake"]
    win = play(account)

    page = client.post("/account/merge", {"bring": "", "shown": shown}).text

    assert "Look again before you choose" in page
    assert account.games.get() == win
