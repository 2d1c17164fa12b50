"""What rows set up and look at, through `Visit.call`."""

from datetime import timedelta

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.test import Client
from django.utils import timezone

from accounts.credentials.cards import issue_card
from accounts.models import AllowedName, BlockedWord, Player
from classes.actions.homework import set_homework_as_teacher
from classes.actions.lessons import create_class
from classes.actions.teachers import accept_invitation, invite_as_teacher
from classes.models import Pupil
from core import clock
from core.ids import new_id
from games.actions.moves import MoveRequest, make_moves
from games.actions.starts import start_daily
from games.registry import MODES
from moderation import actions
from moderation.staff import first_admin_token, set_moderator
from rooms.actions.rooms import create_room
from rooms.actions.seats import join_room
from rooms.models import Room
from tests.browser.driver import PASSWORD
from tests.support.class_lists import paste_list
from tests.support.clock import stopped_clock
from tests.support.pupils import Model
from tests.support.terms import Term


def session_of(player):
    client = Client()
    client.force_login(player)
    return client.session.session_key


def count(model, filters):
    return model.objects.filter(**filters).count()


def guest():
    return Player.objects.create_guest()


def winner():
    player = guest()
    game = start_daily(player.pk, "cruncher-combo", None)
    while not game.ended_at:
        move = MODES["cruncher-combo"].reference.choose(game.deal.rules, game.position)
        [game] = make_moves([MoveRequest(player.pk, game.pk, game.seq + 1, move)])
    actions.restore_game(game)  # It was won too fast for a person.
    return player


def account(**fields):
    name = new_id().lower()
    return Player.objects.create(name="Ada", username=name, email=f"{name}@example.org", **fields)


def account_with_password():
    player = account()
    player.set_password(PASSWORD)
    player.save()
    return player


def administrator():
    return account(is_staff=True, is_superuser=True)


def first_admin_path():
    Player.objects.update(is_superuser=False)
    return f"/setup/{first_admin_token()}"


def moderator():
    set_moderator(player := account(), appointed=True)
    return player


def banned():
    actions.ban_player(player := guest(), "Rude")
    return player


def renamed():
    actions.impose_name(player := guest())
    return player


def game():
    return start_daily(guest().pk, "bunny-1", None)


def void_game():
    actions.void_game(voided := game())
    return voided


def report():
    actions.make_report(guest(), player := guest(), None)
    return player.reports.get()


def room():
    return create_room(guest().pk, "bunny-1")


def lobby(with_bo):
    made = create_room((host := guest()).pk, "cruncher-combo", "fresh")
    if with_bo:
        join_room(Player.objects.create_guest("Bo").pk, made.code)
    return host, made.code


def class_room():
    made = create_class((teacher := guest()).pk, "cruncher-combo")
    paste_list(teacher.pk, made.pk, "Ann\nBob")
    return teacher, made.code


def homework(teacher, code):
    room = Room.objects.get(code=code)
    return set_homework_as_teacher(teacher.pk, room.pk, "bunny-1", 1, clock.today()).pk


def ready_for_more(code):
    """Ann plays perfectly. Return her id."""
    with stopped_clock(timezone.now().isoformat()) as stopped:
        stopped.advance(-3600)
        term = Term(Room.objects.get(code=code), stopped, {"Ann": Model(errs=0, guesses=0)})
        term.do_homework(term.set_homework("cruncher-starter", 5), "Ann")
    return term.ids["Ann"]


def left_unused(code):
    Room.objects.filter(code=code).update(used_at=timezone.now() - timedelta(days=160))


def card_code(player):
    return issue_card(player).code


def pupil_page(code):
    return Pupil.objects.get(room__code=code, name="Ann").get_absolute_url()


def invitation(teacher, code):
    room = Room.objects.get(code=code)
    invite_as_teacher(teacher.pk, room.pk)
    return room.school_class.invitation


def seat():
    return room().seats.get()


def second_teacher(teacher, code):
    accept_invitation(account().pk, invitation(teacher, code))


def blocked_word():
    return BlockedWord.objects.create(word="turnip")


def allowed_name():
    return AllowedName.objects.create(name="Swede")


def group():
    return Group.objects.create(name="Visitors")


def logged_for(obj, moderator):
    entries = LogEntry.objects.filter(user=moderator, content_type__model=obj._meta.model_name)
    return entries.count()
