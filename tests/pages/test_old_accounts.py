"""Years of dailies make no page dearer."""

from copy import copy
from datetime import timedelta
from functools import partial

from django.db.models import F

from core.ids import new_id
from games.models import Deal, Game, Installation
from rooms.actions.days.counting import count_more_days
from rooms.actions.past_wins import count_more_past_wins
from rooms.models import CountedDays, DayPoints, PastWins, Room, Seat
from stats.rivals import LATEST_GAMES
from tests.support.playing import win
from tests.support.steps import counts_steps, steps_of

MODE = "cruncher-easy"


def add_earlier_days(days):
    """Copy the oldest game to so many days before it, with the room as old as they are."""
    game, copies = Game.objects.earliest("began_at"), []
    for back in (timedelta(days=n + 1) for n in range(days)):
        copies.append(earlier := copy(game))
        earlier.pk, earlier.cost = new_id(), 0
        day = game.deal.date - back
        earlier.deal = Deal.objects.create(mode=MODE, date=day, number=1, seed=bytes(32))
        earlier.began_at, earlier.ended_at = game.began_at - back, game.ended_at - back
    Game.objects.bulk_create(copies)
    Installation.objects.update(first_day=day)
    Room.objects.update(made_at=F("made_at") - back)
    Seat.objects.update(taken_at=F("taken_at") - back)


@counts_steps
def test_no_page_costs_the_database_more_after_four_times_as_many_dailies(party, visit, client):
    win(party.daily("Bob"))
    paths = [
        "/", "/archive", f"/stats/{MODE}", f"/boards/{MODE}?room={party.room.code}",
        f"/r/{party.room.code}/results",
    ]  # fmt: skip

    def costs(more_days):
        add_earlier_days(more_days)
        PastWins.objects.all().delete()
        CountedDays.objects.all().delete()
        DayPoints.objects.all().delete()
        while count_more_past_wins() or count_more_days():
            pass
        assert all(visit(party, "Bob", path).status_code == 200 for path in paths)
        pages = {path: steps_of(partial(client.get, path)) for path in paths}
        return pages | {"snapshot": steps_of(lambda: party.view)}

    young, old = costs(LATEST_GAMES), costs(3 * LATEST_GAMES)
    assert [path for path in old if old[path] > 1.2 * young[path]] == []
