"""Putting a wrong tap right, and moving a pupil to another device."""

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.devices.actions import lend_device
from accounts.locks import lock_players
from classes.actions.seating import (
    create_visitor,
    end_taps,
    free_seat,
    relabel,
    seat_pupil,
    unused_name,
)
from classes.models import Listing, Pupil, Tap
from classes.permissions import lock_as_teacher
from classes.state.roll import find_pupil
from classes.state.tapped_play import games_under, lesson_entries
from core.ids import is_id
from core.refusals import Code, Refusal
from games.locks import lock_game_ids
from games.models import Game
from rooms.actions.saving import save_and_announce
from rooms.actions.settlement import recompute_places
from rooms.models import Room
from rooms.state.lookups import seat_of_target
from stats.actions.corrections import give_games
from stats.actions.tally import lock_summaries


@transaction.atomic
def mend_tap_as_teacher(player_id: str, room_id: int, tap_id: int, pupil_id: str) -> None:
    """Give a tap, with its device and all that was played under it, to the pupil who made it.

    If that pupil's name is in use too, the two devices swap names.
    """
    tapped = Tap.objects.filter(pk=tap_id, room=room_id)
    lock_players([*tapped.values_list("player", flat=True), *filter(is_id, [pupil_id])])
    room = lock_as_teacher(player_id, room_id)
    right, tap = find_pupil(room, pupil_id), tapped.first()
    if tap is None or right.listing != Listing.LISTED:
        raise Refusal(Code.ROOM_NO_MEMBER, _("That has changed. Look at the register again."))
    if tap.pupil == right:
        return
    wrong, other = tap.pupil, None if tap.ended_at else right.taps.current().first()
    _lock_play(room, [wrong, right])
    if other:
        _give(room, tap, create_visitor(room))
        _give(room, other, wrong)
    _give(room, tap, right)
    save_and_announce(room)


@transaction.atomic
def undo_tap_as_teacher(player_id: str, room_id: int, target_id: str) -> None:
    """Free a name. What was played under it goes under a made-up one, for the teacher to give on.

    A device goes back to the list. A script stays, and its results follow it to its next name.
    """
    room = lock_as_teacher(player_id, room_id)
    seat = seat_of_target(room, target_id)
    tap = room.taps.current().filter(player=target_id).first()
    if tap and not tap.is_script:
        _lock_play(room, [tap.pupil])
        end_taps(room, [tap])
        tap.refresh_from_db()
        if not tap.pupil.is_visitor and games_under(room, tap):
            _give(room, tap, create_visitor(room))
        free_seat(room, seat)
    elif seat.alias and seat.credited_to_id != target_id:
        end_taps(room, filter(None, [tap]))
        relabel(room, seat, unused_name(room, seat.player.character), None)
    save_and_announce(room)


@transaction.atomic
def free_name_as_teacher(player_id: str, room_id: int, pupil_id: str) -> None:
    """Let a pupil tap their name on another device, and go on with the same seat and game."""
    room = lock_as_teacher(player_id, room_id)
    end_taps(room, find_pupil(room, pupil_id).taps.current())
    save_and_announce(room)


def _lock_play(room: Room, pupils: list[Pupil]) -> None:
    """Lock in one go all that giving their games to each other, or settling the race, can touch."""
    ids, entries = [pupil.pk for pupil in pupils], lesson_entries(room)
    running = Q(pk__in=entries.filter(race__settled_at=None).values("game"))
    raced = Q(player__in=ids, deal__in=entries.values("race__deal"))
    practice = Q(pk__in=room.taps.filter(pupil__in=ids).values("practice"))
    lock_game_ids(Game.objects.filter(running | raced | practice))
    for pupil_id in sorted(ids):
        lock_summaries(pupil_id)


def _give(room: Room, tap: Tap, pupil: Pupil) -> None:
    seat = room.seats.active().filter(player=tap.player_id).first()
    if tap.is_script:
        if seat and tap.ended_at is None:
            relabel(room, seat, pupil.name, pupil)
        tap.pupil = pupil
        tap.save()
        return

    _give_games(room, games_under(room, tap), tap.player_id, pupil)
    tap.pupil, tap.player, tap.by_card = pupil, pupil.player, False
    tap.save()
    if tap.ended_at is None:
        seat_pupil(room, pupil, is_invited=True)
        if seat:
            free_seat(room, seat)
        lend_device(tap.device_key, pupil.player)


def _give_games(room: Room, games: list[Game], giver_id: str, pupil: Pupil) -> None:
    """Everyone has one go at a deal. If the pupil has had theirs, the other game is nobody's."""
    own = list(
        pupil.player.games.filter(deal__in=[g.deal_id for g in games]).select_related("deal")
    )
    played = {game.deal_id for game in own if game.seq}
    _discard(room, [game for game in games if game.deal_id in played], giver_id)
    _discard(room, [game for game in own if not game.seq], pupil.pk)
    given = [game for game in games if game.deal_id not in played]
    give_games(given, giver_id, pupil.pk)
    entries = lesson_entries(room).filter(game__in=given)
    entries.update(player=pupil.pk, credited_to=pupil.pk, alias=pupil.name, number=1)


def _discard(room: Room, games: list[Game], owner_id: str) -> None:
    """Give games to a visitor with no results, whom the end of the lesson clears away."""
    if games:
        entries = lesson_entries(room).filter(game__in=games)
        races = list(room.races.filter(pk__in=entries.values("race")))
        entries.delete()
        give_games(games, owner_id, create_visitor(room).pk)
        recompute_places(room, races)
