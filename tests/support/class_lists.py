"""Giving a class its list, as a teacher's paste would."""

from classes.actions.pupils import set_list_as_teacher
from classes.lists.names import names_in
from classes.lists.table import Table


def paste_list(teacher_id, room_id, text):
    changes = set_list_as_teacher(teacher_id, room_id, names_in(Table(text), None, None))
    return [match.name for match in changes.matches]
