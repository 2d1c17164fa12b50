from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.names import MAX_NAME_LENGTH
from games.models import Game


class About(models.TextChoices):
    NAME = "name", _("name")
    RESULT = "result", _("result")


class ReportStatus(models.TextChoices):
    OPEN = "open", _("open")
    RESOLVED = "resolved", _("resolved")
    DISMISSED = "dismissed", _("dismissed")


class Report(models.Model):
    """One player's complaint about another. It has no free text, so it can carry no abuse."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports")
    about = models.CharField(max_length=8, choices=About)
    name = models.CharField(_("name at the time"), max_length=MAX_NAME_LENGTH)
    #: The name was one that a host had given, and not the player's own.
    is_alias = models.BooleanField(default=False)
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="reports")
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    made_at = models.DateTimeField(_("made"), default=timezone.now)
    status = models.CharField(
        max_length=10, choices=ReportStatus, default=ReportStatus.OPEN, db_index=True
    )

    def __str__(self) -> str:
        if self.about == About.NAME:
            return _("The name “%(name)s”") % {"name": self.name}
        return _("A result of %(name)s") % {"name": self.name}


class Flag(models.Model):
    """Why a game was held. It needs attention for as long as the game is held and not void."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="flag")
    moves = models.PositiveIntegerField(_("moves timed"))
    quick_moves = models.PositiveIntegerField(_("moves too quick for a person"))
    median_ms = models.PositiveIntegerField(_("milliseconds for a typical move"))

    def __str__(self) -> str:
        return _("%(quick)d of %(moves)d moves were too quick; a typical one took %(ms)d ms") % {
            "quick": self.quick_moves,
            "moves": self.moves,
            "ms": self.median_ms,
        }
