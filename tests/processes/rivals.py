"""Two racers on two processes, and the events about them that go through Redis."""

import asyncio
from contextlib import asynccontextmanager, contextmanager

import msgspec

from tests.support.processes.scripted import Player
from tests.support.processes.servers import wait_for

IMPOSSIBLE_SEQ = 9999


@asynccontextmanager
async def racing(pair):
    """Sam on one server and Kim on the other, at the start of a race that takes many moves."""
    async with Player(pair[0].url, "Sam") as sam, Player(pair[1].url, "Kim") as kim:
        await kim.join(await sam.create("cruncher-hard", deal="fresh"))
        await sam.ask("room.start")
        yield sam, kim, {player: await player.race_game() for player in (sam, kim)}


async def sees_each_move(rival, mover, game):
    """Make a move, wait until it shows in the lane that `rival` holds, and return the game."""
    game = await mover.move(game)
    await rival.until(lambda: rival.row(mover)["seq"] == game["seq"])
    assert rival.row(mover)["count"] == game["count"]
    return game


class Overheard:
    def __init__(self, subscription):
        self._subscription = subscription

    async def lane(self, game):
        """Wait for a game's lane to be published. Returns the channel, the sender and the lane."""

        def published():
            while event := self._subscription.get_message():
                sender, told = msgspec.msgpack.decode(event["data"]) if event["data"] else ("", {})
                for lane in told.get("moves", []):
                    standing = lane["standing"]
                    if (standing["game"], standing["seq"]) == (game["id"], game["seq"]):
                        return event["channel"], sender, lane
            return None

        return await asyncio.to_thread(wait_for, published, what="the lane to be published")


@contextmanager
def eavesdrop(redis):
    with redis.client() as client, client.pubsub() as subscription:
        subscription.psubscribe("*")
        assert subscription.get_message(timeout=30)["type"] == "psubscribe"
        yield Overheard(subscription)


async def hears_redis(redis, rival, mover, game):
    """Make a move, show that its lane goes to `rival` by way of Redis, and return the game.

    The sweep would bring a true lane too, so this one is sent on with a `seq` that no database
    holds. `rival` keeps that `seq` for the rest of the race.
    """
    with eavesdrop(redis) as overheard:
        game = await mover.move(game)
        channel, sender, lane = await overheard.lane(game)
    lane["standing"]["seq"] = IMPOSSIBLE_SEQ
    with redis.client() as client:
        client.publish(channel, msgspec.msgpack.encode([sender, {"moves": [lane]}]))
    await rival.until(lambda: rival.row(mover)["seq"] == IMPOSSIBLE_SEQ)
    return game
