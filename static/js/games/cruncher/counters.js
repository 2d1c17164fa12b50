/** The sums of two dice as counters. */

import { h } from "../../core/markup.js";
import { colouredSum, counterRows, several } from "../counters.js";

/** @import { Child } from "../../core/markup.js" */
/** @import { Counter } from "../counters.js" */

const SIDES = 6;

/** @type {Record<string, (first: number, second: number) => Counter[][]>} */
const ROWS = {
  "+": (first, second) => [several(first, "first"), several(second, "second")],
  "−": (first, second) => [[...several(first - second, "first"), ...several(second, "taken")]],
  "×": (first, second) => Array(first).fill(several(second, "second")),
  "÷": (first, second) => Array(second).fill(several(first / second, "first")),
};

/**
 * @param {number} first
 * @param {string} sign
 * @param {number} second
 * @param {Child} [answer] Without one, it is one of a pair whose counters line up.
 */
export function sumAsCounters(first, sign, second, answer) {
  const rows = ROWS[sign](first, second);
  const places = answer ? Math.max(...rows.map((row) => row.length)) : SIDES;
  return h(
    "div",
    { class: "counted-sum", style: { "--rows": rows.length } },
    colouredSum(first, sign, second, answer),
    counterRows(rows, places),
  );
}

/** Both of Starter's sums, whether or not their answers are on the grid. @param {number[]} dice */
export function diceAsCounters(dice) {
  const [larger, smaller] = [Math.max(...dice), Math.min(...dice)];
  const sums = ["+", "−"].map((sign) => sumAsCounters(larger, sign, smaller));
  return h("div", { class: "both-sums" }, ...sums);
}
