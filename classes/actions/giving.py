"""Making what was played under a tap another pupil's: its games, results and statistics."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classes.actions.marking import mark_again
from classes.actions.seating import create_visitor
from classes.models import Pupil, Tap
from classes.state.tapped_play import games_under, homework_gone_on_with, lesson_entries
from core.refusals import Code, Refusal
from games.locks import lock_game_ids
from games.models import Game
from rooms.actions.racing.entries import step_out
from rooms.actions.racing.settlement import recompute_places
from rooms.models import Room
from rooms.state.sql import unsettled_race
from stats.actions.corrections import give_games
from stats.actions.tally import lock_summaries


def lock_play(room: Room, pupils: list[Pupil]) -> None:
    """Lock in one go all that giving their games to each other, or settling the race, can touch."""
    ids, entries = [pupil.pk for pupil in pupils], lesson_entries(room)
    running = Q(pk__in=entries.filter(race__settled_at=None).values("game"))
    raced = Q(player__in=ids, deal__in=entries.values("game__deal"))
    practice = Q(pk__in=room.taps.filter(pupil__in=ids).values("practice"))
    lock_game_ids(Game.objects.filter(running | raced | practice))
    for pupil_id in sorted(ids):
        lock_summaries(pupil_id)


def give_play(room: Room, tap: Tap, pupil: Pupil) -> None:
    """Everyone has one go at a deal or a race, so the pupil gets no game where they have played.

    If that was in this lesson, it may have been another wrong tap, and both games are kept.
    """
    games, entries = games_under(room, tap), lesson_entries(room)
    same_dice = Q(deal__in=[game.deal_id for game in games])
    own = pupil.player.games.filter(same_dice | Q(pk__in=_raced_beside(room, games)))
    clashing = _clashing(room, games, own.filter(seq__gt=0))
    raced = own.filter(seq__gt=0, pk__in=entries.filter(earlier=False).values("game"))
    kept = [game for game in _clashing(room, clashing, raced) if game.seq]
    if kept and kept == games and tap.ended_at and tap.pupil.is_visitor:
        message = _("%(name)s has a game on those dice already.") % {"name": pupil.name}
        raise Refusal(Code.NAME_TAKEN, message)

    discard_shared_homework(room, tap)
    _discard(room, list(own.filter(seq=0).select_related("deal")), pupil.pk)
    _discard(room, [game for game in clashing if game not in kept], tap.player_id)
    _set_aside(room, tap, kept)
    _move(room, [game for game in games if game not in clashing], tap.player_id, pupil)


def discard_shared_homework(room: Room, tap: Tap) -> None:
    """A game that a wrong tap went on with is nobody's work. Its pupil begins it again."""
    _discard(room, homework_gone_on_with(tap), tap.player_id)


def _clashing(room: Room, games: list[Game], own: QuerySet[Game]) -> list[Game]:
    """Return those that share a deal with one of `own`, or a race, as another level's can."""
    deals, rivals = set(own.values_list("deal", flat=True)), _raced_beside(room, own)
    return [game for game in games if game.deal_id in deals or game.pk in rivals]


def _raced_beside(room: Room, games: Iterable[Game]) -> set[str]:
    """Return the ids of all the games in this lesson's races that have one of `games`."""
    entries = lesson_entries(room)
    races = entries.filter(game__in=games).values("race")
    return set(entries.filter(race__in=races).values_list("game", flat=True))


def _move(room: Room, games: list[Game], giver_id: str, pupil: Pupil) -> None:
    give_games(games, giver_id, pupil.pk)
    entries = lesson_entries(room).filter(game__in=games)
    entries.update(player=pupil.pk, credited_to=pupil.pk, alias=pupil.name, number=1)
    mark_again(room.pk, [game.pk for game in games])


def _set_aside(room: Room, tap: Tap, games: list[Game]) -> None:
    """Keep games under a made-up name, in the register, for the teacher to give on."""
    if games:
        visitor = create_visitor(room)
        _move(room, games, tap.player_id, visitor)
        spell = {"began_at": tap.began_at, "ended_at": tap.ended_at or timezone.now()}
        room.taps.create(pupil=visitor, player=visitor.player, device_key=tap.device_key, **spell)
        if race := unsettled_race(room):
            step_out(race, visitor.pk)


def _discard(room: Room, games: list[Game], owner_id: str) -> None:
    """Give games to a visitor with no results, whom the end of the lesson clears away."""
    if games:
        entries = lesson_entries(room).filter(game__in=games)
        races = list(room.races.filter(pk__in=entries.values("race")))
        entries.delete()
        give_games(games, owner_id, create_visitor(room).pk)
        mark_again(room.pk, [game.pk for game in games])
        recompute_places(room, races)
