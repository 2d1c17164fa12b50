"""What a friends' room remembers of its days: what was chosen then, and the points that they gave.

A past choice holds through its day, back to the day after the one before it. After the last of
them, the present choice holds.
"""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.registry import mode_choices
from rooms.models.rooms import Room


class PastDaily(models.Model):
    """What `Room.daily` was."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="past_dailies", db_index=False)
    through = models.DateField()
    mode = models.CharField(max_length=32, choices=mode_choices)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "through"], name="one_past_daily")]
        verbose_name_plural = _("past dailies")

    def __str__(self) -> str:
        return f"{self.room}: {self.mode} – {self.through}"


class PastLevel(models.Model):
    """What a member's `Level` was."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="past_levels", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="past_levels")
    game = models.CharField(max_length=32)
    through = models.DateField()
    #: Empty if they had none.
    mode = models.CharField(max_length=32, choices=mode_choices, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["room", "through", "player", "game"], name="one_past_level"
            )
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.mode} – {self.through}"


class CountedDays(models.Model):
    """How far a room's `DayPoints` go. Later days are worked out from the games at each reading."""

    room = models.OneToOneField(Room, models.CASCADE, related_name="counted_days")
    #: The first day that is not counted.
    until = models.DateField()
    #: The room's streak as that day began.
    streak = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = _("counted days")

    def __str__(self) -> str:
        return f"{self.room}: {self.until}"


class DayPoints(models.Model):
    """What a counted day gave a member who played it, which may be 0."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="day_points", db_index=False)
    date = models.DateField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="day_points")
    points = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "date", "player"], name="one_result_a_day")
        ]
        verbose_name_plural = _("day points")

    def __str__(self) -> str:
        return f"{self.player}: {self.points} on {self.date}"
