import asyncio
from datetime import date

from classes.actions.homework import set_homework_as_teacher
from classes.models import Homework, Mark
from rooms.models import Room
from tests.support.class_lists import paste_list
from tests.support.devices import Tablet
from tests.support.sockets import in_database, until, until_stored


async def class_of(live, pupils):
    teacher, *tablets = await live.lobby(pupils + 1, **{"class": True})
    await in_database(lambda: paste_list(teacher.player, Room.objects.get().pk, "Amy\nBen"))
    return teacher, *tablets


async def test_of_two_who_tap_one_name_at_once_exactly_one_gets_it(live):
    teacher, *tablets = await class_of(live, 2)
    replies = await asyncio.gather(*(tablet.ask("class.claim", name="Amy") for tablet in tablets))
    assert {reply.get("error") for reply in replies} == {None, "name.taken"}
    await teacher.sees(free_names=["Ben"])
    [amy] = teacher.room["named"]
    await teacher.ok("class.undo", player=amy)
    await tablets[0].sees(free_names=["Amy", "Ben"], named=[])


async def tapped(live, teacher, name):
    def tap():
        tablet = Tablet()
        tablet.send(f"/api/rooms/{teacher.room['code']}/claim", name=name)
        return tablet.cookie, tablet.id

    socket = await live.open(*await in_database(tap))
    await socket.ok("room.join", code=teacher.room["code"])
    return socket


async def test_ending_a_lesson_closes_every_tab_of_a_pupil_and_only_unseats_a_script(live):
    teacher, script = await class_of(live, 1)
    await script.ok("class.claim", name="Amy")
    pupil = await tapped(live, teacher, "Ben")
    idle_tab = await live.another_tab(pupil)
    await teacher.ok("class.end")
    for socket in (pupil, idle_tab, await live.another_tab(pupil)):
        assert await socket.closed() == 4401
    await until(lambda: script.pushes("removed"))
    await (await live.another_tab(script)).ok("ping")
    await teacher.sees(rows=[], free_names=["Amy", "Ben"])


async def test_the_server_ends_a_deserted_lesson_and_shuts_a_private_list_by_itself(live):
    [teacher] = await class_of(live, 0)
    await teacher.ok("room.set", private_list=True)
    pupil = await tapped(live, teacher, "Ben")
    await teacher.close()
    await pupil.sees(others=[], free_names=["Amy"])
    await live.wait(10 * 60)
    await pupil.sees(free_names=[])
    await live.wait(110 * 60)
    assert await pupil.closed() == 4401


async def test_a_pupil_in_a_lesson_can_practise_there_and_play_nothing_else(live):
    [teacher] = await class_of(live, 0)
    pupil = await tapped(live, teacher, "Ben")
    game = (await pupil.ask("game.start", mode="bunny-1", deal="fresh"))["game"]
    for fields in ({"deal": "daily"}, {"deal": "fresh", "same_as": game["id"]}):
        await pupil.refused("player.in_lesson", "game.start", mode="bunny-1", **fields)


async def test_a_tab_that_expects_another_player_is_turned_away(live, sam):
    assert await (await live.open(sam.cookie, path="/ws/?player=someoneelse0")).closed() == 4401
    await (await live.open(sam.cookie, path=f"/ws/?player={sam.player}")).ok("ping")


async def test_the_teacher_can_tell_who_is_stuck_since_slips_are_no_advance(live):
    teacher, pupil = await live.race(2, "bunny-1", **{"class": True})
    game = await pupil.move(await pupil.race_game(), {"do": "pick", "die": 2})
    await live.wait(50)
    await pupil.move(game, {"do": "sum", "total": 9})
    await teacher.sees_row(pupil, seq=2, advanced_at=teacher.room["starts_at"])


async def test_a_pupil_is_given_each_homework_game_and_the_server_repeats_and_marks_it(
    live, monkeypatch
):
    monkeypatch.setattr("realtime.chores.MARKING_SECONDS", 0.02)
    [teacher] = await class_of(live, 0)
    pupil, room = await tapped(live, teacher, "Ben"), await in_database(Room.objects.get)
    facts = teacher.player, room.pk, "cruncher-combo", 2, date(2027, 6, 1)
    homework = (await in_database(set_homework_as_teacher, *facts, repeats=True)).pk
    for number in (1, 2):
        reply = await pupil.ask("homework.next", homework=homework)
        game = reply["game"]
        assert (reply["number"], reply["games"], reply["left"]) == (number, 2, 3 - number)
        assert (game["homework"], game["timed"], game["state"]["dice"]) == (True, False, None)
        await pupil.win(game)
    await pupil.refused("homework.done", "homework.next", homework=homework)

    await live.wait(24 * 60 * 60)
    await until_stored(lambda: (Homework.objects.count(), Mark.objects.count()) == (2, 2))
