"""What each skill is called, and how it is explained to a parent."""

from django.utils.translation import gettext_lazy as _

from games.engine.skills import Skill

SKILL_NAMES = {
    Skill.ADD: _("Adding"),
    Skill.SUBTRACT: _("Subtracting"),
    Skill.MULTIPLY: _("Multiplying"),
    Skill.DIVIDE: _("Dividing"),
    Skill.CARRY: _("Carrying"),
    Skill.CHOOSE: _("Choosing"),
}
SKILL_EXAMPLES = {
    Skill.ADD: _("such as 4 + 5"),
    Skill.SUBTRACT: _("such as 6 − 2"),
    Skill.MULTIPLY: _("such as 3 × 4"),
    Skill.DIVIDE: _("such as 6 ÷ 2"),
    Skill.CARRY: _("adding past a ten, such as 17 + 8"),
    Skill.CHOOSE: _("thinking ahead to pick a good move"),
}
