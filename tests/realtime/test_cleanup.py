from accounts.models import Player
from rooms.actions.rooms import create_room
from rooms.models import PastWins
from tests.support.players import new_player
from tests.support.sockets import in_database, until_stored


async def test_the_server_clears_idle_guests_by_itself_but_none_who_is_connected(live, monkeypatch):
    monkeypatch.setattr("realtime.chores.FIRST_CLEANUP_SECONDS", 0)
    monkeypatch.setattr("realtime.chores.CLEANUP_SECONDS", 0.02)
    here, gone = await live.guest(), await in_database(new_player)
    live.clock.advance(days=31)
    await until_stored(lambda: not Player.objects.filter(pk=gone).exists())
    assert (await in_database(Player.objects.get)).pk == here.player


async def test_the_server_counts_a_rooms_past_wins_by_itself(live, monkeypatch):
    monkeypatch.setattr("realtime.chores.FIRST_CLEANUP_SECONDS", 0)
    monkeypatch.setattr("realtime.chores.CLEANUP_SECONDS", 0.02)
    room = await in_database(create_room, (await live.guest()).player, "bunny-1")
    live.clock.advance(days=14)
    await until_stored(PastWins.objects.filter(room=room).exists)
