from datetime import date, timedelta

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.registry import mode_choices

#: In place of a mode, for the streak that a win in any mode keeps going.
ANY_MODE = ""


class Summary(models.Model):
    """A row that one player's moves in one mode add up to."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    mode = models.CharField(max_length=32, choices=mode_choices, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.player}: {self.get_mode_display() or _('any mode')}"


class PlayerStats(Summary):
    """A player's games in one mode: their dailies, or their games on fresh dice."""

    daily = models.BooleanField()
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    quit = models.PositiveIntegerField(default=0)
    #: How many wins took each count.
    counts = models.JSONField(default=dict)
    #: The sums of `Rules.figures` over ended games.
    figures = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "mode", "daily"], name="one_player_stats")
        ]
        verbose_name_plural = _("player stats")


class TimerStats(Summary):
    """A player's timed wins in one mode."""

    daily = models.BooleanField()
    wins = models.PositiveIntegerField(default=0)
    total_ms = models.PositiveBigIntegerField(default=0)
    best_ms = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "mode", "daily"], name="one_timer_stats")
        ]
        verbose_name_plural = _("timer stats")


class LeaderboardEntry(Summary):
    """A player's day in one mode: their ranked win if they have one, and their points."""

    day = models.DateField()
    count = models.PositiveIntegerField(null=True, blank=True)
    elapsed_ms = models.PositiveBigIntegerField(null=True, blank=True)
    held = models.BooleanField(default=False)
    points = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "mode", "day"], name="one_entry_a_day")
        ]
        indexes = [
            models.Index(
                fields=["mode", "day", "count", "elapsed_ms", "held", "player"], name="day_board"
            )
        ]
        verbose_name_plural = _("leaderboard entries")


class Streak(Summary):
    """Consecutive days with a ranked win: the latest run of them, and the longest."""

    latest = models.PositiveIntegerField(default=0)
    last_day = models.DateField(null=True, blank=True)
    best = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "mode"], name="one_streak")]

    def current(self, today: date) -> int:
        """Today's daily, unplayed so far, does not break a streak."""
        alive = self.last_day is not None and self.last_day >= today - timedelta(days=1)
        return self.latest if alive else 0


class Ranking(Summary):
    """A player's figure on a leaderboard that spans days, stored so that no page adds it up."""

    #: "all", "fastest", "streak", or the Monday of a week as an ISO date.
    board = models.CharField(max_length=10)
    value = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "mode", "board"], name="one_ranking")
        ]
        indexes = [models.Index(fields=["mode", "board", "value", "player"], name="long_board")]
