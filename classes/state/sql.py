"""The reads behind a class's snapshot and a pupil's way in, in plain SQL.

`rooms.state.sql` says why: a whole school may arrive in the same few seconds.
"""

from typing import NamedTuple

from core.db.sql import select

_SETTINGS = "FROM classes_schoolclass AS class WHERE class.room_id = %s"
_TAPPED = """
    EXISTS (
        SELECT 1 FROM classes_tap AS tap
        WHERE tap.pupil_id = pupil.player_id AND tap.ended_at IS NULL
    )
"""
#: Both halves use an index, so past lessons' visitors are not read.
_PUPILS = """
    FROM classes_pupil AS pupil WHERE pupil.player_id IN (
        SELECT listed.player_id FROM classes_pupil AS listed
        WHERE listed.room_id = %s AND listed.listing = 'listed'
        UNION SELECT seat.credited_to_id FROM rooms_seat AS seat WHERE seat.room_id = %s
    )
"""
_TAPS = "FROM classes_tap AS tap WHERE tap.ended_at IS NULL AND "


class Settings(NamedTuple):
    private_list: bool
    lanes: bool
    clocks: bool
    in_lesson: bool
    is_archived: bool


class RollLine(NamedTuple):
    id: str
    name: str
    is_listed: bool
    is_tapped: bool
    lanes: bool
    clocks: bool


def settings_of(room_id: int) -> Settings:
    states = "class.lesson_began_at IS NOT NULL, class.archived_at IS NOT NULL"
    [row] = select(f"class.private_list, class.lanes, class.clocks, {states}", _SETTINGS, room_id)
    return Settings(*map(bool, row))


def roll_lines(room_id: int) -> list[RollLine]:
    """Return the pupils who are on the list or have a seat, in the list's order."""
    flags = f"pupil.listing = 'listed', {_TAPPED}, pupil.lanes, pupil.clocks"
    rows = select(
        f"pupil.position, pupil.player_id, pupil.name, {flags}", _PUPILS, room_id, room_id
    )
    return [RollLine(pk, name, *map(bool, rest)) for _position, pk, name, *rest in sorted(rows)]


def rooms_tapped_from(device_key: str) -> list[int]:
    return [pk for (pk,) in select("tap.room_id", _TAPS + "tap.device_key = %s", device_key)]


def rooms_tapped_by(player_id: str) -> list[int]:
    return [pk for (pk,) in select("tap.room_id", _TAPS + "tap.player_id = %s", player_id)]
