"""A friends' room in which anything may happen next, as a seed decides."""

import random
from contextlib import suppress

from accounts.models import Player
from accounts.player_data.delete import delete_player
from accounts.player_data.merge import merge_guest
from core.refusals import Refusal
from games.models import Game
from games.state.lookups import find_game
from moderation.actions import restore_game, void_game
from rooms.actions.members import readmit_member_as_host, rename_member_as_host
from rooms.actions.racing.matches import end_match_as_host
from rooms.actions.racing.teams import move_to_team_as_host, set_teams_as_host
from tests.support.playing import PASS, QUIT, ROLL, play, win

HOST = "Host"
#: Few, so that there are namesakes, and one that looks like a namesake's label.
NAMES = ["Sam", "Sam", "sam", "Sam 2", "Zoë", "Steady Bot"]
WEIGHTS = {
    "join": 5, "leave": 2, "drop": 1, "rename": 3, "host_renames": 1, "kick": 1, "readmit": 2,
    "play_alone": 5, "race": 5, "void": 2, "restore": 1, "merge": 1, "delete": 0.5, "midnight": 2,
}  # fmt: skip
DURING_A_RACE = ["join", "leave", "drop", "rename", "kick", "readmit", "merge", "void"]


class History:
    weights = WEIGHTS

    def __init__(self, party, seed):
        self.party, self.chance = party, random.Random(seed)
        self.people = [f"P{number}" for number in range(5)]
        #: The players whose label, and the deals whose results, the last step could change.
        self.relabelled, self.overruled = set(), set()
        for name in self.people[:3]:
            party.join(name)
            party.rename(name, self.chance.choice(NAMES))
        self._do("race")

    def step(self):
        self.relabelled, self.overruled = set(), set()
        self._do(*self.chance.choices(list(self.weights), self.weights.values()))

    def _do(self, what):
        who = self.chance.choice(self.people)
        print(what, who)  # noqa: T201 - shown if a test fails
        self.party.player(who)
        self.party.clock.advance(1)
        with suppress(Refusal):
            getattr(self, f"_{what}")(who)

    def _join(self, who):
        self.party.join(who)

    def _leave(self, who):
        self.party.leave(who)

    def _drop(self, who):
        with suppress(KeyError):
            self.party.drop(who)
        self.party.clock.advance(self.chance.choice([0, 61]))

    def _rename(self, who):
        self.relabelled.add(self.party.ids[who])
        self.party.rename(who, self.chance.choice(NAMES))

    def _host_renames(self, who):
        self.relabelled.add(self.party.ids[who])
        self.party.do(rename_member_as_host, self.party.ids[who], self.chance.choice([*NAMES, ""]))

    def _kick(self, who):
        self.party.kick(who)

    def _readmit(self, who):
        self.party.do(readmit_member_as_host, self.party.ids[who])
        self.party.join(who)

    def _play_alone(self, who):
        self._play(self.party.daily(who))

    def _race(self, who):
        party = self.party
        party.choose(
            deal=self.chance.choice(["daily", "fresh"]), bots=self.chance.choice([[], [2]])
        )
        party.go()
        self._run_the_race()

    def _run_the_race(self):
        party = self.party
        for game in [row["game"] for row in party.view["rows"] if row["game"]]:
            if self.chance.random() < 0.4:
                self._do(self.chance.choice(DURING_A_RACE))
            with suppress(Refusal):
                self._play(game)
        party.end()

    def _play(self, game):
        """Two players often win on the same count, and sometimes in the same time."""
        how = self.chance.choice(["win", "win", "win", "badly", "quit", "stop", "begin", "nothing"])
        if find_game(game).ended_at or how == "nothing":
            return
        if how != "quit" and find_game(game).seq == 0:
            play(game, ROLL, *[PASS] * (how != "win"))
        if how in ("win", "badly"):
            win(game, self.party.clock, pace=self.chance.choice([0, 2, 3]))
        elif how != "begin":
            play(game, QUIT)

    def _void(self, who):
        self._rule(void_game, Game.objects.filter(status="won", void=False))

    def _restore(self, who):
        self._rule(restore_game, Game.objects.filter(void=True))

    def _rule(self, ruling, games):
        if found := list(games.order_by("deal", "began_at", "ended_at", "player__joined_at")):
            game = self.chance.choice(found)
            self.overruled.add(game.deal_id)
            ruling(game)

    def _merge(self, who):
        into = self.party.player(self.chance.choice([name for name in self.people if name != who]))
        guest, account = (Player.objects.get(pk=pk) for pk in (self.party.ids[who], into))
        self.relabelled |= {guest.pk, account.pk}
        self.overruled |= {*guest.games.values_list("deal", flat=True)}
        self.overruled |= {*account.games.values_list("deal", flat=True)}
        merge_guest(guest, account)
        self._replace(who)

    def _delete(self, who):
        self.relabelled.add(self.party.ids[who])
        delete_player(Player.objects.get(pk=self.party.ids[who]))
        self._replace(who)

    def _replace(self, who):
        self.people[self.people.index(who)] = f"{who}+"

    def _midnight(self, who):
        self.party.clock.advance(days=self.chance.choice([1, 1, 3]))


class Evening(History):
    """Races and matches on fresh dice, with levels and teams."""

    weights = WEIGHTS | {"play_alone": 0, "midnight": 0, "level": 6, "teams": 4, "match": 5}

    def _level(self, who):
        mode = self.chance.choice(["cruncher-easy", "cruncher-combo", "cruncher-hard"])
        self.party.set_level(who, mode, clear=self.chance.random() < 0.2)

    def _teams(self, who):
        self.party.do(set_teams_as_host, self.chance.choice([0, 2, 2, 3]))
        self.party.do(move_to_team_as_host, self.party.ids[who], 2)

    def _race(self, who):
        self.party.choose(deal="fresh", bots=self.chance.choice([[], [2]]))
        self.party.go()
        self._run_the_race()

    def _match(self, who):
        party = self.party
        party.match(*["cruncher-easy"] * self.chance.choice([2, 3]))
        self._run_the_race()
        while not party.view["match"]["over"]:
            self._do(self.chance.choice([*DURING_A_RACE, "level", "teams"]))
            party.clock.advance(10)
            if party.phase == "finished" or self.chance.random() < 0.15:
                party.do(end_match_as_host)
            else:
                party.clock.advance(3)
                self._run_the_race()
