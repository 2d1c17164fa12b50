/** Everyone's progress, as bunnies on a track. Nothing here takes focus or is read out unasked. */

import { art, fill, h } from "../ui/dom.js";
import { _ } from "../ui/text.js";
import { tinted } from "./state.js";

/** @typedef {import("../types.js").Row} Row */

const STRIP_LANES = 4;

/** Those who have won, by place, then the rest by how far they are. @param {Row[]} rows */
export function byLead(rows) {
  const place = (/** @type {Row} */ row) => (row.status === "won" ? (row.place ?? 998) : 999);
  return [...rows].sort((a, b) => place(a) - place(b) || b.done - a.done || a.count - b.count);
}

export class Lanes {
  #list = h("ol");
  /** @type {Map<string, ReturnType<typeof newLane>>} */
  #lanes = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    fill(element, this.#list);
  }

  /**
   * @param {Row[]} rows
   * @param {string} me
   * @param {import("../types.js").BoardKit} kit
   */
  show(rows, me, kit) {
    // A few lanes keep their order, so that overtaking shows. A crowd is sorted.
    const ordered = rows.length > STRIP_LANES ? byLead(rows) : rows;
    const near = nearby(ordered, me);
    this.#lanes = new Map(
      rows.map((row, index) => [row.player, this.#lanes.get(row.player) ?? newLane(index)]),
    );
    for (const [index, row] of ordered.entries()) {
      const lane = /** @type {ReturnType<typeof newLane>} */ (this.#lanes.get(row.player));
      const marks = {
        you: row.player === me,
        offline: !row.online,
        won: row.status === "won",
        distant: !near.has(index),
      };
      for (const [mark, on] of Object.entries(marks)) lane.item.classList.toggle(mark, on);
      lane.name.textContent = row.player === me ? _("You") : row.name;
      lane.score.textContent = score(row, kit);
      lane.course.style.setProperty("--along", String(row.done / row.of));
      lane.course.setAttribute(
        "aria-label",
        _("%(done)s of %(of)s", { done: row.done, of: row.of }),
      );
      if (this.#list.children[index] !== lane.item) {
        this.#list.insertBefore(lane.item, this.#list.children[index] ?? null);
      }
    }
    while (this.#list.children.length > ordered.length) this.#list.lastElementChild?.remove();
  }
}

/** @param {number} index */
function newLane(index) {
  const name = h("bdi", { class: "name" });
  const course = h("span", { class: "course", role: "img" }, h("span", {}, art("bunny")));
  const score = h("span", { class: "score" });
  const item = tinted(h("li", { class: "lane" }, name, course, score), index);
  return { item, name, course, score };
}

/**
 * Choose the lanes for the slim strip: you, the leader, your neighbours, then the runners-up.
 * @param {Row[]} ordered
 * @param {string} me
 */
function nearby(ordered, me) {
  const own = ordered.findIndex((row) => row.player === me);
  const wanted = new Set([own, 0, own - 1, own + 1, 1, 2, 3]);
  return new Set([...wanted].filter((index) => ordered[index]).slice(0, STRIP_LANES));
}

/**
 * @param {Row} row
 * @param {import("../types.js").BoardKit} kit
 */
function score(row, kit) {
  if (row.status === "won") return _("Won in %(count)s", { count: row.count });
  if (row.status === "quit") return _("Stopped");
  if (row.status === "lost") return _("Lost");
  return row.online ? kit.countInWords(row.count) : _("Away");
}
