"""The teacher's register. The page adds how each racer is doing, from the room's rows."""

from collections import defaultdict

from django.db import transaction
from msgspec import Struct
from msgspec.structs import replace

from accounts.names import name_order
from classes.models import Listing, Pupil, Tap
from classes.permissions import lock_as_teacher
from classes.state.roll import waiting_asks
from classes.state.sql import roll_lines
from classes.state.tapped_play import games_under
from rooms.models import Role, Room, Seat
from rooms.state.sql import levels_in


class PastTap(Struct, frozen=True):
    """A device that had a name earlier in this lesson, and played under it."""

    id: int
    games: int


class Line(Struct, frozen=True, kw_only=True):
    name: str
    #: None for a script that has tapped no name.
    pupil: str | None = None
    visitor: bool = False
    #: Whoever has the seat, if anyone does.
    player: str | None = None
    online: bool = False
    removed: bool = False
    tap: int | None = None
    past_taps: list[PastTap] = []
    #: Their own mode in each game, if they have one.
    levels: dict[str, str] = {}


class Asking(Struct, frozen=True):
    id: int
    name: str
    pupil: str
    visitor: bool


class Register(Struct, frozen=True):
    lines: list[Line]
    asks: list[Asking]


@transaction.atomic
def read_register_as_teacher(player_id: str, room_id: int) -> Register:
    room = lock_as_teacher(player_id, room_id)
    seats = [s for s in room.seats.filter(is_screen=False) if not s.hosts(room)]
    credited = {seat.credited_to_id: seat for seat in sorted(seats, key=lambda s: s.is_active)}
    taps: defaultdict[str, list[Tap]] = defaultdict(list)
    for tap in room.taps.all():
        taps[tap.pupil_id].append(tap)

    pupils = Pupil.objects.filter(pk__in=[*taps, *(line.id for line in roll_lines(room_id))])
    lines = [_line(room, pupil, credited.get(pupil.pk), taps[pupil.pk]) for pupil in pupils]
    lines = [line for line in lines if not line.visitor or line.player or line.past_taps]
    lines += [
        Line(name=str(seat), player=seat.player_id, online=seat.online, removed=not seat.is_active)
        for seat in seats
        if seat.credited_to_id is None
    ]
    levels = levels_in(room)
    lines = [
        replace(line, levels=levels.get(line.pupil or line.player or "", {})) for line in lines
    ]
    asks = [Asking(a.pk, a.pupil.name, a.pupil_id, a.pupil.is_visitor) for a in waiting_asks(room)]
    return Register(sorted(lines, key=lambda line: name_order(line.name)), asks)


def _line(room: Room, pupil: Pupil, seat: Seat | None, taps: list[Tap]) -> Line:
    past = (tap for tap in taps if tap.ended_at and not tap.is_script)
    played = ((tap, sum(game.seq > 0 for game in games_under(room, tap))) for tap in past)
    return Line(
        name=pupil.name,
        pupil=pupil.pk,
        visitor=pupil.listing != Listing.LISTED,
        player=seat.player_id if seat else None,
        online=bool(seat and seat.online),
        removed=bool(seat and seat.role == Role.REMOVED),
        tap=next((tap.pk for tap in taps if tap.ended_at is None), None),
        past_taps=[PastTap(tap.pk, games) for tap, games in played if games],
    )
