"""What the games and their modes are called, and how pages introduce them."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext


@dataclass(frozen=True)
class GameInfo:
    #: Also the name of the game's board in static/js/boards/ and its folder in templates/games/.
    slug: str
    title: Promise | str
    pitch: Promise | str
    count_label: Promise | str
    count_in_words: Callable[[int], str]
    has_points: bool = False
    has_passes: bool = False

    @property
    def modes(self) -> list["ModeInfo"]:
        return [mode for mode in CATALOG.values() if mode.game is self]


@dataclass(frozen=True)
class ModeInfo:
    key: str
    game: GameInfo
    label: Promise | str
    description: Promise | str

    @property
    def title(self) -> str:
        return f"{self.game.title} · {self.label}"


def _rolls(count: int) -> str:
    return ngettext("%(count)d roll", "%(count)d rolls", count) % {"count": count}


def _rounds(count: int) -> str:
    return ngettext("%(count)d round", "%(count)d rounds", count) % {"count": count}


CRUNCHER = GameInfo(
    "cruncher",
    _("Number Cruncher"),
    _("Clear the grid in as few rolls as you can."),
    _("Rolls"),
    _rolls,
    has_passes=True,
)
BUNNY = GameInfo(
    "bunny",
    _("Bunny"),
    _("Hop to the carrots with exactly the goal."),
    _("Rounds"),
    _rounds,
    has_points=True,
)
GAMES = {game.slug: game for game in (CRUNCHER, BUNNY)}

CATALOG = {
    mode.key: mode
    for mode in (
        ModeInfo("cruncher-easy", CRUNCHER, _("Easy"), _("2 dice, 0–12")),
        ModeInfo("cruncher-hard", CRUNCHER, _("Hard"), _("3 dice, 0–23")),
        ModeInfo("cruncher-combo", CRUNCHER, _("Combo"), _("Many at once")),
        ModeInfo("bunny-1", BUNNY, _("Level 1"), _("4 hops")),
        ModeInfo("bunny-2", BUNNY, _("Level 2"), _("8 hops")),
        ModeInfo("bunny-3", BUNNY, _("Level 3"), _("15 hops")),
    )
}
DEFAULT_MODE = "cruncher-easy"


def mode_choices() -> list[tuple[str, str]]:
    return [(mode.key, mode.title) for mode in CATALOG.values()]


def modes_for_script() -> dict[str, dict[str, str]]:
    """Describe the modes to a page's JavaScript."""
    return {
        mode.key: {"game": mode.game.slug, "title": mode.title, "label": str(mode.label)}
        for mode in CATALOG.values()
    }
