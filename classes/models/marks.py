"""What a class's report is read from. It is all worked out from the moves, and can be again."""

from django.db import models
from django.utils import timezone

from classes.models.pupils import Pupil
from core.ids import ID_LENGTH
from games.models import Game
from games.registry import MODES, mode_choices
from games.spec import ModeSpec


class Scores(models.Model):
    """For each `Skill`, how many chances were taken, of how many. They add up over games."""

    games = models.PositiveIntegerField(default=0)
    add_right = models.PositiveIntegerField(default=0)
    add_of = models.PositiveIntegerField(default=0)
    subtract_right = models.PositiveIntegerField(default=0)
    subtract_of = models.PositiveIntegerField(default=0)
    multiply_right = models.PositiveIntegerField(default=0)
    multiply_of = models.PositiveIntegerField(default=0)
    divide_right = models.PositiveIntegerField(default=0)
    divide_of = models.PositiveIntegerField(default=0)
    carry_right = models.PositiveIntegerField(default=0)
    carry_of = models.PositiveIntegerField(default=0)
    choose_right = models.PositiveIntegerField(default=0)
    choose_of = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    @staticmethod
    def columns() -> list[str]:
        return [field.name for field in Scores._meta.fields]


class Mark(Scores):
    """One game of a pupil's, as far as it counts: a race's stops where the race did."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="marks", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="marks", db_index=False)
    mode = models.CharField(max_length=32, choices=mode_choices)
    is_homework = models.BooleanField()
    #: The last move that counts, and its day.
    at = models.DateTimeField()
    day = models.DateField()
    status = models.CharField(max_length=8)
    count = models.PositiveIntegerField()
    #: The sums that were missed, once for each time.
    missed = models.JSONField()
    #: In a race, the moves after the first, and the time that they took.
    timed_moves = models.PositiveIntegerField()
    timed_ms = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "pupil"], name="one_mark_a_game")]
        indexes = [models.Index(fields=["pupil", "day", "at"], name="latest_marks")]

    def __str__(self) -> str:
        return f"{self.pupil}: {self.game_id}"

    @property
    def spec(self) -> ModeSpec:
        return MODES[self.mode]


class Span(models.TextChoices):
    DAY = "day"
    MONTH = "month"


class Tally(Scores):
    """A pupil's marks of one day or one month, so that a report adds up few rows at any age."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="tallies", db_index=False)
    span = models.CharField(max_length=5, choices=Span)
    #: For a month, its first.
    day = models.DateField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["pupil", "span", "day"], name="one_tally_a_span")
        ]
        verbose_name_plural = "tallies"

    def __str__(self) -> str:
        return f"{self.pupil}: {self.day}"


class Unmarked(models.Model):
    """A note that a game's mark may be missing or out of date. One game can have several.

    It has no foreign keys, so that a move can write one without waiting for a room's lock.
    """

    room_id = models.BigIntegerField(db_index=True)
    game_id = models.CharField(max_length=ID_LENGTH, db_index=True)
    noted_at = models.DateTimeField(default=timezone.now)
    #: The game's mode, if all that its mark lacks is that coach's verdict on the choices.
    awaits_coach = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return self.game_id
