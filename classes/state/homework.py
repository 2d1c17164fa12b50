"""How far each pupil has got with a homework, read from their games."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import models
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from classes.models import Homework, HomeworkDeal, Pupil
from classes.state.report.period import Period
from core import clock
from core.ids import is_id
from core.refusals import Code, Refusal
from games.engine.rules import Status
from games.models import Game
from rooms.state.sql import levels_in

#: A pupil's home page stops asking for homework that is this late. It can still be done.
ASKED_FOR = timedelta(days=14)
_DONE = Q(status__in=[Status.WON, Status.LOST], void=False)


class Stage(models.TextChoices):
    NOT_BEGUN = "not_begun", _("Not begun")
    BEGUN = "begun", _("Begun")
    #: Every game has ended, but not every one counts.
    QUIT = "quit", pgettext_lazy("a game that was given up", "Quit")
    VOID = "void", _("Voided")
    LATE = "late", _("Done late")
    DONE = "done", pgettext_lazy("homework", "Done")


class Piece(NamedTuple):
    """A pupil's game on one of a homework's deals."""

    number: int
    game_id: str
    mode: str
    status: str
    is_void: bool
    began_at: datetime | None
    ended_at: datetime | None


@dataclass(frozen=True)
class Work:
    homework: Homework
    pupil: Pupil
    #: By number.
    pieces: dict[int, Piece]

    @property
    def done(self) -> int:
        """Count the games that were played to their end."""
        return sum(piece.status != Status.QUIT and not piece.is_void for piece in self._ended)

    @property
    def quit(self) -> int:
        return sum(piece.status == Status.QUIT and not piece.is_void for piece in self._ended)

    @property
    def left(self) -> int:
        return self.homework.games - len(self._ended)

    @property
    def next_number(self) -> int | None:
        ended = {piece.number for piece in self._ended}
        return next((n for n in range(1, self.homework.games + 1) if n not in ended), None)

    @property
    def ended_at(self) -> datetime | None:
        return None if self.left else max(filter(None, (each.ended_at for each in self._ended)))

    @property
    def is_late(self) -> bool:
        """Say whether any of it was, or is, left after its last day."""
        ended_at = self.ended_at
        return clock.day_of(ended_at) > self.homework.due if ended_at else self.homework.is_past

    @property
    def stage(self) -> Stage:
        if self.left:
            is_begun = any(piece.began_at for piece in self.pieces.values())
            return Stage.BEGUN if is_begun else Stage.NOT_BEGUN
        if self.done < self.homework.games:
            return Stage.QUIT if self.quit else Stage.VOID
        return Stage.LATE if self.is_late else Stage.DONE

    @property
    def next_mode(self) -> str:
        """A game that has been opened keeps its level. The rest follow the pupil's."""
        if piece := self.pieces.get(self.next_number or 0):
            return piece.mode
        levels = levels_in(self.pupil.room).get(self.pupil.pk, {})
        return levels.get(self.homework.spec.game.slug, self.homework.mode)

    @property
    def _ended(self) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.ended_at]


def read_work(homework: Sequence[Homework], pupils: Collection[Pupil]) -> list[Work]:
    """List it by homework and then by pupil, without any that was due before its pupil came.

    Each pupil must come with their `player`.
    """
    # By a subquery, or SQLite would walk through all the pupils' games.
    deals = HomeworkDeal.objects.filter(homework__in=homework).values("deal")
    games = Game.objects.filter(deal__in=deals, player__in=[pupil.pk for pupil in pupils])
    pieces: defaultdict[tuple[str, str], dict[int, Piece]] = defaultdict(dict)
    facts = "deal__set_as__number", "pk", "deal__mode", "status", "void", "began_at", "ended_at"
    # A mended tap can bring a pupil two games of one number, at two levels. The further one counts.
    games = games.alias(is_done=_DONE).order_by("is_done", "seq")
    for row in games.values_list("deal__set_as__homework", "player", *facts):
        piece = Piece(*row[2:])
        pieces[row[:2]][piece.number] = piece
    return [
        Work(each, pupil, pieces[each.pk, pupil.pk])
        for each in homework
        for pupil in pupils
        if pupil.joined_on <= each.due
    ]


def count_done(homework: Sequence[Homework], pupils: Collection[Pupil]) -> dict[str, Counter[str]]:
    """Give `Work.done` by pupil's id and homework's id, without reading the games out."""
    counts = {
        pupil.pk: Counter({each.pk: 0 for each in homework if pupil.joined_on <= each.due})
        for pupil in pupils
    }
    done = Game.objects.filter(_DONE, deal__set_as__homework__in=homework)
    found = done.values_list("player", "deal__set_as__homework", "deal__set_as__number")
    for pupil_id, homework_id, _number in set(found):
        if pupil_id in counts:
            counts[pupil_id][homework_id] += 1
    return counts


def homework_of(pupil: Pupil) -> QuerySet[Homework]:
    return Homework.objects.standing().filter(room=pupil.room_id, due__gte=pupil.joined_on)


def work_to_do(pupil: Pupil) -> list[Work]:
    """What can still be in time comes first, the soonest first, and then the least late."""
    today = clock.today()
    recent = list(homework_of(pupil).filter(due__gte=today - ASKED_FOR))
    unfinished = (work for work in read_work(recent, [pupil]) if work.left)

    def urgency(work: Work) -> tuple[bool, timedelta, bool]:
        return work.homework.is_past, abs(work.homework.due - today), work.stage is not Stage.BEGUN

    return sorted(unfinished, key=urgency)


def listed_pupil(player_id: str | None) -> Pupil | None:
    """Return None also for a pupil whose class is archived."""
    pupils = Pupil.objects.listed().filter(room__school_class__archived_at=None)
    return pupils.filter(pk=player_id).select_related("player", "room").first()


def find_work(pupil: Pupil | None, homework_id: str) -> Work:
    if (
        pupil
        and is_id(homework_id)
        and (homework := list(homework_of(pupil).filter(pk=homework_id)))
    ):
        return read_work(homework, [pupil])[0]
    message = _("We can't find that homework. It may be someone else's, or have been taken back.")
    raise Refusal(Code.HOMEWORK_NOT_FOUND, message)


def homework_within(room_id: int, period: Period) -> QuerySet[Homework]:
    """Return whatever could be done in time on any day of the period."""
    within = {"due__gte": period.first, "set_at__lt": clock.end_of(period.last)}
    return Homework.objects.standing().filter(room=room_id, **within)


def find_homework(room_id: int, homework_id: str) -> Homework:
    if found := Homework.objects.standing().filter(room=room_id, pk=homework_id).first():
        return found
    raise Refusal(Code.HOMEWORK_NOT_FOUND, _("That homework has been taken back."))
