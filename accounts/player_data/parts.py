"""One app's part in merging, exporting and deleting a player."""

from abc import ABC, abstractmethod
from typing import Any

from django.apps import AppConfig, apps
from django.core import checks
from django.db.models import ForeignObjectRel
from django.utils.module_loading import import_string, module_has_submodule

from accounts.locks import lock_players
from accounts.models import Player


class Part(ABC):
    """An app subclasses this in its `player_data` module, under the name `PlayerData`."""

    def lock(self, players: list[Player]) -> None:  # noqa: B027 - most apps have nothing to lock
        """Take any lock that must be held before those of the apps below this one."""

    def count(self, guest: Player) -> dict[str, int]:
        """Count what a guest would lose by not merging, for the page that asks."""
        return {}

    def preview(self, guest: Player, account: Player) -> dict[str, Any]:
        """Say what `merge` would change in the account, for the same page. It changes nothing."""
        return {}

    def warnings(self, player: Player) -> list[str]:
        """Say what of other people's would go with the player, for the pages that ask."""
        return []

    def abandon(self, guest: Player) -> None:  # noqa: B027 - most apps have nothing to give up
        """Give up what others would wait on, of a guest whom no browser can be again."""

    def prepare_merge(self, guest: Player, account: Player) -> None:  # noqa: B027 - few need it
        """Do what depends on whose rows are whose, before any app has moved them."""

    @abstractmethod
    def merge(self, guest: Player, account: Player) -> None:
        """Move the guest's rows to the account. `delete` is then called for the guest."""

    @abstractmethod
    def export(self, player: Player) -> dict[str, Any]:
        """Return this app's sections of the download. They hold no seed and nobody else's data.

        Give a list that grows with age as an iterator, which is read as the file is sent.
        """

    @abstractmethod
    def delete(self, player: Player) -> None:
        """Remove what identifies a player. `player.name` is already the one that replaces it."""


def parts() -> list[Part]:
    """Return every app's part, from the lowest app to the highest."""
    return [
        import_string(f"{app.name}.player_data.PlayerData")()
        for app in reversed(_other_apps())
        if module_has_submodule(app.module, "player_data")
    ]


def lock_player_data(players: list[Player]) -> None:
    """Lock the players, and then from the highest app down, since rooms come before games."""
    lock_players(player.pk for player in players)
    for part in reversed(parts()):
        part.lock(players)


def check_no_app_is_forgotten(**kwargs: Any) -> list[checks.Error]:
    relations = Player._meta.get_fields(include_hidden=True)
    labels = {f.field.model._meta.app_label for f in relations if isinstance(f, ForeignObjectRel)}
    return [
        checks.Error(
            f"{app.name} stores data about players, but has no player_data module.",
            hint="Subclass accounts.player_data.parts.Part there, as PlayerData.",
            id="accounts.E001",
        )
        for app in _other_apps()
        if app.label in labels and not module_has_submodule(app.module, "player_data")
    ]


def _other_apps() -> list[AppConfig]:
    """Django's own apps have no part: `moderation` looks after the admin's log."""
    configs = apps.get_app_configs()
    return [app for app in configs if app.name != "accounts" and not app.name.startswith("django.")]
