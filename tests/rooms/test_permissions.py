"""An action's name says whether it checks the caller's rights."""

import inspect
import pkgutil
from importlib import import_module

import pytest

import classes.actions
import realtime.ops
import rooms.actions
from tests.support.refusals import refused

SUFFIXES = ("_as_owner", "_as_host", "_as_teacher", "_as_member")


def modules_of(package):
    found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    return [import_module(module.name) for module in found]


def room_actions_in(modules):
    return {
        name: function
        for module in modules
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__.startswith(("rooms.actions", "classes.actions"))
    }


ACTIONS = room_actions_in([*modules_of(rooms.actions), *modules_of(classes.actions)])
CHECKED = sorted(name for name in ACTIONS if name.endswith(SUFFIXES))


def call(name, party, by):
    """The right is checked first, so the other arguments do not matter."""
    parameters = inspect.signature(ACTIONS[name]).parameters.values()
    _player, _room, *others = [
        each for each in parameters if each.default is each.empty and each.kind != each.VAR_KEYWORD
    ]
    party.do(ACTIONS[name], *["0"] * len(others), by=by)


@pytest.mark.parametrize("name", CHECKED)
def test_an_action_named_for_a_right_refuses_whoever_lacks_it(lesson, name):
    lesson.player("Stranger")
    with refused("room.not_joined"):
        call(name, lesson, by="Stranger")
    if not name.endswith("_as_member"):
        with refused("room.not_host"):
            call(name, lesson, by="Red")


def test_ops_call_no_unchecked_action_but_those_that_need_no_right():
    called = room_actions_in(modules_of(realtime.ops)).keys()

    assert called - set(CHECKED) == {
        "create_room",
        "create_class",
        "join_room",
        "rejoin_lesson",
        "start_next_game",
        "catch_up_and_read_room",
        "fetch_ghosts_and_mark_rooms_used",
    }
