from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from accounts.names import MAX_NAME_LENGTH
from core.ids import ID_LENGTH
from games.models import Deal, Game
from games.registry import mode_choices
from rooms.codes import CODE_LENGTH
from rooms.kinds import KINDS, Kind

_CREDITED = models.Q(credited_to__isnull=False)


def numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} {number}"


class DealChoice(models.TextChoices):
    AUTO = "auto", _("Daily, if new to everyone")
    DAILY = "daily", _("Today's daily")
    FRESH = "fresh", _("Fresh dice")


class Strength(models.IntegerChoices):
    SLEEPY = 1, _("Sleepy Bot")
    STEADY = 2, _("Steady Bot")
    BRAINY = 3, _("Brainy Bot")


class RoomQuerySet(models.QuerySet["Room"]):
    def of(self, player: Player) -> "RoomQuerySet":
        """The rooms in which a player has a seat, the latest used first."""
        return self.filter(pk__in=player.seats.active().values("room")).order_by("-used_at")

    def counting_dailies(self) -> "RoomQuerySet":
        return self.filter(is_class__in=[key for key, kind in KINDS.items() if kind.counts_dailies])


class Room(models.Model):
    """A lasting place with a code. Its state is all stored, so any process can serve it."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    #: Still works for members, whose pages may have been asleep when the code changed.
    former_code = models.CharField(max_length=CODE_LENGTH, blank=True, db_index=True)
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="hosted_rooms")
    is_class = models.BooleanField(default=False)
    reactions = models.BooleanField(default=True)
    #: The strengths of the bots that enter each race.
    bots = models.JSONField(default=list, blank=True)
    mode = models.CharField(max_length=32, choices=mode_choices)
    deal = models.CharField(max_length=8, choices=DealChoice, default=DealChoice.AUTO)
    time_limit = models.DurationField(default=timedelta(minutes=15))
    locked = models.BooleanField(default=False)

    version = models.PositiveIntegerField(default=0)
    race_number = models.PositiveIntegerField(default=0)
    #: Races up to this number belong to lessons that have ended, and are no longer on show.
    cleared_number = models.PositiveIntegerField(default=0)
    made_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(default=timezone.now, db_index=True)

    objects = RoomQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name or self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])

    @property
    def kind(self) -> Kind:
        return KINDS[self.is_class]


class Role(models.TextChoices):
    RACER = "racer", _("racer")
    WATCHER = "watcher", _("watcher")
    #: The seat is kept to stop the player from rejoining.
    REMOVED = "removed", _("removed")
    #: The seat is kept because the room's results name the player.
    LEFT = "left", _("left")


ACTIVE_ROLES = (Role.RACER, Role.WATCHER)


class SeatQuerySet(models.QuerySet["Seat"]):
    def active(self) -> "SeatQuerySet":
        return self.filter(role__in=ACTIVE_ROLES)


class Seat(models.Model):
    """A player's membership of a room. It outlives any connection."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats")
    role = models.CharField(max_length=8, choices=Role, default=Role.RACER)
    #: The name that the player goes by in this room alone, if it is not their own.
    alias = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    #: The seat's label: the alias or else the player's name, and which one of that name they are.
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    number = models.PositiveIntegerField(default=1)
    #: The race that was under way when a watcher took a seat for the next one.
    sits_out = models.PositiveIntegerField(default=0)
    #: The seat of a projector, not of a person. It never hosts, and stays when a lesson ends.
    is_screen = models.BooleanField(default=False)
    #: Has the host's powers, but for those of an owner.
    is_cohost = models.BooleanField(default=False)
    #: In a class, the pupil whose name this seat plays under.
    credited_to = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_index=False
    )
    taken_at = models.DateTimeField(default=timezone.now)
    away_since = models.DateTimeField(null=True, blank=True, default=timezone.now)

    objects = SeatQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_seat_a_room")]
        indexes = [models.Index(fields=["credited_to"], condition=_CREDITED, name="pupils_seats")]
        ordering = ["taken_at", "pk"]  # The longest-standing member comes first.

    def __str__(self) -> str:
        return str(_("Big screen")) if self.is_screen else numbered(self.name, self.number)

    @property
    def is_active(self) -> bool:
        return self.role in ACTIVE_ROLES

    @property
    def online(self) -> bool:
        return self.away_since is None

    def hosts(self, room: Room) -> bool:
        return self.is_cohost or self.player_id == room.host_id


class Stay(models.Model):
    """A past spell in a seat, which decides whose dailies counted in the room on which days."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="stays")
    taken_at = models.DateTimeField()
    left_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.seat}: {self.taken_at:%Y-%m-%d} – {self.left_at:%Y-%m-%d}"


class PastWins(models.Model):
    """Who won a room's old dailies. Without it, they are counted from the games at each reading."""

    room = models.OneToOneField(Room, models.CASCADE, related_name="past_wins")
    #: The first day that is not counted here.
    until = models.DateField()
    #: Each winner's id, with their number of wins.
    counts = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = _("past wins")

    def __str__(self) -> str:
        return f"{self.room}: {self.until}"


class Race(models.Model):
    """One deal played from a common start. Its phase follows from these instants and the clock."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="races", db_index=False)
    number = models.PositiveIntegerField()
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="races")
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()
    settled_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_race_a_number")]
        indexes = [
            models.Index(fields=["ends_at"], condition=models.Q(settled_at=None), name="running")
        ]

    def __str__(self) -> str:
        return f"{self.room} #{self.number}"


class Placed(models.Model):
    """What is fixed when a race is settled. A void game has a result, but no place."""

    #: The racer's `Standing` at that moment.
    result = models.JSONField(null=True, blank=True)
    place = models.PositiveIntegerField(null=True, blank=True)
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

    class Meta:
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="one_entry_a_race")]
        indexes = [models.Index(fields=["credited_to"], condition=_CREDITED, name="pupils_entries")]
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


class LeaseQuerySet(models.QuerySet["Lease"]):
    def alive(self) -> "LeaseQuerySet":
        return self.filter(expires_at__gt=timezone.now())


class Lease(models.Model):
    """A server process's claim to be alive, which it must keep renewing."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    started_at = models.DateTimeField()
    expires_at = models.DateTimeField()
    #: How many players have a socket open to the process.
    players = models.PositiveIntegerField(default=0)

    objects = LeaseQuerySet.as_manager()

    def __str__(self) -> str:
        return self.id


class Presence(models.Model):
    """One socket that follows a room. It counts for as long as its process's lease does."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="presences")
    # Not a foreign key: a presence must outlive its lease until its seat is marked as away.
    lease_id = models.CharField(max_length=ID_LENGTH, db_index=True)

    def __str__(self) -> str:
        return self.id
