"""This installation's coaches."""

from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from core.refusals import Code, Refusal
from games.coach.coaches import Coaches
from games.coach.contract import Coach


class Preparing(Refusal):
    def __init__(self) -> None:
        message = _("The coach for this game is being prepared. Try again in a minute.")
        super().__init__(Code.COACH_PREPARING, message)


def tables_folder() -> Path:
    return Path(settings.DATA_DIR) / "tables"


@cache
def coaches() -> Coaches:
    return Coaches(tables_folder())


def require_coach(mode: str) -> Coach[Any]:
    if coach := coaches().get(mode):
        return coach
    raise Preparing
