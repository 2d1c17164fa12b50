from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.actions.moves import make_moves
from games.installation import get_installation
from rooms.actions.racing.catching_up import catch_up_and_read_room
from tests.support.playing import QUIT, move_request
from tests.support.refusals import refused


def queries_through_a_race(party):
    """Count the queries that read the room before, during and after a race that all quit."""

    def reading():
        with CaptureQueriesContext(connection) as queries:
            catch_up_and_read_room(party.room.pk)
        return len(queries)

    before = reading()
    party.go()
    during = reading()
    make_moves([move_request(game, 1, QUIT) for game in party.column("game").values()])
    assert party.phase == "finished"
    return before, during, reading()


def test_two_hundred_race_and_are_placed_and_cost_no_more_queries_than_two(party_of):
    get_installation()
    few = queries_through_a_race(party_of("Ann", "Bob"))
    crowd = party_of(*(f"Racer {number}" for number in range(200)))
    connection.queries_log.clear()
    assert queries_through_a_race(crowd) == few
    assert list(crowd.column("place").values()) == [1] * 200
    crowd.player("One more")
    with refused("room.full"):
        crowd.join("One more")
