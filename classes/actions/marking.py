"""Keeping marks and tallies true to the moves.

Whatever could change a mark only leaves a note, in its own transaction. The server works through
the notes in the background, and a report first takes any that are left for its class.
"""

from collections.abc import Collection, Iterable
from datetime import date, timedelta
from time import sleep

from django.db import transaction
from django.db.models import QuerySet, Sum
from django.utils import timezone

from classes.models import HomeworkDeal, Mark, Pupil, SchoolClass, Scores, Span, Tally, Unmarked
from classes.state.marks import counted_games, mark_of
from classes.state.report.period import month_after
from core.db.batches import batches_of
from games.models import Game
from games.state.coaches import coaches
from rooms.locks import lock_rooms
from rooms.models import Entry, Room

GAMES_AT_ONCE = 12
#: Homework leaves a note at every move, so in the background a game is marked at most this often.
NOTES_WAIT = timedelta(minutes=1)
#: Only an upgrade leaves more than this for a report to mark.
MOST_BATCHES_FOR_A_REPORT = 50
_NOTES_AT_ONCE = 500
_REBUILD_PAUSE_SECONDS = 0.02


def mark_again(room_id: int, game_ids: Iterable[str]) -> None:
    Unmarked.objects.bulk_create(Unmarked(room_id=room_id, game_id=pk) for pk in game_ids)


def mark_homework_again(games: Iterable[Game]) -> None:
    """It costs no query if none of the games is homework."""
    if deal_ids := {game.pk: game.deal_id for game in games if game.deal.is_homework}:
        set_as = HomeworkDeal.objects.filter(deal__in=deal_ids.values())
        rooms = dict(set_as.values_list("deal", "homework__room"))
        Unmarked.objects.bulk_create(
            Unmarked(room_id=rooms[deal_id], game_id=pk)
            for pk, deal_id in deal_ids.items()
            if deal_id in rooms
        )


def mark_more() -> bool:
    """Mark one batch of any class's games, and say whether there may be more."""
    notes = _ready_notes().filter(noted_at__lt=timezone.now() - NOTES_WAIT)
    oldest = notes.order_by("pk").first()
    return oldest is not None and _mark_batch(oldest.room_id, notes)


def catch_up_marking(room_id: int) -> int:
    """Mark a class's waiting games, and return how many are still not marked in full."""
    for _ in range(MOST_BATCHES_FOR_A_REPORT):
        if not _mark_batch(room_id, _ready_notes()):
            break
    return Unmarked.objects.filter(room_id=room_id).values("game_id").distinct().count()


def mark_everything_again() -> None:
    """This is for a process beside the server's, so it leaves that time to write."""
    for table in coaches().files.values():
        table.load()
    for room_id in list(SchoolClass.objects.values_list("pk", flat=True)):
        game_ids = {
            *Entry.objects.filter(race__room=room_id).values_list("game", flat=True),
            *Mark.objects.filter(pupil__room=room_id).values_list("game", flat=True),
            *Game.objects.filter(deal__set_as__homework__room=room_id).values_list("pk", flat=True),
        }
        for batch in batches_of(list(game_ids), _NOTES_AT_ONCE):
            mark_again(room_id, batch)
            while _mark_batch(room_id, _ready_notes()):
                sleep(_REBUILD_PAUSE_SECONDS)
        for pupil in Pupil.objects.lasting().filter(room=room_id):
            with transaction.atomic():
                lock_rooms(Room.objects.filter(pk=room_id))
                _tally_again({pupil.pk}, set(pupil.tallies.values_list("day", flat=True)))
            sleep(_REBUILD_PAUSE_SECONDS)


def _ready_notes() -> QuerySet[Unmarked]:
    unready = [mode for mode, file in coaches().files.items() if file.table() is None]
    return Unmarked.objects.exclude(awaits_coach__in=unready)


def _mark_batch(room_id: int, notes: QuerySet[Unmarked]) -> bool:
    """The games are replayed outside any transaction. A change meanwhile leaves a new note."""
    first = notes.filter(room_id=room_id).order_by("pk")[:GAMES_AT_ONCE]
    if not (game_ids := set(first.values_list("game_id", flat=True))):
        return False
    about = Unmarked.objects.filter(game_id__in=game_ids).values_list("pk", "room_id")
    note_ids = [pk for pk, own_room_id in about if own_room_id == room_id]
    marks, unjudged = [], []
    for counted in counted_games(room_id, game_ids):
        coach = coaches().get(mode := counted.game.deal.mode)
        marks.append(mark_of(counted, coach))
        if coach is None:
            unjudged.append(Unmarked(room_id=room_id, game_id=counted.game.pk, awaits_coach=mode))

    with transaction.atomic():
        lock_rooms(Room.objects.filter(pk=room_id))
        taken, _by_model = Unmarked.objects.filter(pk__in=note_ids).delete()
        if taken < len(note_ids):  # Someone else has marked some, perhaps from newer facts.
            transaction.set_rollback(True)
        else:
            _store(room_id, game_ids, marks)
            Unmarked.objects.bulk_create(unjudged)
    return True


def _store(room_id: int, game_ids: Collection[str], marks: list[Mark]) -> None:
    stored = Mark.objects.filter(game__in=game_ids).values_list("pk", "pupil", "day", "pupil__room")
    old = {pk: (pupil_id, day) for pk, pupil_id, day, own in stored if own == room_id}
    pupils = Pupil.objects.filter(pk__in=[mark.pupil_id for mark in marks])
    undeleted = set(pupils.values_list("pk", flat=True))
    Mark.objects.filter(pk__in=old).delete()
    new = Mark.objects.bulk_create(mark for mark in marks if mark.pupil_id in undeleted)
    if touched := [*old.values(), *((mark.pupil_id, mark.day) for mark in new)]:
        _tally_again({pupil_id for pupil_id, _ in touched}, {day for _, day in touched})


def _tally_again(pupil_ids: set[str], days: set[date]) -> None:
    sums = {column: Sum(column) for column in Scores.columns()}
    tallies = Tally.objects.filter(pupil__in=pupil_ids)
    marks = Mark.objects.filter(pupil__in=pupil_ids, day__in=days)
    tallies.filter(span=Span.DAY, day__in=days).delete()
    by_day = marks.values("pupil_id", "day").annotate(**sums)
    Tally.objects.bulk_create(Tally(span=Span.DAY, **row) for row in by_day)

    for month in {day.replace(day=1) for day in days}:
        tallies.filter(span=Span.MONTH, day=month).delete()
        within = tallies.filter(span=Span.DAY, day__gte=month, day__lt=month_after(month))
        by_pupil = within.values("pupil_id").annotate(**sums)
        Tally.objects.bulk_create(Tally(span=Span.MONTH, day=month, **row) for row in by_pupil)
