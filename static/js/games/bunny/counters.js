/** Bunny's sum as counters in frames of ten. */

import { h } from "../../core/markup.js";
import { colouredSum, counterRows, several } from "../counters.js";

/** A larger total has its whole tens as one number, so that four frames are always enough. */
const MOST_COUNTED = 20;

/**
 * @param {number} total
 * @param {number} value What is to be added.
 * @param {number} [answer] Only a guided game gives it.
 */
export function sumAsCounters(total, value, answer) {
  const tens = total > MOST_COUNTED ? total - (total % 10) : 0;
  const counters = [...several(total - tens, "first"), ...several(value, "second")];
  const frames = Array.from({ length: Math.ceil(counters.length / 10) }, (_frame, index) => {
    const places = [...counters.slice(index * 10), ...several(10, "empty")];
    return counterRows([places.slice(0, 5), places.slice(5, 10)], 5, index * 10);
  });
  return h(
    "div",
    { class: "counted-sum" },
    colouredSum(total, "+", value, answer),
    h("div", { class: "ten-frames" }, tens > 0 && h("b", {}, tens), ...frames),
  );
}
