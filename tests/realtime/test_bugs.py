"""A bug fails the request or the room that meets it, with a traceback in the log, and no other."""

import asyncio

import pytest
from django.db import connection

from games.actions.moves import MoveRequest
from games.models import Game, Move
from games.registry import parse_move
from games.signals import game_ended, games_moved
from realtime import events
from realtime.hub import get_hub
from realtime.ops import HANDLERS
from realtime.protocol import Ping
from rooms.actions import presence
from rooms.actions.racing import settlement
from rooms.models import Presence, Race
from tests.support.playing import QUIT, ROLL
from tests.support.races import Party
from tests.support.sockets import in_database, until_quiet, until_stored

EASY = "cruncher-easy"


def spoil_state(game_id):
    Game.objects.filter(pk=game_id).update(state={})


def take_next_seq(game_id):
    Move.objects.create(game_id=game_id, seq=1, body=ROLL, at="2027-06-01T12:00Z")


def bad_sql():
    with connection.cursor() as cursor:
        cursor.execute("SELECT no_such_column FROM games_game")


def tracebacks(caplog):
    return [record for record in caplog.records if record.exc_info]


@pytest.fixture(params=["judging", "storing", "game_ended", "games_moved"])
def break_game(request):
    """Make one game's next move raise, at each stage of a batch in turn."""
    broken = set()

    def receiver(game=None, steps=(), **kwargs):
        if broken & {each.pk for each in ([game] if game else [step.game for step in steps])}:
            bad_sql()

    if signal := {"game_ended": game_ended, "games_moved": games_moved}.get(request.param):
        signal.connect(receiver)
    yield {"judging": spoil_state, "storing": take_next_seq}.get(request.param, broken.add)
    if signal:
        signal.disconnect(receiver)


async def test_a_game_that_raises_fails_alone_in_its_batch(sam, break_game, caplog):
    games = [(await sam.ok("game.start", mode=EASY, deal="fresh"))["id"] for _ in range(5)]
    await in_database(break_game, games[3])

    quits = [MoveRequest(sam.player, game, 1, parse_move(QUIT)) for game in games]
    answers = await asyncio.gather(*map(get_hub().writer.move, quits), return_exceptions=True)

    told = [answer.status if isinstance(answer, Game) else answer.code for answer in answers]
    assert told == ["quit", "quit", "quit", "server.error", "quit"]
    stored = await in_database(Game.objects.in_bulk)
    assert [stored[game].seq for game in games] == [1, 1, 1, 0, 1]
    [record] = tracebacks(caplog)
    assert games[3] in record.getMessage()


async def test_a_bug_that_only_a_batch_meets_is_logged_and_fails_nobody(live, caplog):
    def one_at_a_time(items):
        [item] = items
        return [item]

    assert await get_hub().database.run_batch(one_at_a_time, "ab") == ["a", "b"]
    assert len(tracebacks(caplog)) == 1


@pytest.mark.parametrize("seq", [1, 9], ids=["accepted", "stale"])
async def test_a_reply_that_cannot_be_built_is_a_server_error(sam, monkeypatch, caplog, seq):
    game = await sam.ok("game.start", mode=EASY, deal="fresh")
    monkeypatch.setattr("realtime.ops.games.show_game", lambda *args: 1 / 0)

    assert (await sam.ask("move", game=game["id"], seq=seq, move=ROLL))["error"] == "server.error"
    assert len(tracebacks(caplog)) == 1
    await sam.ok("ping")


async def test_a_reply_that_is_not_json_is_a_server_error(sam, monkeypatch, caplog):
    async def ping(client, request):
        return {"now": object()}

    monkeypatch.setitem(HANDLERS, Ping, ping)

    assert (await sam.ask("ping"))["error"] == "server.error"
    assert len(tracebacks(caplog)) == 1


async def test_bad_sql_in_an_op_is_a_bug_and_no_outage(sam, monkeypatch, caplog):
    monkeypatch.setattr("realtime.ops.games.require_game", lambda game_id: bad_sql())

    await sam.refused("server.error", "game.get", game="any")

    assert caplog.records == tracebacks(caplog) != []
    await sam.ok("game.start", mode=EASY, deal="fresh")


@pytest.mark.parametrize("overdue", [False, True], ids=["running", "overdue"])
async def test_a_room_that_raises_does_not_keep_the_sweep_from_the_others(
    live, monkeypatch, caplog, overdue
):
    [unlucky], [host, rival] = await live.race(1), await live.race()
    broken, game = await unlucky.race_game(), await host.race_game()
    with monkeypatch.context() as events_are_lost:
        events_are_lost.setattr(events, "_post", lambda event: None)
        await unlucky.move(broken, ROLL)
        await host.move(game, ROLL)
    await in_database(spoil_state, broken["id"])
    if overdue:
        race = Race.objects.filter(room__code=unlucky.room["code"])
        await in_database(race.update, ends_at="2027-06-01T12:00:07Z")

    await live.wait(2)

    await rival.sees_row(host, seq=1)
    assert tracebacks(caplog)


async def test_a_room_that_raises_does_not_keep_those_who_left_others_online(live, monkeypatch):
    [unlucky], [host, leaver] = await live.lobby(1), await live.lobby()
    await until_quiet()
    announce = presence.save_and_announce

    def announce_or_raise(room, **how):
        assert room.code != unlucky.room["code"]
        announce(room, **how)

    hub = get_hub()
    with monkeypatch.context() as patch:
        patch.setattr(presence, "save_and_announce", announce_or_raise)
        for socket in [s for s in hub.following if s.player_id != host.player]:
            hub.unfollow(socket)

        await host.sees_row(leaver, online=False)
        await until_stored(lambda: Presence.objects.count() == 2)
        await until_quiet()


def test_a_race_that_cannot_be_settled_does_not_keep_others_running(db, clock, monkeypatch, caplog):
    for host in ("Sam", "Kim"):
        Party(clock, host).go()
    clock.advance(hours=3)
    settle, tried = settlement.settle_race_if_over, []

    def raise_for_the_first(room_id):
        tried.append(room_id)
        assert len(tried) > 1
        settle(room_id)

    monkeypatch.setattr(settlement, "settle_race_if_over", raise_for_the_first)
    settlement.settle_overdue_races()

    assert Race.objects.get(settled_at=None).room_id == tried[0]
    assert len(tracebacks(caplog)) == 1
