/** What Number Cruncher's guided game points at, says and shows. */

import { art, h } from "../../core/markup.js";
import { _ } from "../../core/text.js";
import { colouredSum } from "../counters.js";
import { sumAsCounters } from "./counters.js";
import { working } from "./words.js";

/** @import { Guiding, Lesson } from "../guide/guide.js" */
/** @import { CruncherGame, Option } from "./words.js" */

const MAIN_BUTTON = ".moves .primary:not([hidden])";

/** @type {Guiding<CruncherGame>["explain"]} */
export function explain({ before: { state }, after: { last } }) {
  if (!state.dice) {
    return { taps: [{ target: MAIN_BUTTON, words: _("Crunch every number! Roll the dice.") }] };
  }
  return last && "made" in last ? crunching(last.made[0]) : passing(state.dice);
}

/**
 * @param {Option} option
 * @returns {Lesson}
 */
function crunching(option) {
  const { numbers, how, faces } = option;
  const tiles = numbers.map((number, index) => ({
    target: `.tiles .tile:nth-child(${number + 1})`,
    words:
      faces && !index
        ? _("You can take both faces. Tap %(number)s.", { number })
        : _("Tap %(number)s.", { number }),
    key: String(number),
  }));
  const taps = [...tiles, { target: MAIN_BUTTON, words: _("Now press Crunch!") }];
  if (faces) {
    const pairs = numbers.map((face) =>
      h("p", { class: "coloured-sum" }, art("die", face), " = ", tile(face)),
    );
    return { picture: h("div", { class: "sum-list" }, ...pairs), taps };
  }
  const [first, sign, second] = how.split(" ");
  const picture = sumAsCounters(Number(first), sign, Number(second), tile(numbers[0]));
  return { picture, sum: working(option), taps };
}

/**
 * @param {number[]} dice
 * @returns {Lesson}
 */
function passing(dice) {
  const [larger, smaller] = [Math.max(...dice), Math.min(...dice)];
  const sums = [
    colouredSum(larger, "+", smaller, tile(larger + smaller, "gone")),
    colouredSum(larger, "−", smaller, tile(larger - smaller, "gone")),
  ];
  const words = _("No answer is on the grid. Press Pass!");
  return {
    picture: h("div", { class: "sum-list" }, ...sums),
    taps: [{ target: ".moves .button:not(.primary)", words, key: "p" }],
  };
}

/** @param {number} number */
function tile(number, style = "") {
  return h("span", { class: `tile ${style}` }, number);
}
