import asyncio

from accounts.models import Player
from rooms.models import Room
from tests.support.class_lists import paste_list
from tests.support.playing import ROLL
from tests.support.sockets import in_database, until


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


async def test_ending_a_lesson_signs_its_guests_out_in_every_tab(live):
    teacher, pupil, removed = await class_of(live, 2)
    idle_tab = await live.another_tab(pupil)
    await teacher.ok("room.kick", player=removed.player)
    await teacher.ok("class.end")
    for socket in (pupil, idle_tab, removed):
        assert await socket.closed() == 4401
    assert await (await live.another_tab(pupil)).closed() == 4401
    await teacher.sees(rows=[])


async def test_accounts_and_guests_with_earlier_play_lose_their_seats_but_stay_signed_in(live, sam):
    await sam.move(await sam.ok("game.start", mode="cruncher-easy", deal="fresh"), ROLL)
    live.clock.advance(days=1)
    teacher, account, newcomer = await class_of(live, 2)
    await in_database(Player.objects.filter(pk=account.player).update, username="kim")
    await sam.ok("room.join", code=teacher.room["code"])
    await teacher.ok("class.end")
    assert await newcomer.closed() == 4401
    await until(lambda: sam.pushes("removed") and account.pushes("removed"))
    for spared in (sam, account):
        await (await live.another_tab(spared)).ok("ping")


async def test_the_teacher_can_tell_who_is_stuck_since_slips_are_no_advance(live):
    teacher, pupil = await live.race(2, "bunny-1", **{"class": True})
    game = await pupil.move(await pupil.race_game(), {"do": "pick", "die": 2})
    await live.wait(50)
    await pupil.move(game, {"do": "sum", "total": 9})
    await teacher.sees_row(pupil, seq=2, advanced_at=teacher.room["starts_at"])
