"""A room driven through the named actions, with no sockets. Members go by their names."""

from datetime import timedelta

from django.utils import timezone

from accounts.ids import new_id
from rooms import hosting, presence, racing, seating
from rooms.models import Lease
from rooms.presence import Visit
from rooms.snapshot import read_room
from tests.support.players import new_player
from tests.support.playing import as_json

LEASE = "longlivedone"


class Party:
    """The first name is the host's. Everyone is online, on a server that has long been up."""

    def __init__(self, clock, host, *guests, mode="cruncher-easy", deal="fresh", watch=None):
        now, year = timezone.now(), timedelta(days=365)
        Lease(pk=LEASE, started_at=now - year, expires_at=now + year).save()
        self.clock = clock
        self.ids = {host: new_player(host)}
        self._visits = {}
        self.room = seating.create_room(self.ids[host], mode, deal, watch, self._visit(host))
        for name in guests:
            self.join(name)

    def player(self, name):
        """Return the id of the player with this name, who need not have joined yet."""
        if name not in self.ids:
            self.ids[name] = new_player(name)
        return self.ids[name]

    def join(self, name, watch=None):
        seating.join_room(self.player(name), self.room.code, watch, self._visit(name))

    def drop(self, name):
        presence.end_visits(self._visits.pop(name))

    def leave(self, name):
        seating.leave_room(self.ids[name], self.room.pk)

    def start(self, by=None):
        racing.start_race(self._acting(by), self.room.pk)

    def go(self, by=None):
        """Start a race and sit out its countdown."""
        self.start(by)
        self.clock.advance(3)

    def end(self, by=None):
        racing.end_race(self._acting(by), self.room.pk)

    def kick(self, name, by=None):
        hosting.kick_player(self._acting(by), self.room.pk, self.ids[name])

    def choose(self, mode=None, deal=None, by=None):
        racing.choose_race(self._acting(by), self.room.pk, mode, deal)

    @property
    def view(self):
        return as_json(read_room(self.room.pk).view)

    @property
    def phase(self):
        return self.view["phase"]

    def row(self, name):
        [row] = [row for row in self.view["rows"] if row["player"] == self.ids[name]]
        return row

    def game(self, name):
        return self.row(name)["game"]

    def column(self, field):
        """Map the name of each member who has a row to one field of it."""
        names = {player_id: name for name, player_id in self.ids.items()}
        return {names[row["player"]]: row[field] for row in self.view["rows"]}

    def _acting(self, name):
        return self.ids[name or next(iter(self.ids))]

    def _visit(self, name):
        visit = Visit(new_id(), LEASE)
        self._visits.setdefault(name, []).append(visit.id)
        return visit
