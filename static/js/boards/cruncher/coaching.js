/** Puts the coach's verdicts on Number Cruncher into words that a child can read. */

import { _, decimal, listOf } from "../../ui/text.js";

/** @typedef {import("../../types.js").CoachKit} Kit */

/** @param {import("../../types.js").Move} move */
const numbersOf = (move) => /** @type {number[]} */ (move.numbers ?? []);

/** @type {Kit["place"]} */
export const place = ({ count }) => _("Roll %(count)s", { count });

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

/** @type {Kit["explain"]} */
export function explain(advice) {
  const penalty = _("Passing when there is a move costs an extra roll.");
  return advice.cost && advice.move.do === "pass" ? `${penalty} ${reason(advice)}` : reason(advice);
}

/** @type {Kit["explain"]} */
function reason({ best, why, cost }) {
  const numbers = numbersOf(best);
  switch (why.reason) {
    case "no_move":
      return _("These dice make nothing that is left.");
    case "only_move":
      return _("These dice make just this one move.");
    case "more_numbers":
      return _("One roll can clear %(count)s numbers here.", { count: numbers.length });
    case "rarer":
      return _(
        "%(rare)s comes up in only %(rare_ways)s rolls of %(all_ways)s. %(common)s comes up in %(common_ways)s, so it can wait.",
        why,
      );
    default:
      return cost
        ? _("Without %(numbers)s, the numbers left are a little easier to roll.", {
            numbers: listOf(numbers),
          })
        : _("No other move leaves an easier grid.");
  }
}
