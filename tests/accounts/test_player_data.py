"""No app can be left out of merging, exporting and deleting a player."""

import sys

from django.core import checks

from accounts.player_data.parts import parts


def test_every_app_with_data_about_players_has_a_part_and_lower_apps_come_first():
    assert checks.run_checks() == []
    assert [type(part).__module__.partition(".")[0] for part in parts()] == [
        "games",
        "rooms",
        "stats",
        "classes",
        "moderation",
    ]


def test_an_app_without_its_part_fails_the_system_check(monkeypatch):
    monkeypatch.setitem(sys.modules, "rooms.player_data", None)  # Makes it look missing.

    [error] = checks.run_checks()

    assert (error.id, error.msg.split()[0]) == ("accounts.E001", "rooms")
