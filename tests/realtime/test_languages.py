"""People who share a room, a thread or a batch of moves each read their own language."""

import asyncio
from datetime import timedelta

from django.utils import timezone

from accounts.actions import pick_language
from accounts.models import Player
from accounts.player_data.delete import delete_player
from core.quotas import STORED_MOVES
from games.actions import moves
from tests.languages.words import OTHERS, said
from tests.support.playing import QUIT, ROLL
from tests.support.sockets import in_database, until, until_quiet

EASY = "cruncher-easy"
NOT_IN_A_ROOM = "You are not in a room. Join one first."


async def refusal_on(socket):
    return (await socket.ask("room.start"))["message"]


async def room_of(live, *languages):
    sockets = [await live.guest(language=language) for language in languages]
    await sockets[0].ok("room.create", mode=EASY, deal="fresh")
    for socket in sockets[1:]:
        await socket.ok("room.join", code=sockets[0].room["code"])
    return sockets


async def test_the_players_language_comes_before_the_handshakes(live):
    undecided, spanish = await live.guest(), await live.guest(language="es")
    for socket, path, language in (
        (undecided, "/ws/", "fr"),
        (undecided, "/ws/?language=de", "de"),
        (spanish, "/ws/?language=de", "es"),
    ):
        tab = await live.open(socket.cookie, path=path, accepts="fr-CA")
        assert await refusal_on(tab) == said(language, NOT_IN_A_ROOM)
        assert (await tab.ok("ping"))["language"] == language


async def test_an_open_socket_takes_up_a_new_choice(live):
    socket = await live.guest()
    await in_database(lambda: pick_language(Player.objects.get(), "de"))
    await live.wait(0)
    await until_quiet()
    assert await refusal_on(socket) == said("de", NOT_IN_A_ROOM)


async def test_refusals_in_one_batch_of_moves_are_each_in_their_players(live, monkeypatch):
    batches = []

    def make_moves(requests):
        batches.append(len(requests))
        return moves.make_moves(requests)

    sockets = {language: await live.guest(language=language) for language in ["en", *OTHERS]}
    games = [await socket.ok("game.start", mode=EASY, deal="fresh") for socket in sockets.values()]
    monkeypatch.setattr("realtime.writer.make_moves", make_moves)

    async def all_send(seq, move):
        pairs = zip(sockets.values(), games, strict=True)
        asks = (each.ask("move", game=game["id"], seq=seq, move=move) for each, game in pairs)
        return [reply["message"] for reply in await asyncio.gather(*asks)]

    stale = "This game has moved on, perhaps in another window."
    assert await all_send(5, ROLL) == [said(language, stale) for language in sockets]
    assert max(batches) > 1

    monkeypatch.setattr(STORED_MOVES.windows[0], "most", 0)
    too_many = "That is a lot of moves! Take a break, and carry on in %(time)s."
    for language, message in zip(sockets, await all_send(1, ROLL), strict=True):
        assert message.startswith(said(language, too_many).partition("%")[0])


async def test_a_room_is_pushed_alike_to_all_whoever_changed_it(live):
    host, guest, leaver = await room_of(live, "ar", "de", "fr")
    reply = await host.ok("room.choose", bots=[1])
    await live.go(host)
    await in_database(lambda: delete_player(Player.objects.get(pk=leaver.player)))
    await guest.sees_row(leaver, name="Former player")
    await until_quiet()
    assert reply["rows"][-1]["name"] == guest.room["rows"][-1]["name"] == "Sleepy Bot"
    assert host.room == guest.room


async def test_everyone_is_told_of_a_closed_room_in_their_own(live):
    host, *others = await room_of(live, "ar", "en", "es", "zh-hans")
    await host.ok("room.close")
    for socket, language in zip(others, ("en", "es", "zh-hans"), strict=True):
        [push] = await until(lambda socket=socket: socket.pushes("removed"))
        assert push["message"] == said(language, "This room has been closed.")


async def test_a_ban_is_explained_with_its_date_on_open_and_new_sockets(live):
    socket = await live.guest(language="de")
    await in_database(Player.objects.update, banned_until=timezone.now() + timedelta(days=130))
    await live.wait(2)
    for tab in (socket, await live.another_tab(socket)):
        assert await tab.closed() == 4403
        assert "9. Okt" in tab.pushes("banned")[0]["message"]


async def test_a_result_is_shared_in_its_players_language(live):
    socket = await live.guest(language="fr")
    game = await socket.move(await socket.ok("game.start", mode=EASY, deal="fresh"), QUIT)
    assert said("fr", "Stopped at the start") in game["share"]
    assert (await socket.ok("game.get", game=game["id"]))["share"] == game["share"]
