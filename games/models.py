from copy import copy
from datetime import datetime, timedelta
from typing import Any

import msgspec
from django.conf import settings
from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from core import clock
from core.ids import ID_LENGTH, new_id
from games.engine import moves
from games.engine.dice import Dice
from games.engine.rules import Progress, Rules, Status
from games.registry import MODES, mode_choices, parse_move
from games.spec import ModeSpec

#: From a race's start to its "go".
COUNTDOWN = timedelta(seconds=3)
_CLOCKS_DIFFER_BY = timedelta(seconds=2)


def is_countdown(go_at: datetime, now: datetime) -> bool:
    """A "go" that is further off than a countdown has passed, and the clock has been set back."""
    return now < go_at <= now + COUNTDOWN + _CLOCKS_DIFFER_BY


class Installation(models.Model):
    """A single row, of what every process on this database must agree on."""

    first_day = models.DateField()
    time_zone = models.CharField(max_length=64)
    key_fingerprint = models.CharField(max_length=64, editable=False)

    def __str__(self) -> str:
        return _("Running since %(day)s") % {"day": self.first_day}


class Deal(models.Model):
    """A mode with a secret seed. It is daily if it has a date, and otherwise fresh."""

    mode = models.CharField(max_length=32, choices=mode_choices)
    date = models.DateField(null=True, blank=True)
    number = models.PositiveIntegerField(null=True, blank=True)
    seed = models.BinaryField(max_length=32)
    revealed_at = models.DateTimeField(null=True, blank=True)
    #: Its games are untimed, and each is for its own player's eyes alone.
    is_homework = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["mode", "date"], name="one_daily_a_day")]

    def __str__(self) -> str:
        return f"{self.spec.title} · {self.label}"

    @property
    def label(self) -> str:
        if self.date:
            return _("Daily #%(number)d") % {"number": self.number}
        return _("Homework") if self.is_homework else _("Fresh dice")

    @property
    def spec(self) -> ModeSpec:
        return MODES[self.mode]

    @property
    def rules(self) -> Rules[Any]:
        return MODES[self.mode].rules

    @property
    def dice(self) -> Dice:
        return Dice(bytes(self.seed))


class Game(models.Model):
    """One player's go at one deal. Its state is derived from its moves."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="games", db_index=False
    )
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="games")

    seq = models.PositiveIntegerField(default=0)
    state = models.JSONField()
    last = models.JSONField(null=True, blank=True)
    status = models.CharField(
        max_length=8, choices=[(s.value, s.value) for s in Status], default=Status.PLAYING.value
    )
    count = models.PositiveIntegerField(default=0)

    timed = models.BooleanField(default=False)
    ranked = models.BooleanField(default=False)
    #: The player dealt these dice for their own practice, and so may ask for hints.
    solo = models.BooleanField(default=False)
    hinted = models.BooleanField(default=False)
    #: Kept off the server-wide leaderboards until a moderator has looked at it.
    held = models.BooleanField(gettext_lazy("flagged"), default=False)
    #: Counts for nothing: no statistic, streak, leaderboard or place.
    void = models.BooleanField(default=False)
    go_at = models.DateTimeField(null=True, blank=True)
    began_at = models.DateTimeField(null=True, blank=True)
    moved_at = models.DateTimeField(null=True, blank=True)
    #: The last move that was not a slip.
    advanced_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    #: The player's average time in this mode as a timed game ended. `stats` writes it.
    average_ms = models.PositiveBigIntegerField(null=True, blank=True)
    #: The ended game as a ghost, kept once it has been worked out.
    track = models.JSONField(null=True, blank=True)
    #: Best play's count on the deal, stored once the game has ended.
    par = models.PositiveIntegerField(null=True, blank=True)
    #: The ended game in emoji, for its share text. It is drawn again if `par` comes late.
    picture = models.TextField(null=True, blank=True)  # noqa: DJ001 - an empty one has been drawn
    #: What its choices are expected to have added. Only release 0.1.0 stored it: ask `cost_of`.
    cost = models.FloatField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "deal"], name="one_game_a_deal")]
        indexes = [models.Index(fields=["player", "began_at"], name="latest_games")]

    def __str__(self) -> str:
        return f"{self.player}: {self.deal}"

    def __copy__(self) -> "Game":
        """Every move copies its game, and the default copy, through `__getstate__`, is slow."""
        twin = Game.__new__(Game)
        twin.__dict__ = self.__dict__ | {"_state": copy(self._state)}
        twin._state.fields_cache = dict(self._state.fields_cache)
        return twin

    @property
    def position(self) -> Any:
        """The state, as the value that the deal's rules work on."""
        return msgspec.convert(self.state, self.deal.rules.state_type)

    @position.setter
    def position(self, state: Any) -> None:
        progress = self.deal.rules.progress(state)
        self.state = msgspec.to_builtins(state)
        self.status = progress.status.value
        self.count = progress.count

    @property
    def progress(self) -> Progress:
        return self.deal.rules.progress(self.position)

    @property
    def was_played(self) -> bool:
        """Say whether the game has any move but quitting."""
        return self.seq > (self.status == Status.QUIT)

    @property
    def is_timed(self) -> bool:
        return self.timed or self.go_at is not None

    @property
    def started_at(self) -> datetime | None:
        """When the clock started: a race's "go", however late the player came."""
        return self.go_at or self.began_at

    def elapsed_ms(self, now: datetime) -> int | None:
        if not self.is_timed:
            return None
        return max(0, clock.ms_between(self.started_at or now, self.ended_at or now))

    @property
    def final_ms(self) -> int | None:
        """The time that an ended, timed game took."""
        return self.elapsed_ms(self.ended_at) if self.ended_at else None

    def sets_records(self, at: datetime) -> bool:
        """Play that is void, hinted or on revealed dice earns no points, record or average."""
        is_revealed = self.deal.revealed_at is not None and at > self.deal.revealed_at
        return not (self.void or self.hinted or is_revealed)

    def is_ranked(self, now: datetime) -> bool:
        """Say whether the game is ranked or, if it has not ended, would be by ending `now`."""
        if self.ended_at:
            return self.ranked
        day = self.deal.date
        return (
            day is not None
            and clock.day_of(self.started_at or now) == day
            and now < clock.end_of(day + timedelta(days=1))
        )


class Move(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    seq = models.PositiveIntegerField()
    body = models.JSONField()
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "seq"], name="one_move_a_seq")]

    def __str__(self) -> str:
        return f"{self.seq}. {self.body['do']}"

    @property
    def intention(self) -> moves.Move:
        return parse_move(self.body)
