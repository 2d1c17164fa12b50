"""A class's lessons and homework, played by modelled pupils through the product's own actions."""

import random
from collections import defaultdict
from datetime import timedelta
from itertools import cycle

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from classes.actions.homework import set_homework_as_teacher, start_next_game
from classes.actions.lessons import end_lesson_as_teacher
from classes.actions.marking import catch_up_marking
from core import clock as calendar
from games.actions.moves import MoveRequest, make_moves
from games.engine.moves import Quit
from games.state.coaches import require_coach
from rooms.actions.racing.races import choose_race_as_host, end_race_as_host, start_race_as_host
from rooms.actions.seats import join_room
from rooms.models import Room
from tests.support.clock import stopped_clock
from tests.support.pupils import Model

TICK_SECONDS = 3
#: A race is ended after this, so a slow pupil may not finish.
RACE_TICKS = 80
#: A class's pupils take these in turn.
MIXED = [
    Model(errs=0.07, guesses=0.4),
    Model(signs="+−"),
    Model(errs=0.06, guesses=1),
    Model(errs=0.04, seconds=12),
    Model(errs=0.06, errs_carrying=0.5),
    Model(errs=0.01),
    Model(errs=0.18, guesses=0.3),
    Model(errs=0.08),
]


class Term:
    def __init__(self, room, clock, models, seed=0):
        """`models` maps the names of the pupils who play to how they do. It can be changed."""
        self.room, self.clock, self.models, self.luck = room, clock, models, random.Random(seed)
        self.ids = dict(room.pupils.listed().values_list("name", "pk"))

    def lesson(self, *modes):
        for mode in modes:
            self.race(mode)
        self._as_teacher(end_lesson_as_teacher)

    @transaction.atomic  # A running server would settle a race that is played in the past.
    def race(self, mode):
        for name in self.models:
            join_room(self.ids[name], self.room.code)
        self.room.seats.exclude(credited_to=None).update(away_since=timezone.now())
        self._as_teacher(choose_race_as_host, mode, "fresh")
        self._as_teacher(start_race_as_host)
        self.clock.advance(3)
        entries = self.room.races.latest("number").entries.select_related("game__deal")
        self._play({entry.alias: entry.game for entry in entries}, RACE_TICKS)
        self._as_teacher(end_race_as_host)

    def set_homework(self, mode, games, days=6, **more):
        due = calendar.today() + timedelta(days=days)
        return self._as_teacher(set_homework_as_teacher, mode, games, due, **more)

    def next_game(self, homework, name, in_lesson=False):
        return start_next_game(self.ids[name], homework.pk, in_lesson=in_lesson)[0]

    def do_homework(self, homework, *names, games=None):
        for _ in range(games or homework.games):
            self._play({name: self.next_game(homework, name) for name in names})

    def quit_homework(self, homework, name):
        game = self.next_game(homework, name)
        make_moves([MoveRequest(game.player_id, game.pk, game.seq + 1, Quit())])

    def _play(self, games, ticks=None):
        """Everyone's moves of one tick are one batch."""
        batches = defaultdict(list)
        for name, model in self.models.items():
            if game := games.get(name):
                mode, step = game.deal.mode, model.seconds // TICK_SECONDS
                coach = require_coach(mode)
                moves = model.moves(mode, game.deal.dice, coach, self.luck, game.position)
                for count, move in enumerate(moves, start=1):
                    request = MoveRequest(game.player_id, game.pk, game.seq + count, move)
                    batches[count * step].append(request)
        for tick in range(1, min(max(batches), ticks or max(batches)) + 1):
            self.clock.advance(TICK_SECONDS)
            if batches[tick]:
                answers = make_moves(batches[tick])
                assert not any(isinstance(answer, Exception) for answer in answers), answers

    def _as_teacher(self, action, *arguments, **options):
        return action(self.room.host_id, self.room.pk, *arguments, **options)


def give_a_term(code, weeks, modes=("cruncher-easy", "bunny-1"), lessons=1):
    """Give a class so many weeks of lessons and homework, up to today. Its last pupil is away."""
    room, began = (
        Room.objects.get(code=code),
        timezone.now() - timedelta(weeks=weeks, days=lessons - 6),
    )
    names = list(room.pupils.listed().values_list("name", flat=True))
    Player.objects.filter(pupil__room=room).update(joined_at=began)
    term = Term(room, None, dict(zip(names[:-1], cycle(MIXED))))
    improver, late, quitter, begun, *rest = term.models
    for week in range(weeks):
        term.models[improver] = Model(errs=0.45 - 0.42 * week / weeks, guesses=0.4)
        with stopped_clock((began + timedelta(weeks=week)).isoformat()) as term.clock:
            homework = term.set_homework(modes[week % len(modes)], 2, days=0 if week % 2 else 6)
            term.do_homework(homework, improver, *rest)
            term.do_homework(homework, begun, quitter, games=1)
            term.quit_homework(homework, quitter)
            for lesson in range(lessons):
                term.lesson(*modes)
                term.clock.advance(days=1)
                if not lesson:
                    term.do_homework(homework, late)
        while catch_up_marking(room.pk):
            pass
