/** Puts the coach's verdicts on Number Cruncher into words that a child can read. */

import { _, decimal, listOf, ngettext, sentences } from "../../core/text.js";
import { working } from "./words.js";

/** @import { Option } from "./words.js" */
/** @import { Coaching } from "../kit.js" */
/** @import { Move } from "../../realtime/protocol.js" */

/**
 * @typedef {{rare: number, common: number, rare_ways: number, all_ways: number}} Rarity
 * @typedef {{made?: Option[]} & (
 *   | {reason: "no_move" | "only_move" | "more_numbers" | "better_grid"}
 *   | ({reason: "rarer"} & Rarity)
 * )} Why
 */

/** @param {Move} move */
const numbersOf = (move) => /** @type {number[]} */ (move.numbers ?? []);

/** @type {Coaching<Why>["place"]} */
export const place = ({ roll }) => _("Roll %(roll)s", { roll });

/** @type {Coaching<Why>["moveInWords"]} */
export function moveInWords(move) {
  const numbers = listOf(numbersOf(move));
  return numbers ? _("Crunch %(numbers)s", { numbers }) : _("Pass");
}

/** @type {Coaching<Why>["costInWords"]} */
export function costInWords({ cost }) {
  return cost < 0.05
    ? _("It cost less than a tenth of a roll.")
    : _("It cost about %(cost)s rolls.", { cost: decimal(cost) });
}

/** @type {Coaching<Why>["hint"]} */
export function hint(advice) {
  const { made } = advice.why;
  const move = made ? _("Crunch %(how)s.", { how: listOf(made.map(working)) }) : _("Pass.");
  // A hint has three lines, and a long combo fills them without its reason.
  return made && made.length > 1 ? move : `${move} ${reason(advice)}`;
}

/** @type {Coaching<Why>["explain"]} */
export function explain(advice) {
  const { cost, move, why } = advice;
  return sentences(
    cost && move.do === "pass" && _("Passing when there is a move costs an extra roll."),
    cost && _("The dice make %(how)s.", { how: listOf((why.made ?? []).map(working)) }),
    reason(advice),
  );
}

/** @param {Rarity} rarity */
function rarer({ rare, common, rare_ways, all_ways }) {
  const values = { rare, common, all_ways };
  return rare_ways < all_ways / 3
    ? ngettext(
        "The %(rare)s comes up in only %(count)s roll of %(all_ways)s. The %(common)s can wait.",
        "The %(rare)s comes up in only %(count)s rolls of %(all_ways)s. The %(common)s can wait.",
        rare_ways,
        values,
      )
    : _("The %(rare)s is harder to roll than the %(common)s, which can wait.", values);
}

/** @type {Coaching<Why>["explain"]} */
function reason({ best, why, cost }) {
  const numbers = numbersOf(best);
  switch (why.reason) {
    case "no_move":
      return _("These dice have no move.");
    case "only_move":
      return _("It is the only move.");
    case "more_numbers":
      return ngettext(
        "One roll can clear %(count)s number here.",
        "One roll can clear %(count)s numbers here.",
        numbers.length,
      );
    case "rarer":
      return rarer(why);
    default:
      return cost
        ? _("That leaves numbers that are a little easier to roll.")
        : _("No other move leaves an easier grid.");
  }
}
