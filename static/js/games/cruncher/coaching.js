/** Puts the coach's verdicts on Number Cruncher into words that a child can read. */

import { _, decimal, listOf } from "../../core/text.js";
import { working } from "./words.js";

/** @typedef {import("../../realtime/protocol.js").CoachKit} Kit */

/** @param {import("../../realtime/protocol.js").Move} move */
const numbersOf = (move) => /** @type {number[]} */ (move.numbers ?? []);

/** @type {Kit["place"]} */
export const place = ({ roll }) => _("Roll %(roll)s", { roll });

/** @type {Kit["moveInWords"]} */
export function moveInWords(move) {
  const numbers = listOf(numbersOf(move));
  return numbers ? _("Crunch %(numbers)s", { numbers }) : _("Pass");
}

/** @type {Kit["costInWords"]} */
export function costInWords({ cost }) {
  return cost < 0.05
    ? _("It cost less than a tenth of a roll.")
    : _("It cost about %(cost)s rolls.", { cost: decimal(cost) });
}

/** @type {Kit["hint"]} */
export function hint(advice) {
  const { made } = advice.why;
  const move = made ? _("Crunch %(how)s.", { how: listOf(made.map(working)) }) : _("Pass.");
  // Three lines is all the room there is, and a long combo takes them.
  return made?.length > 1 ? move : `${move} ${reason(advice)}`;
}

/** @type {Kit["explain"]} */
export function explain(advice) {
  const { cost, move, why } = advice;
  return [
    cost && move.do === "pass" && _("Passing when there is a move costs an extra roll."),
    cost && _("The dice make %(how)s.", { how: listOf(why.made.map(working)) }),
    reason(advice),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {Kit["explain"]} */
function reason({ best, why, cost }) {
  const numbers = numbersOf(best);
  switch (why.reason) {
    case "no_move":
      return _("These dice make nothing that is left.");
    case "only_move":
      return _("It is the only move.");
    case "more_numbers":
      return _("One roll can clear %(count)s numbers here.", { count: numbers.length });
    case "rarer":
      return why.rare_ways < why.all_ways / 3
        ? _(
            "The %(rare)s comes up in only %(rare_ways)s rolls of %(all_ways)s. The %(common)s can wait.",
            why,
          )
        : _("The %(rare)s is harder to roll than the %(common)s, which can wait.", why);
    default:
      return cost
        ? _("That leaves numbers that are a little easier to roll.")
        : _("No other move leaves an easier grid.");
  }
}
