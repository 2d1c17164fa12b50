"""Changes made through pages reach open sockets by themselves: this hub never sweeps."""

import pytest

from accounts.actions import sign_up
from accounts.models import Player
from rooms.models import Room, Seat
from tests.moderation.staff import PASSWORD, Browser, new_moderator
from tests.support.players import log_in
from tests.support.sockets import in_database, until


@pytest.fixture
async def mo(live):
    return await in_database(lambda: Browser(new_moderator()))


async def test_renaming_and_banning_by_action_or_form_reach_the_room(live, mo):
    host, ann, bob = await live.race(3)
    assert (await in_database(mo.get, "/admin/")).context["room_count"] == 1

    await in_database(mo.act, "rename", Player(pk=ann.player), name="Ann")
    await host.sees_row(ann, name="Ann")
    await in_database(mo.edit, Player(pk=bob.player), name="Bob")
    await host.sees_row(bob, name="Bob")

    await in_database(mo.act, "ban", Player(pk=ann.player))
    ban = {"banned_until_0": "2028-01-01", "banned_until_1": "12:00", "ban_reason": "Rude"}
    await in_database(mo.edit, Player(pk=bob.player), name="Bob", **ban)
    for socket in (ann, bob):
        assert await socket.closed() == 4403
        assert "Rude" in socket.pushes("banned")[0]["message"]
        await until(lambda socket=socket: not host.row(socket).get("online"))


async def test_editing_a_room_removing_a_player_and_closing_it_reach_its_members(live, mo):
    host, ann = await live.lobby()
    room = await in_database(Room.objects.get)

    await in_database(mo.edit, room, name="Maths\u202e", locked="on")
    await host.sees(locked=True)
    assert host.room["name"] == "Maths"

    await in_database(mo.act, "remove", await in_database(Seat.objects.get, player=ann.player))
    await until(lambda: ann.pushes("removed") and not host.row(ann))

    await in_database(mo.act, "close", room)
    await until(lambda: host.pushes("removed"))


def holding(cookie):
    browser = Browser()
    browser.cookies["sessionid"] = cookie
    return browser


@pytest.mark.parametrize("page", ["/account/logout", "/admin/logout/"])
async def test_logging_out_ends_that_browsers_sockets_and_no_others(live, mo, page):
    here, there = [await live.open(await in_database(log_in, mo.player.pk)) for _ in range(2)]
    await here.ok("ping")

    await in_database(holding(here.cookie).post, page)

    assert await here.closed() == 4401
    await there.ok("ping")


async def test_changing_the_password_ends_the_sockets_of_other_devices(live):
    player = await in_database(Player.objects.create_guest)
    await in_database(sign_up, player, "sam", PASSWORD)
    there = await live.open(await in_database(log_in, player.pk))
    await there.ok("ping")
    form = {"old_password": PASSWORD} | {f"new_password{n}": "four deaf cats" for n in (1, 2)}

    await in_database(lambda: Browser(player).post("/account/password", form))

    assert await there.closed() == 4401
