"""Rivals' boards, ghosts and reactions, over the socket."""

from tests.support.playing import PASS, QUIT, ROLL
from tests.support.sockets import until, until_quiet


def boards(socket):
    return [game for push in socket.pushes("boards") for game in push["games"]]


def reactions(socket):
    return [item["reaction"] for push in socket.pushes("reactions") for item in push["reactions"]]


async def test_a_rivals_board_is_pushed_only_to_those_who_have_finished(live):
    host, done, rival, racing = await live.race(4, watch=True)
    game = await rival.move(await rival.race_game(), ROLL)
    await done.move(await done.race_game(), QUIT)
    for socket in (host, racing):
        await socket.refused("game.hidden", "room.spectate", games=[game["id"]])
    assert (await done.ok("room.spectate", games=[game["id"]]))["games"] == [game]

    game = await rival.move(game, PASS)
    await until(lambda: game in boards(done))
    await until_quiet()
    assert boards(host) == boards(racing) == boards(rival) == []


async def test_boards_stop_for_someone_who_asks_for_none_or_is_removed(live):
    host, bored, removed = await live.race(3)
    game = await host.race_game()
    for socket in (bored, removed):
        await socket.move(await socket.race_game(), QUIT)
        await socket.ok("room.spectate", games=[game["id"]])
    await bored.ok("room.spectate", games=[])
    await host.ok("room.kick", player=removed.player)
    await until(lambda: removed.pushes("removed"))
    await host.move(game, ROLL)
    await bored.sees_row(host, seq=1)
    await until_quiet()
    assert {board["seq"] for board in boards(bored) + boards(removed)} <= {0}


async def test_practising_while_you_wait_leaves_your_result_and_your_seat_alone(live):
    host, guest = await live.race()
    await guest.move(await guest.race_game(), QUIT)
    await guest.move(await guest.ok("game.start", mode="cruncher-easy", deal="fresh"), ROLL, PASS)
    await host.move(await host.race_game(), ROLL)
    await guest.sees_row(host, seq=1)
    await host.sees_row(guest, status="quit", seq=1, online=True)


async def test_ghosts_are_given_for_your_own_game_only(live):
    host, guest = await live.lobby()
    theirs = await host.move(await host.ok("game.start", mode="bunny-1", deal="daily"), QUIT)
    alone = await live.another_tab(guest)
    mine = await alone.ok("game.start", mode="bunny-1", deal="daily")
    [ghost] = (await alone.ok("game.ghosts", game=mine["id"]))["ghosts"]
    assert ghost["standing"]["player"] == host.player
    await alone.refused("game.not_found", "game.ghosts", game=theirs["id"])


async def test_each_player_may_react_three_times_in_ten_seconds(live):
    host, guest = await live.lobby()
    [elsewhere] = await live.lobby(1)
    for reaction in ("nice", "wow", "oops"):
        await guest.ok("room.react", reaction=reaction)
    await guest.refused("rate.limited", "room.react", reaction="close")
    await host.ok("room.react", reaction="again")
    await live.wait(11)
    await guest.ok("room.react", reaction="good_game")
    await until(lambda: reactions(host) == ["nice", "wow", "oops", "again", "good_game"])
    assert reactions(elsewhere) == []


async def test_there_is_no_free_text_and_a_host_can_turn_reactions_off(live):
    host, guest = await live.lobby()
    await guest.refused("request.malformed", "room.react", reaction="hello")
    await host.ok("room.set", reactions=False)
    await guest.refused("room.no_reactions", "room.react", reaction="nice")


async def test_closing_a_room_tells_its_members_and_retires_its_code(live):
    host, guest = await live.race()
    await host.ok("room.close")
    await until(lambda: guest.pushes("removed"))
    await guest.refused("room.not_found", "room.join", code=guest.room["code"])
