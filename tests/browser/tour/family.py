"""A family's room, some weeks on."""

from tests.browser.tour.matches import pick

#: Four relatives have played most days for three weeks, and three of them have played today.
HISTORY = """
from datetime import timedelta
from unittest.mock import patch
from django.utils import timezone
from games.actions.starts import start_daily
from rooms.actions.racing.levels import set_levels_as_member
from rooms.actions.seats import join_room
from tests.support.playing import PASS, ROLL, play, win
now, room = timezone.now(), Room.objects.get(code=CODE)
Room.objects.filter(pk=room.pk).update(name="The Okafors", made_at=now - timedelta(days=21))
Installation.objects.update(first_day=(now - timedelta(days=30)).date())
family = {"Grandma": "owl", "Theo": "frog", "W" * 24: "lion", "Mum": "fox"}
ids = [Player.objects.create(name=name, character=kind).pk for name, kind in family.items()]
for back in (21, 14, 7, 2, 1, 0):
    with patch("django.utils.timezone.now", lambda at=now - timedelta(days=back): at):
        for number, pk in enumerate(ids[: 4 if back else 3]):
            if back == 21:
                join_room(pk, CODE)
                set_levels_as_member(pk, room.pk, [pk], "cruncher-starter", clear=number != 1)
            game = start_daily(pk, "cruncher-starter" if number == 1 else room.daily, None).pk
            play(game, ROLL, *[PASS] * (3 * ((number + back // 7) % 4)))
            if back or number < 2:
                win(game)
"""


def family(server, arrive):
    host = arrive()
    code = host.host_a_race()
    server.python(f"CODE = {code!r}\n{HISTORY}")
    host.sees("Still playing")
    yield "family-today", host
    yield "family-home", host.goto("/")

    host.follow("Play today's daily")
    host.at_panel().press("Change level")
    pick(host, host.page.locator(".you .name-tag").inner_text(), "Combo")
    host.go_through("Done").follow("Play today's daily")
    host.at_panel().sees("Theo")
    assert host.game["mode"] == "cruncher-combo"
    host.make({"do": "roll"})
    host.quit()
    host.sees("Back to the room")
    yield "family-result", host
    host.follow("Back to the room")
    host.sees("See my result")
    yield "family-champions", host.goto(f"/r/{code}/results")
