"""Bunny's modes and words."""

from functools import partial

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.bunny.coach import BunnyCoach, blunder, reference_move
from games.bunny.guide import GUIDE
from games.bunny.panel import panel
from games.bunny.rules import TOTAL_OUT_OF_RANGE, UNKNOWN_DIE, Bunny, Pick, Restart, Sum
from games.coach.reference_player import Reference
from games.spec import GameSpec, ModeSpec


def _mode(
    level: int, label: Promise | str, description: Promise | str, rules: Bunny, *, drags_after: int
) -> ModeSpec:
    return ModeSpec(
        key=f"bunny-{level}",
        label=label,
        description=description,
        level=level,
        rules=rules,
        reference=Reference(reference_move, blunder, must_win_within=3, seconds=2),
        panel=panel(drags_after),
        coach=partial(BunnyCoach, rules),
        guide=GUIDE,
    )


def _rounds(count: int) -> str:
    return ngettext("%(count)d round", "%(count)d rounds", count) % {"count": count}


BUNNY = GameSpec(
    slug="bunny",
    title=_("Bunny"),
    pitch=_("Hop to the carrots with exactly the goal."),
    count_label=_("Rounds"),
    count_noun=_("rounds"),
    count_in_words=_rounds,
    modes=[
        _mode(1, _("Level 1"), _("4 hops"), Bunny(goals=range(10, 21), columns=4), drags_after=4),
        _mode(2, _("Level 2"), _("8 hops"), Bunny(goals=range(20, 51), columns=8), drags_after=5),
        _mode(
            3, _("Level 3"), _("15 hops"), Bunny(goals=range(50, 101), columns=15), drags_after=7
        ),
    ],
    moves=[Pick, Sum, Restart],
    illegal_moves={
        UNKNOWN_DIE: _("Choose a d20, d12, d8, d4 or the coin."),
        TOTAL_OUT_OF_RANGE: _("A total is a number from 0 to 999."),
    },
    no_hints={"hopeless": _("No die can save this round. Press Restart!")},
    has_points=True,
)
