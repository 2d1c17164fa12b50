"""Until your own game on a deal has ended, you get only other players' progress on it."""

import base64
import json

import pytest

from games.models import Deal
from tests.support.playing import PASS, QUIT, ROLL
from tests.support.sockets import in_database, until

EASY = "cruncher-easy"

ENVELOPE = {"id", "ok", "error", "message", "now", "build", "language", "push", "room", "rows"}
ROOM = {"code", "version", "mode", "deal", "next_deal", "locked", "host", "stand_in", "race"}
ROOM |= {"race_mode", "race_daily", "phase", "starts_at", "ends_at", "others", "watchers"}
ROOM |= {"screens"}
ROOM |= {"name", "class", "reactions", "minutes", "bots", "played", "free_names", "named"}
ROOM |= {"renamed", "leaders", "teachers", "private_list", "lanes", "clocks"}
ROOM |= {"without_lanes", "without_clocks", "last_call", "last_call_at", "teams", "team_scores"}
ROOM |= {"match", "goal", "levels", "has_levels", "ended_at", "daily", "today"}
TODAY = {"date", "number", "waiting", "waiting_count", "week", "champions", "streak", "result"}
TODAY |= {"points"}
ROW = {"player", "name", "online", "game", "seq", "status", "done", "of", "count", "elapsed_ms"}
ROW |= {"place", "earlier", "presence", "least", "advanced_at", "void", "bot", "track", "character"}
ROW |= {"extra_carrots", "par", "over_par", "team", "raced_for", "mistakes"}


def fields_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(fields_in, value.values()))
    return set().union(*map(fields_in, value)) if isinstance(value, list) else set()


@pytest.mark.parametrize("deal", ["daily", "fresh"])
@pytest.mark.parametrize("mode", ["cruncher-combo", "bunny-1"])
async def test_racers_watchers_and_latecomers_get_nothing_but_progress(live, mode, deal):
    watching_host, fast, slow = await live.race(3, mode, deal, watch=True)
    won = await fast.win(await fast.race_game())
    await live.wait(40)
    late = await live.joiner(watching_host)

    for socket in (watching_host, slow, late):
        await socket.sees_row(fast, status="won", place=1)
        await socket.refused("game.hidden", "game.get", game=won["id"])
        await socket.refused("game.not_found", "move", game=won["id"], seq=1, move=PASS)
        assert fields_in(socket.messages) - {fast.player} <= ENVELOPE | ROOM | ROW | TODAY

    seed = bytes((await in_database(Deal.objects.get)).seed)
    everything = json.dumps([socket.messages for socket in (watching_host, fast, slow, late)])
    for form in ("seed", seed.hex(), base64.b64encode(seed).decode()[:16]):
        assert form not in everything


async def test_a_rooms_day_gives_those_who_have_not_played_nothing_but_results(live):
    host, guest = await live.lobby(2, EASY)
    won = await guest.win(await guest.ok("game.start", mode=EASY, deal="daily"))
    await live.wait(2)
    await until(lambda: host.room["today"]["week"])
    await host.refused("game.hidden", "game.get", game=won["id"])
    assert fields_in(host.messages) - {guest.player} <= ENVELOPE | ROOM | ROW | TODAY


async def test_ending_your_own_game_opens_your_rivals(live):
    host, guest = await live.race()
    theirs = await host.move(await host.race_game(), ROLL)
    mine = await guest.move(await guest.race_game(), ROLL)
    await guest.refused("game.hidden", "game.get", game=theirs["id"])
    await guest.move(mine, QUIT)
    assert await guest.ok("game.get", game=theirs["id"]) == theirs


async def test_ending_a_game_on_other_dice_opens_nothing(live, sam):
    kim = await live.guest()
    theirs = await kim.win(await kim.ok("game.start", mode=EASY, deal="daily"))
    await sam.move(await sam.ok("game.start", mode=EASY, deal="fresh"), QUIT)
    await sam.move(await sam.ok("game.start", mode="cruncher-hard", deal="daily"), QUIT)
    live.clock.advance(days=1)
    await sam.move(await sam.ok("game.start", mode=EASY, deal="daily"), QUIT)
    await sam.refused("game.hidden", "game.get", game=theirs["id"])


async def test_fresh_dice_open_to_the_members_and_no_one_else_once_the_race_is_over(live, sam):
    watching_host, fast, slow, kicked = await live.race(4, watch=True)
    theirs = await fast.move(await fast.race_game(), ROLL)
    await watching_host.ok("room.kick", player=kicked.player)
    await watching_host.ok("room.end")
    for member in (watching_host, slow):
        assert await member.ok("game.get", game=theirs["id"]) == theirs
    for stranger in (sam, kicked):
        await stranger.refused("game.hidden", "game.get", game=theirs["id"])


async def test_a_daily_stays_hidden_after_its_race(live):
    watching_host, fast, slow = await live.race(3, deal="daily", watch=True)
    theirs = await fast.win(await fast.race_game())
    await watching_host.ok("room.end")
    for member in (watching_host, slow):
        await member.refused("game.hidden", "game.get", game=theirs["id"])
