"""Random lessons on shared devices: no game is ever credited or shown to the wrong child.

The test knows which child holds each tablet, and so who really played each game. Children tap the
wrong name, and the teacher puts each wrong tap right before the lesson ends, in any of her ways.
"""

import random
from collections import Counter
from contextlib import suppress

import pytest

from accounts.devices.sessions import identify
from classes.actions.lessons import end_deserted_lessons, end_lesson_as_teacher
from classes.actions.marking import catch_up_marking
from classes.actions.mending import free_name_as_teacher, mend_tap_as_teacher, undo_tap_as_teacher
from classes.actions.taps import answer_ask_as_teacher, practise_as_member
from classes.models import Tap
from core.refusals import Refusal
from games.actions.starts import start_fresh
from games.models import Game
from games.state.lookups import require_game
from rooms.actions.seats import leave_room_as_member
from rooms.models import Entry
from stats.figures import tally_of
from tests.classes.report.recount import assert_true_to_the_logs
from tests.support.devices import School, Tablet
from tests.support.playing import ROLL, play, win

CHILDREN = ["Ann", "Ben", "Cy", "Di"]
MODE = "cruncher-combo"


class Term:
    def __init__(self, clock, seed):
        self.chance, self.clock = random.Random(seed), clock
        self.school = School(clock, CHILDREN, mode=MODE)
        self.cards = self.school.cards
        self.tablets = [Tablet() for _ in range(5)]
        #: Who each tablet is outside a lesson. The first three have a guest with a game.
        self.owners = {t: t.become() if n < 3 else None for n, t in enumerate(self.tablets)}
        #: The id of the person whose fingers played each game.
        self.played_by = {}
        for guest in filter(None, self.owners.values()):
            self._play(start_fresh(guest, MODE).pk, guest)
        self.homes = {child: Tablet() for child in CHILDREN}
        for child, home in self.homes.items():
            home.become(card=self.cards[child])
        self.holding, self.tapped_by, self.old_cookies, self.done = {}, {}, set(), Counter()

    def lesson(self):
        steps = [self.arrive] * 4 + [self.race] * 2 + [self.practise, self.leave, self.spare]
        steps += [self.mend, self.undo, self.play_at_home, self.lose_cookie]
        for step in self.chance.choices(steps, k=22):
            self.clock.advance(2)
            step()
            self._check_during()
        self.school.end()
        catch_up_marking(self.school.room.pk)  # So that the mending has marks to correct.
        for _ in range(50):
            self.mend()
        assert not self._wrong_taps()
        self._end()
        assert_true_to_the_logs(self.school)

    def arrive(self):
        """A child takes a free tablet, and taps a name, asks for one, or shows their card."""
        waiting = [child for child in CHILDREN if child not in self.holding.values()]
        if not waiting:
            return
        child = self.chance.choice(waiting)
        tablet = self.chance.choice([t for t in self.tablets if t not in self.holding])
        name = self.chance.choice(CHILDREN) if self.chance.random() < 0.6 else child
        if name == child and self.holding and self.chance.random() < 0.3:
            self._clear_name(child)
            tablet.become(card=self.cards[child])
        elif self.school.try_to_tap(name, tablet):
            if name != child:
                return
            self.school.ask(tablet, name=name)
            self._clear_name(child)
            self.school.do(answer_ask_as_teacher, self.school.register.asks[0].id, True)
        self._take(tablet, child)

    def race(self):
        if self.school.phase != "racing":
            self.school.go()
        for tablet, child in self.holding.items():
            game = self._row_of(tablet).get("game")
            # One game cannot be split between two children, so none goes on with another's.
            if game and self.played_by.get(game, self.school.ids[child]) == self.school.ids[child]:
                self._play(game, self.school.ids[child])
        if self.chance.random() < 0.6:
            self.school.end()

    def practise(self):
        for tablet, child in self._someone():
            game = practise_as_member(tablet.id, self.school.room.pk, MODE, None)
            self._play(game.pk, self.school.ids[child])

    def play_at_home(self):
        child = self.chance.choice(CHILDREN)
        self._play(start_fresh(self.homes[child].id, MODE).pk, self.school.ids[child])

    def leave(self):
        for tablet, _child in self._someone():
            leave_room_as_member(tablet.id, self.school.room.pk)
            del self.holding[tablet]

    def spare(self):
        for tablet, child in self._someone():
            if tablet.player["name"] == child:
                self.school.do(free_name_as_teacher, tablet.id)
                del self.holding[tablet]
                self.clock.advance(1)
                spare = self.chance.choice([t for t in self.tablets if t not in self.holding])
                self._take(self.school.tap(child, spare), child)
                self.done["spare"] += 1

    def mend(self):
        for tap in self.chance.sample(wrong := self._wrong_taps(), min(1, len(wrong))):
            self._mend(tap)

    def undo(self):
        for tablet, child in self._someone():
            if tablet.player["name"] != child:
                self.school.do(undo_tap_as_teacher, tablet.id)
                del self.holding[tablet]
                self.done["undo"] += 1

    def lose_cookie(self):
        self.chance.choice(self.tablets).cookies["sessionid"] = "fromanothersite"

    def _someone(self):
        return self.chance.sample(list(self.holding.items()), min(1, len(self.holding)))

    def _take(self, tablet, child):
        self.school.connect(tablet)
        self.holding[tablet] = child
        self.tapped_by[Tap.objects.current().get(player=tablet.id).began_at] = child
        self.old_cookies.add(tablet.cookie)

    def _clear_name(self, child):
        while tap := Tap.objects.current().filter(pupil__name=child).first():
            self._mend(tap)

    def _mend(self, tap):
        self.clock.advance(1)
        with suppress(Refusal):  # Another wrong tap on the same dice may have to go first.
            self.school.do(mend_tap_as_teacher, tap.pk, self._tapper(tap))
        self.done["mend"] += 1
        for tablet in self.holding:
            self.school.connect(tablet)

    def _wrong_taps(self):
        wrong = (tap for tap in Tap.objects.all() if tap.pupil_id != self._tapper(tap))
        return [tap for tap in wrong if not self._holds_only_second_goes(tap)]

    def _tapper(self, tap):
        return self.school.ids[self.tapped_by[tap.began_at]]

    def _holds_only_second_goes(self, tap):
        child = self._tapper(tap)
        own = Game.objects.filter(
            player=child, pk__in=[g for g, by in self.played_by.items() if by == child]
        )
        return tap.pupil.is_visitor and not tap.player.games.exclude(deal__in=own.values("deal"))

    def _row_of(self, tablet):
        return next((r for r in self.school.view["rows"] if r["player"] == tablet.id), {})

    def _play(self, game_id, person):
        self.clock.advance(1)
        game = require_game(game_id)
        if not game.ended_at and (game.seq or self.chance.random() < 0.9):
            self.played_by[game_id] = person
            win(game_id) if game.seq or self.chance.random() < 0.6 else play(game_id, ROLL)
        self.clock.advance(1)

    def _check_during(self):
        for tablet in self.tablets:
            if tablet not in self.holding:
                assert tablet.id == self.owners[tablet]
        names = [tablet.player["name"] for tablet in self.holding]
        assert len(set(names)) == len(names)
        if not self._wrong_taps():
            assert names == list(self.holding.values())
            self._check_credit()

    def _end(self):
        if self.chance.random() < 0.7:
            self.school.do(end_lesson_as_teacher)
        else:
            self.school.drop("Teacher")
            self.clock.advance(hours=2)
            end_deserted_lessons()
            self.school.join("Teacher")
        self.holding = {}
        for cookie in self.old_cookies:
            with suppress(Refusal):
                pytest.fail(f"A tab is still {identify(cookie).player_id}")
        self._check_during()
        self._check_shown()
        self.clock.advance(days=7)

    def _check_credit(self):
        """A second go at the same dice is nobody's. Every other game is its player's."""
        people = {*self.school.ids.values(), *self.owners.values()}
        games = Game.objects.filter(pk__in=self.played_by)
        goes = Counter((self.played_by[game.pk], game.deal_id) for game in games)
        for game in games:
            person = self.played_by[game.pk]
            is_second_go = goes[person, game.deal_id] > 1 and game.player_id not in people
            assert game.player_id == person or is_second_go
        names = {pk: name for name, pk in self.school.ids.items()}
        for entry in Entry.objects.filter(game__in=games):
            person = self.played_by[entry.game_id]
            assert (entry.player_id, entry.credited_to_id, entry.alias) == (
                person,
                person,
                names[person],
            )
        for child in CHILDREN:
            won = games.filter(player=self.school.ids[child], status="won").count()
            assert tally_of(self.school.ids[child], MODE).won == won

    def _check_shown(self):
        viewers = [(t, self.owners[t]) for t in self.tablets]
        for device, person in viewers + [(h, self.school.ids[c]) for c, h in self.homes.items()]:
            page = device.get(f"/stats/{MODE}").text
            assert {self.played_by[game] for game in self.played_by if game in page} <= {person}
            for game in self.chance.sample(sorted(self.played_by), 3):
                status = device.get(f"/api/games/{game}/summary").status_code
                assert status == 404 or self.played_by[game] == person


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.thorough) for n in range(1, 20))]
)
def test_no_game_is_credited_or_shown_to_the_wrong_child(
    db, clock, repeatable_deals, settings, seed
):
    settings.RATE_LIMITS = False
    term = Term(clock, seed)
    for _week in range(4):
        term.lesson()
    assert term.done["mend"]
    assert len(term.played_by) > 10
