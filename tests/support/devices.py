"""A browser that keeps its cookies, and a class that such browsers come to."""

from django.test import Client

from accounts.devices.sessions import identify
from classes.actions.lessons import rejoin_lesson
from classes.state.register import read_register_as_teacher
from core.ids import new_id
from rooms.models import Presence
from tests.support.class_lists import paste_list
from tests.support.players import log_in
from tests.support.races import LEASE, Party


class Tablet(Client):
    def __init__(self, player_id=None):
        super().__init__()
        if player_id:
            self.cookies["sessionid"] = log_in(player_id)
        self.get("/api/player")

    def send(self, path, **body):
        return self.post(path, body, content_type="application/json")

    def become(self, **body):
        """Return the id of the player that `/api/session` gives, or else its error."""
        answer = self.send("/api/session", **body).json()
        return answer["player"]["id"] if "player" in answer else answer["error"]

    def card(self, **body):
        answer = self.send("/api/card", **body).json()
        return answer.get("code") or answer["error"]

    @property
    def player(self):
        return self.get("/api/player").json()["player"]

    @property
    def id(self):
        return (self.player or {}).get("id")

    @property
    def others(self):
        return [other["id"] for other in self.get("/api/player").json()["others"]]

    @property
    def cookie(self):
        return self.cookies["sessionid"].value


class School(Party):
    """A class whose pupils come by tapping their names. `ids` has them by those names."""

    def __init__(self, clock, names=("Ann", "Ben", "Cy"), **options):
        super().__init__(clock, "Teacher", is_class=True, **options)
        self.api, self.teacher = f"/api/rooms/{self.room.code}", Tablet(self.ids["Teacher"])
        self.paste(*names)

    def paste(self, *names):
        self.do(paste_list, "\n".join(names))
        self.ids |= {pupil.name: pupil.pk for pupil in self.room.pupils.listed()}

    def tap(self, name, tablet=None):
        tablet = tablet or Tablet()
        assert self.try_to_tap(name, tablet) is None
        return self.connect(tablet)

    def try_to_tap(self, name, tablet):
        self.clock.advance(1)
        return tablet.send(f"{self.api}/claim", name=name).json().get("error")

    def ask(self, tablet, **body):
        self.clock.advance(1)
        return tablet.send(f"{self.api}/ask", **body).json()

    def door(self, tablet):
        return tablet.get(f"{self.api}/door").json()

    def connect(self, tablet):
        """Do what the page's socket does, once the page knows its player."""
        identity, _player = identify(tablet.id and tablet.cookie)
        presence = Presence(id=new_id(), lease_id=LEASE)
        self._presences.setdefault(tablet.player["name"], []).append(presence.id)
        rejoin_lesson(identity.player_id, self.room.code, None, presence, as_screen=False)
        return tablet

    @property
    def register(self):
        return self.do(read_register_as_teacher)

    def line(self, name):
        [line] = [line for line in self.register.lines if line.name == name]
        return line

    @property
    def cards(self):
        pupils = self.teacher.get(f"{self.api}/pupils").json()["pupils"]
        return {pupil["name"]: pupil["card"] for pupil in pupils}
