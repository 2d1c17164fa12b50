/** Sums as counters, for a child to count. */

import { h, picture } from "../core/markup.js";
import { pop } from "../core/motion.js";
import { build, fill } from "../core/patcher.js";

/** @import { Child } from "../core/markup.js" */

/**
 * The two numbers of a sum differ in marking as well as colour. An `empty` is a place for one.
 * @typedef {"first" | "second" | "taken" | "empty"} Counter
 */

/** Of one counter's drawing. */
const SIZE = 24;
/** From this many mistakes in a game, each one brings the counters. */
export const MISTAKES_BEFORE_COUNTERS = 2;

/**
 * @param {number} count
 * @param {Counter} kind
 * @returns {Counter[]}
 */
export function several(count, kind) {
  return Array(count).fill(kind);
}

/**
 * Draw rows of counters as one picture, which scales to the room that it is given.
 * @param {Counter[][]} rows
 * @param {number} places How many would fill a row.
 * @param {number} before How many appear before these do.
 */
export function counterRows(rows, places, before = 0) {
  let turn = before;
  const counters = rows.flatMap((row, y) =>
    row.map((kind, x) => {
      const place = { x: x * SIZE, y: y * SIZE, width: SIZE, height: SIZE };
      const style = { "--turn": turn++ };
      return picture(`sprite.svg#counter-${kind}`, { class: `counter ${kind}`, style, ...place });
    }),
  );
  const viewBox = `0 0 ${places * SIZE} ${rows.length * SIZE}`;
  return h("svg", { class: "counter-rows", viewBox }, ...counters);
}

/**
 * Write a sum with each number in the colour of its counters.
 * @param {number} first
 * @param {string} sign
 * @param {number} second
 * @param {Child} answer
 */
export function colouredSum(first, sign, second, answer = "?") {
  return h(
    "p",
    { class: "coloured-sum" },
    h("b", { class: "first" }, first),
    ` ${sign} `,
    h("b", { class: sign === "−" ? "taken" : "second" }, second),
    h("span", {}, "="),
    answer,
  );
}

/**
 * The card on which a board shows counters. It lies over the scenery, and so moves nothing. A screen
 * reader skips it, since the board's message says the same.
 */
export class CounterCard {
  element = build(
    h("div", {
      class: "counter-card",
      hidden: true,
      dir: "ltr",
      translate: "no",
      "aria-hidden": "true",
    }),
  );

  /** @param {Child} content Nothing puts the card away. */
  show(content) {
    if (content && this.element.hidden) pop(this.element);
    this.element.hidden = !content;
    fill(this.element, content);
  }
}
