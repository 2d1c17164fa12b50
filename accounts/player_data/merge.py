"""Bringing a guest's play into an account."""

from typing import Any

from django.db import transaction

from accounts.actions import pick_language, refuse_if_pupil
from accounts.models import Player
from accounts.player_data.delete import delete_player
from accounts.player_data.parts import lock_player_data, parts


def count_play(guest: Player) -> dict[str, int]:
    return {name: count for part in parts() for name, count in part.count(guest).items()}


def has_play(guest: Player) -> bool:
    return any(count_play(guest).values())


def preview_merge(guest: Player, account: Player) -> dict[str, Any]:
    return {name: value for part in parts() for name, value in part.preview(guest, account).items()}


@transaction.atomic
def merge_guest(guest: Player, account: Player) -> None:
    """Give the account the guest's games, seats, hosting and results, and delete the guest."""
    refuse_if_pupil(guest)
    lock_player_data([guest, account])
    for part in parts():
        part.prepare_merge(guest, account)
    for part in parts():
        part.merge(guest, account)
    if guest.language and not account.language:
        pick_language(account, guest.language)
    delete_player(guest)
