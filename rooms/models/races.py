"""Matches, races, and who raced in them."""

from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.names import MAX_NAME_LENGTH
from games.models import Deal, Game
from games.state.pars import par_for_a_race
from rooms.models.rooms import CREDITED, Room, Team


class Strength(models.IntegerChoices):
    SLEEPY = 1, _("Sleepy Bot")
    STEADY = 2, _("Steady Bot")
    BRAINY = 3, _("Brainy Bot")


class Match(models.Model):
    """Races in a row. Its scores are added up from their entries whenever they are read."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="matches", db_index=False)
    number = models.PositiveIntegerField()
    #: One for each race.
    modes = models.JSONField()
    time_limit = models.DurationField()
    #: Between races, when the next countdown begins unless the match is paused.
    next_at = models.DateTimeField(null=True, blank=True)
    paused = models.BooleanField(default=False)
    ended_at = models.DateTimeField(null=True, blank=True)
    #: It was ended as it stood, so no race counts double.
    is_cut_short = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="one_match_a_number")
        ]
        verbose_name_plural = _("matches")

    def __str__(self) -> str:
        return f"{self.room} #{self.number}"

    def weight_of(self, leg: int) -> int:
        return 2 if leg == len(self.modes) and not self.is_cut_short else 1


class Race(models.Model):
    """One game played from a common start. Its phase follows from these instants and the clock."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="races", db_index=False)
    number = models.PositiveIntegerField()
    #: The deal of the bots, and of everyone who has no level of their own.
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="+")
    deals: "models.ManyToManyField[Deal, RaceDeal]" = models.ManyToManyField(
        Deal, related_name="races", through="RaceDeal"
    )
    match = models.ForeignKey(Match, models.CASCADE, related_name="races", null=True, blank=True)
    #: Which race of its match this is, from 1.
    leg = models.PositiveSmallIntegerField(default=0)
    #: `Room.cleared_number` as it began, which the races of one lesson therefore share.
    lesson = models.PositiveIntegerField(default=0)
    #: In a class, the share of everyone's `winning_carrots` that they try to gather together.
    goal_share = models.FloatField(null=True, blank=True)
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()
    last_call_at = models.DateTimeField(null=True, blank=True)
    settled_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_race_a_number")]
        indexes = [
            models.Index(fields=["ends_at"], condition=models.Q(settled_at=None), name="running")
        ]

    def __str__(self) -> str:
        return f"{self.room} #{self.number}"

    @cached_property
    def dealt(self) -> list["RaceDeal"]:
        """A deal for each level that has been entered."""
        return list(self.race_deals.select_related("deal"))

    @property
    def has_levels(self) -> bool:
        return len(self.dealt) > 1

    @property
    def pars(self) -> dict[int, int]:
        return {each.deal_id: each.par or par_for_a_race(each.deal) for each in self.dealt}


class RaceDeal(models.Model):
    """A race's deal at one level."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="race_deals", db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="+")
    #: What its winners are placed by, even if the coach later has another. Null in release 0.1.0.
    par = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["race", "deal"], name="one_deal_a_level")]

    def __str__(self) -> str:
        return f"{self.race}: {self.deal}"


class Placed(models.Model):
    """What is fixed when a race is settled. A void game has a result, but no place."""

    #: The racer's `Standing` at that moment.
    result = models.JSONField(null=True, blank=True)
    place = models.PositiveIntegerField(null=True, blank=True)
    #: Not yet doubled. Null for a game that is void or was never played, and in release 0.1.0.
    points = models.PositiveIntegerField(null=True, blank=True)
    #: What the spreadsheet says of the game, stored once it has been worked out.
    record = models.JSONField(null=True, blank=True)

    class Meta:
        abstract = True


class Entry(Placed):
    """A player in a race."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="entries")
    game = models.ForeignKey(Game, models.PROTECT, related_name="entries")
    #: In a class, the seat's label, so that the result stays under it when the seat is freed.
    alias = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    number = models.PositiveIntegerField(default=1)
    #: Likewise, the seat's pupil. That is the entry's own player, unless a script tapped the name.
    credited_to = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="credits", db_index=False
    )
    #: The game was begun outside this race.
    earlier = models.BooleanField(default=False)
    left_at = models.DateTimeField(null=True, blank=True)
    team = models.PositiveSmallIntegerField(choices=Team, null=True, blank=True)
    #: In a match, the game's `Merits`, from which the awards are given.
    merits = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="one_entry_a_race")]
        indexes = [models.Index(fields=["credited_to"], condition=CREDITED, name="pupils_entries")]
        ordering = ["pk"]
        verbose_name_plural = _("entries")

    def __str__(self) -> str:
        return f"{self.player}: {self.race}"


class BotEntry(Placed):
    """A bot in a race. Its whole game is worked out at the start, so no process has to run it."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="bots")
    strength = models.PositiveSmallIntegerField(choices=Strength)
    #: Each move, with the milliseconds after "go" at which it is made.
    log = models.JSONField()

    class Meta:
        ordering = ["strength"]

    def __str__(self) -> str:
        return self.get_strength_display()
