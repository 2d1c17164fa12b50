"""Which sockets follow a room, and which processes are alive to hold them."""

from django.db import models
from django.utils import timezone

from core.ids import ID_LENGTH
from rooms.models.rooms import Seat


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
