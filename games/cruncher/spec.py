"""Number Cruncher's modes and words."""

from functools import partial

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.coach.reference_player import Reference
from games.cruncher.coach import CruncherCoach
from games.cruncher.guide import GUIDE, STARTER_GUIDE
from games.cruncher.panel import PANEL
from games.cruncher.reference import blunder, reference_move
from games.cruncher.rules import BAD_SELECTION, Crunch, Cruncher, Pass, Roll
from games.cruncher.solver import solve
from games.engine.guide import Guide
from games.spec import GameSpec, ModeSpec, TableCoach

#: A grid up to this size is solved as the server starts. A larger one's table is kept in a file.
LARGEST_QUICK_GRID = 16


def _mode(
    key: str,
    label: Promise | str,
    description: Promise | str,
    rules: Cruncher,
    *,
    level: int,
    must_win_within: int,
    seconds: float,
    has_own_help: bool = False,
    guide: Guide = GUIDE,
) -> ModeSpec:
    coach = TableCoach(1 << rules.size, partial(solve, rules), partial(CruncherCoach, rules))
    return ModeSpec(
        key=key,
        label=label,
        description=description,
        level=level,
        rules=rules,
        reference=Reference(reference_move, blunder, must_win_within, seconds),
        panel=PANEL,
        coach=coach if rules.size > LARGEST_QUICK_GRID else lambda: coach.make(coach.solve()),
        has_own_help=has_own_help,
        guide=guide,
    )


def _rolls(count: int) -> str:
    return ngettext("%(count)d roll", "%(count)d rolls", count) % {"count": count}


CRUNCHER = GameSpec(
    slug="cruncher",
    title=_("Number Cruncher"),
    pitch=_("Clear the grid in as few rolls as you can."),
    count_label=_("Rolls"),
    count_noun=_("rolls"),
    count_in_words=_rolls,
    modes=[
        _mode(
            "cruncher-starter",
            _("Starter"),
            _("+ and −, 0–10"),
            Cruncher(dice=2, highest=10, signs="+−"),
            level=1,
            must_win_within=17,
            seconds=3,
            has_own_help=True,
            guide=STARTER_GUIDE,
        ),
        _mode(
            "cruncher-easy",
            _("Easy"),
            _("2 dice, 0–12"),
            Cruncher(dice=2, highest=12),
            level=2,
            must_win_within=20,
            seconds=3,
        ),
        _mode(
            "cruncher-hard",
            _("Hard"),
            _("3 dice, 0–23"),
            Cruncher(dice=3, highest=23),
            level=4,
            must_win_within=25,
            seconds=7,
        ),
        _mode(
            "cruncher-combo",
            _("Combo"),
            _("Many at once"),
            Cruncher(dice=2, highest=12, combo=True),
            level=3,
            must_win_within=16,
            seconds=5,
        ),
    ],
    default_level=2,
    moves=[Roll, Crunch, Pass],
    illegal_moves={BAD_SELECTION: _("Choose numbers that are still on the grid, each once.")},
    has_passes=True,
)
