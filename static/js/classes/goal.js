/** The goal that a whole class races towards together. */

import { art, classNames, h, meter, scenery } from "../core/markup.js";
import { _, ngettext } from "../core/text.js";

/** @import { RoomState } from "../rooms/state.js" */

/** @param {RoomState} state */
export function classGoal({ room: { goal, rows, phase } }) {
  if (!goal) return false;
  const pupils = rows.filter((row) => !row.bot && !row.void);
  const gathered = pupils.reduce((sum, row) => sum + row.done + (row.extra_carrots ?? 0), 0);
  const values = { gathered, goal };
  const unreached =
    phase === "finished"
      ? ngettext(
          "We picked %(count)s carrot in that race. The goal was %(goal)s.",
          "We picked %(count)s carrots in that race. The goal was %(goal)s.",
          gathered,
          values,
        )
      : _("Every right answer picks a carrot for the class: %(gathered)s of %(goal)s", values);
  const words =
    gathered >= goal
      ? ngettext(
          "Class goal reached! %(count)s carrot together.",
          "Class goal reached! %(count)s carrots together.",
          gathered,
        )
      : unreached;
  return h(
    "div",
    { id: "goal", class: classNames("class-goal", gathered >= goal && "reached") },
    meter(Math.min(1, gathered / goal), undefined, art("carrot")),
    scenery("basket"),
    h("p", {}, words),
  );
}
