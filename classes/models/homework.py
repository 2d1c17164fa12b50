"""Homework, and its deals. A pupil's work is their games on those deals."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from core import clock
from core.ids import ID_LENGTH, new_id
from games.models import Deal
from games.registry import MODES, mode_choices
from games.spec import ModeSpec
from rooms.models import Room


class HomeworkQuerySet(models.QuerySet["Homework"]):
    def standing(self) -> "HomeworkQuerySet":
        """Those that were not taken back, with the latest last day first."""
        return self.filter(is_withdrawn=False).order_by("-due", "-set_at", "pk")


class Homework(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    room = models.ForeignKey(Room, models.CASCADE, related_name="homework", db_index=False)
    #: For the pupils who have no level of their own in its game.
    mode = models.CharField(max_length=32, choices=mode_choices)
    games = models.PositiveSmallIntegerField()
    set_at = models.DateTimeField(default=timezone.now)
    #: The last day on which it is not late.
    due = models.DateField()
    #: Once it is due, the next week's is set, and takes this over.
    repeats = models.BooleanField(default=False)
    #: Nobody is asked for it any more. What was played still counts towards their skills.
    is_withdrawn = models.BooleanField(default=False)

    objects = HomeworkQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["room", "due"], name="homework_by_day"),
            models.Index(fields=["due"], condition=models.Q(repeats=True), name="weekly_homework"),
        ]
        verbose_name_plural = "homework"

    def __str__(self) -> str:
        return f"{self.room}: {self.due}"

    def get_absolute_url(self) -> str:
        """The page on which a pupil plays it."""
        return reverse("homework", args=[self.pk])

    @property
    def spec(self) -> ModeSpec:
        return MODES[self.mode]

    @property
    def is_past(self) -> bool:
        return self.due < clock.today()


class HomeworkDeal(models.Model):
    """One of a homework's games, at one level. It is dealt when the first pupil comes to it."""

    homework = models.ForeignKey(Homework, models.CASCADE, related_name="deals")
    #: From 1.
    number = models.PositiveSmallIntegerField()
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="set_as")

    def __str__(self) -> str:
        return f"{self.homework} #{self.number}"
