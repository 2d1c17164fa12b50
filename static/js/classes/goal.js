/** The goal that a whole class races towards together. */

import { art, classNames, h, meter, scenery } from "../core/markup.js";
import { _ } from "../core/text.js";

/** @import { RoomState } from "../rooms/state.js" */

/** @param {RoomState} state */
export function classGoal({ room: { goal, rows, phase } }) {
  if (!goal) return false;
  const pupils = rows.filter((row) => !row.bot && !row.void);
  const gathered = pupils.reduce((sum, row) => sum + row.done + (row.extra_carrots ?? 0), 0);
  const values = { gathered, goal };
  const unreached =
    phase === "finished"
      ? _("We picked %(gathered)s carrots in that race. The goal was %(goal)s.", values)
      : _("Every right answer picks a carrot for the class: %(gathered)s of %(goal)s", values);
  const words =
    gathered >= goal ? _("Class goal reached! %(gathered)s carrots together.", values) : unreached;
  return h(
    "div",
    { id: "goal", class: classNames("class-goal", gathered >= goal && "reached") },
    meter(Math.min(1, gathered / goal), undefined, art("carrot")),
    scenery("basket"),
    h("p", {}, words),
  );
}
