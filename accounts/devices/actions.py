"""Changing who a device is. None of this needs the device to be awake.

A `Device` row says who the browser should be, and its session is only made from that. So ending
the session closes the sockets of all its tabs, and an answer that is lost on the way loses nobody.
Devices are locked last, after players, rooms, games and statistics.
"""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.devices.sessions import BORROWED, DEVICE, SessionStore
from accounts.models import Device, KeptPlayer, Player
from accounts.signals import players_signed_out
from core.refusals import Code, Refusal

MOST_PLAYERS = 8


def device_expiry() -> datetime:
    return timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)


def lock_devices(devices: QuerySet[Device]) -> list[Device]:
    return list(devices.select_for_update(no_key=True).order_by("pk"))


def lock_or_create_device(key: str) -> Device:
    Device.objects.bulk_create([Device(key=key, expires_at=device_expiry())], ignore_conflicts=True)
    [device] = lock_devices(Device.objects.filter(pk=key))
    return device


def players_kept_on(key: str) -> list[Player]:
    kept = KeptPlayer.objects.filter(device=key, device__expires_at__gt=timezone.now())
    return [each.player for each in kept.select_related("player") if each.is_good]


def keep_player(device: Device, player: Player, *, by_card: bool = False) -> None:
    """Put a player in a locked device's list, as the one who it is. The caller saves the device."""
    if player.is_staff:
        raise Refusal(Code.PLAYER_STAFF, _("Staff have to log in with a password each time."))
    kept = players_kept_on(device.pk)
    if player not in kept:
        if len(kept) >= MOST_PLAYERS:
            message = _("This device has %(most)d players. Remove one under “Who's playing?”.")
            raise Refusal(Code.PLAYER_TOO_MANY, message % {"most": MOST_PLAYERS})
        device.kept.exclude(player__in=kept).delete()
        device.kept.create(player=player, password_mark=player.password_mark, by_card=by_card)
    device.player = player


def open_session(device: Device, player: Player) -> SessionStore:
    """Give a locked device a new session in place of any other, and save the device."""
    end_sessions([device])
    session = SessionStore()
    session.update(_login_of(player, device))
    session.create()
    session.modified = False
    device.session_key, device.expires_at = str(session.session_key), device_expiry()
    device.save()
    return session


def resume_device(key: str) -> tuple[Player, SessionStore] | None:
    """Return who a device should be, with a session, for a browser whose cookie names none."""
    devices = Device.objects.filter(pk=key, expires_at__gt=timezone.now())
    device = devices.select_related("borrower").first()
    if not (device and (player := _rightful_player(device))):
        return None
    if session := _session_of(player, device):
        return player, session
    with transaction.atomic():  # Another tab may be doing the same.
        for device in lock_devices(devices):
            if player := _rightful_player(device):
                return player, _session_of(player, device) or open_session(device, player)
    return None


def lend_device(key: str, pupil: Player) -> str | None:
    """Make a device a pupil, and return the id of whoever it was.

    Its kept players are set aside, and any other is logged out.
    """
    device = lock_or_create_device(key)
    last_id, device.borrower = signed_in_on(device), pupil
    open_session(device, pupil)
    return last_id


def take_devices_back(keys: Collection[str], borrower_ids: Collection[str]) -> None:
    """Make these devices whoever they were before, unless someone else has borrowed them since."""
    devices = lock_devices(Device.objects.filter(pk__in=keys, borrower__in=borrower_ids))
    end_sessions(devices)
    Device.objects.filter(pk__in=[device.pk for device in devices]).update(borrower=None)


def drop_kept_players(kept: QuerySet[KeptPlayer]) -> None:
    """Take players out of devices' lists, and sign them out where they are the one playing."""
    devices = lock_devices(Device.objects.filter(pk__in=kept.values("device")))
    pairs = set(kept.values_list("device", "player"))
    kept.delete()
    for device in devices:
        if (device.pk, signed_in_on(device)) in pairs and not device.borrower_id:
            end_sessions([device])


def signed_in_on(device: Device) -> str | None:
    player_id: str | None = SessionStore(device.session_key).get(auth.SESSION_KEY)
    return player_id


def _rightful_player(device: Device) -> Player | None:
    if device.borrower:
        return device.borrower if device.borrower.is_active else None
    return next((each for each in players_kept_on(device.pk) if each.pk == device.player_id), None)


def _session_of(player: Player, device: Device) -> SessionStore | None:
    session = SessionStore(device.session_key)
    return session if _login_of(player, device).items() <= session.items() else None


def _login_of(player: Player, device: Device) -> dict[str, object]:
    """Return what `auth.login` would store. That needs a request, and writes to the player."""
    login: dict[str, object] = {
        auth.SESSION_KEY: player.pk,
        auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
        auth.HASH_SESSION_KEY: player.get_session_auth_hash(),
        DEVICE: device.pk,
    }
    return login | {BORROWED: True} if device.borrower_id else login


def end_sessions(devices: list[Device]) -> None:
    """End the sessions of locked devices, and with them their sockets."""
    keys = [device.session_key for device in devices if device.session_key]
    if not keys:
        return
    sessions = Session.objects.filter(pk__in=keys)
    if player_ids := [session.get_decoded().get(auth.SESSION_KEY) for session in sessions]:
        sessions.delete()
        players_signed_out.send(Player, player_ids=player_ids)
