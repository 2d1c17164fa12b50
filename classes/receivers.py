"""Keeps classes' marks in step with moves, and with a rebuild."""

from typing import Any

from django.dispatch import receiver

from classes.actions.marking import mark_everything_again, mark_homework_again
from games.signals import games_moved
from games.state.replay import Step
from stats.signals import rebuilding


@receiver(games_moved)
def note_homework_moves(steps: list[Step], **kwargs: Any) -> None:
    mark_homework_again(step.game for step in steps)


@receiver(rebuilding)
def rebuild_marks(**kwargs: Any) -> None:
    mark_everything_again()
