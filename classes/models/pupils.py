"""A class, its pupils, and the devices that play under their names."""

from datetime import date
from functools import cached_property

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import DEVICE_KEY_LENGTH
from accounts.names import MAX_NAME_LENGTH
from core import clock
from games.models import Game
from rooms.models import Room


class SchoolClass(models.Model):
    """What a class has beyond its room. That room's lock guards it, its pupils and their taps.

    Its teachers are the room's host and co-hosts, who keep their seats from lesson to lesson.
    """

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="school_class")
    #: The list can be read, and its names tapped, only while a teacher is around.
    private_list = models.BooleanField(_("private list"), default=False)
    lanes = models.BooleanField(default=True)
    clocks = models.BooleanField(default=True)
    lesson_began_at = models.DateTimeField(_("lesson began"), null=True, blank=True, db_index=True)
    #: The secret of the link by which one more teacher can join.
    invitation = models.CharField(max_length=32, blank=True, db_index=True)
    invited_at = models.DateTimeField(null=True, blank=True)
    archived_at = models.DateTimeField(_("archived"), null=True, blank=True)
    #: When the owner's home page first warned that it is unused. A later use makes this void.
    warned_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = _("class")
        verbose_name_plural = _("classes")

    def __str__(self) -> str:
        return str(self.room)


class Listing(models.TextChoices):
    LISTED = "listed", _("on the list")
    #: Off the list, with their results kept.
    ARCHIVED = "archived", _("archived")
    #: Came to one lesson, under a made-up name.
    VISITOR = "visitor", _("visitor")


class PupilQuerySet(models.QuerySet["Pupil"]):
    def listed(self) -> "PupilQuerySet":
        return self.filter(listing=Listing.LISTED).order_by("position")

    def lasting(self) -> "PupilQuerySet":
        return self.filter(listing__in=[Listing.LISTED, Listing.ARCHIVED])


class Pupil(models.Model):
    """A player who belongs to one class. Outside it, they go by their player's made-up name."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="pupil"
    )
    room = models.ForeignKey(
        Room, models.CASCADE, related_name="pupils", verbose_name=_("class"), db_index=False
    )
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    listing = models.CharField(_("status"), max_length=8, choices=Listing, default=Listing.LISTED)
    #: For a name that was shortened, the `ListedName.check` of the whole, to know it again by.
    name_check = models.PositiveSmallIntegerField(null=True, blank=True)
    #: Where the name stands on the list as it was pasted.
    position = models.PositiveIntegerField(default=0)
    lanes = models.BooleanField(default=True)
    clocks = models.BooleanField(default=True)

    objects = PupilQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["room", "listing"], name="class_list")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("pupil", args=[self.room.code, self.pk])

    @cached_property
    def joined_on(self) -> date:
        return clock.day_of(self.player.joined_at)

    @property
    def is_visitor(self) -> bool:
        return self.listing == Listing.VISITOR


class TapQuerySet(models.QuerySet["Tap"]):
    def current(self) -> "TapQuerySet":
        return self.filter(ended_at=None)


class Tap(models.Model):
    """One device's spell under one pupil's name. It is forgotten when the lesson ends."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="taps")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="taps")
    #: Who has the seat and plays: the pupil, or a script, which stays the player that it was.
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="taps")
    #: Empty for a script.
    device_key = models.CharField(max_length=DEVICE_KEY_LENGTH, blank=True, db_index=True)
    by_card = models.BooleanField(default=False)
    began_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    #: Opened outside a race: while waiting for one to end, or as homework.
    practice = models.ManyToManyField(Game, related_name="+")

    objects = TapQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["pupil"], condition=models.Q(ended_at=None), name="one_tap_a_name"
            )
        ]
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.pupil)

    @property
    def is_script(self) -> bool:
        return not self.device_key


class Ask(models.Model):
    """A device that is waiting for the teacher: for a name that is in use, or to be a visitor."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="asks")
    device_key = models.CharField(max_length=DEVICE_KEY_LENGTH, db_index=True)
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="asks")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.pupil)
