"""Setting homework, changing it, repeating it each week, and giving a pupil their next game."""

from datetime import date, timedelta
from math import ceil

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_players
from classes.models import Homework, Pupil, Tap
from classes.permissions import lock_as_teacher, refuse_if_archived
from classes.state.homework import Work, find_homework, find_work, listed_pupil
from core import clock
from core.dates import written
from core.db.outages import logging_bugs
from core.refusals import Code, Refusal
from games.actions.deals import create_fresh_deal
from games.actions.starts import get_or_create_games
from games.models import Deal, Game
from games.registry import MODES
from rooms.actions.rooms import mark_as_used
from rooms.locks import lock_rooms
from rooms.models import Room

MOST_GAMES = 10
#: Set by hand, and not yet past their last day.
MOST_AT_ONCE = 20
FURTHEST_AHEAD = timedelta(days=366)
WEEK = timedelta(days=7)


@transaction.atomic
def set_homework_as_teacher(
    player_id: str, room_id: int, mode: str, games: int, due: date, *, repeats: bool = False
) -> Homework:
    """Setting the same again on the same day, before anyone has opened it, makes no second one."""
    room = refuse_if_archived(lock_as_teacher(player_id, room_id))
    if mode not in MODES:
        raise _invalid(_("The game must be one of %(modes)s.") % {"modes": ", ".join(MODES)})
    if not 1 <= games <= MOST_GAMES:
        raise _invalid(_("Homework is from 1 to %(most)d games.") % {"most": MOST_GAMES})
    _check_last_day(due)
    current = room.homework.standing().filter(due__gte=clock.today())
    facts = {"mode": mode, "games": games, "due": due}
    same = current.filter(**facts, deals=None, set_at__gte=clock.start_of(clock.today())).first()
    if same is None and current.count() >= MOST_AT_ONCE:
        message = _("A class can have %(most)d pieces of homework at once. Take one back first.")
        raise _invalid(message % {"most": MOST_AT_ONCE})
    homework = same or Homework(room=room, **facts)
    homework.repeats |= repeats
    homework.save()
    mark_as_used(Room.objects.filter(pk=room_id))
    return homework


@transaction.atomic
def change_homework_as_teacher(
    player_id: str, room_id: int, homework_id: str, due: date, repeats: bool
) -> None:
    """Lateness is judged when it is read, so a later last day forgives those who were late."""
    refuse_if_archived(lock_as_teacher(player_id, room_id))
    homework = find_homework(room_id, homework_id)
    if due < clock.day_of(homework.set_at):
        raise _invalid(_("The last day can't be before the day on which it was set."))
    if repeats or due > clock.today():
        _check_last_day(due)
    homework.due, homework.repeats = due, repeats
    homework.save()


@transaction.atomic
def withdraw_homework_as_teacher(player_id: str, room_id: int, homework_id: str) -> None:
    room = lock_as_teacher(player_id, room_id)
    room.homework.filter(pk=homework_id).update(is_withdrawn=True, repeats=False)


def repeat_due_homework() -> None:
    """Any process may call this, at any time. Weeks in which no server ran are skipped."""
    today = clock.today()
    past = Homework.objects.filter(repeats=True, due__lt=today)
    for room_id in set(past.values_list("room", flat=True)):
        with logging_bugs(f"Repeating the homework of room {room_id}"), transaction.atomic():
            lock_rooms(Room.objects.filter(pk=room_id))
            for last in past.filter(room=room_id):
                due = last.due + ceil((today - last.due) / WEEK) * WEEK
                Homework.objects.create(
                    room_id=room_id, mode=last.mode, games=last.games, due=due, repeats=True
                )
                past.filter(pk=last.pk).update(repeats=False)


@transaction.atomic
def start_next_game(player_id: str, homework_id: str, *, in_lesson: bool) -> tuple[Game, Work]:
    """Return the pupil's first game that has not ended, and their work as it stood."""
    lock_players([player_id])
    own_class = Room.objects.filter(pk__in=Pupil.objects.filter(pk=player_id).values("room"))
    lock_rooms(own_class)
    work = find_work(listed_pupil(player_id), homework_id)
    if (number := work.next_number) is None:
        raise Refusal(Code.HOMEWORK_DONE, _("You have finished this homework."))
    game = get_or_create_games({player_id: _deal(work.homework, number, work.next_mode)})[player_id]
    _put_under_tap(game, in_lesson=in_lesson)
    mark_as_used(own_class)
    return game, work


def _deal(homework: Homework, number: int, mode: str) -> Deal:
    dealt = homework.deals.filter(number=number, deal__mode=mode).select_related("deal").first()
    if dealt:
        return dealt.deal
    return homework.deals.create(number=number, deal=create_fresh_deal(mode, is_homework=True)).deal


def _put_under_tap(game: Game, *, in_lesson: bool) -> None:
    """Note a game that a class's tablet has opened, in case its tap turns out to be wrong."""
    for tap in Tap.objects.filter(player=game.player_id):
        if in_lesson and tap.ended_at is None:
            tap.practice.add(game)
        elif game.seq == 0:
            tap.practice.remove(game)


def _check_last_day(due: date) -> None:
    today = clock.today()
    if due < today:
        message = _("That last day has passed. Today is %(today)s.")
        raise _invalid(message % {"today": written(today, "long")})
    if due > today + FURTHEST_AHEAD:
        raise _invalid(_("The last day must be within a year from today."))


def _invalid(message: str) -> Refusal:
    return Refusal(Code.HOMEWORK_INVALID, message)
