from datetime import datetime
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.ids import ID_LENGTH, new_id
from accounts.names import MAX_NAME_LENGTH, friendly_name


class PlayerManager(BaseUserManager["Player"]):
    def create_guest(self, name: str | None = None) -> "Player":
        guest = self.model(name=name or friendly_name())
        guest.set_unusable_password()
        guest.save()
        return guest

    def create_superuser(self, username: str, password: str | None, **fields: Any) -> "Player":
        username = self.model.normalize_username(username)
        fields.setdefault("name", username[:MAX_NAME_LENGTH])
        player = self.model(username=username, is_staff=True, is_superuser=True, **fields)
        player.set_password(password)
        player.save()
        return player


class Player(AbstractBaseUser, PermissionsMixin):
    """Anyone who plays. A guest is a player without a username, known only by a cookie."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    username = models.CharField(
        _("username"),
        max_length=150,
        unique=True,
        null=True,
        blank=True,
        validators=[UnicodeUsernameValidator()],
    )
    is_staff = models.BooleanField(_("may use the admin"), default=False)
    joined_at = models.DateTimeField(_("joined"), default=timezone.now, editable=False)
    banned_until = models.DateTimeField(_("banned until"), null=True, blank=True)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    @property
    def is_guest(self) -> bool:
        return self.username is None

    def is_banned(self, now: datetime) -> bool:
        return self.banned_until is not None and self.banned_until > now
