/** Everyone's progress, as bunnies on a track. Nothing here takes focus or is read out unasked. */

import { art, fill, h, tinted } from "../../core/dom.js";
import { _ } from "../../core/text.js";

/** @typedef {import("../../realtime/protocol.js").Row} Row */

const STRIP_LANES = 4;

/** Those who have won, by result, then the rest by how far they are. @param {Row[]} rows */
export function byLead(rows) {
  const won = (/** @type {Row} */ row) => Number(row.status === "won");
  const time = (/** @type {Row} */ row) => row.elapsed_ms ?? Number.MAX_SAFE_INTEGER;
  return [...rows].sort(
    (a, b) => won(b) - won(a) || b.done - a.done || a.count - b.count || time(a) - time(b),
  );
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
   * @param {import("../../realtime/protocol.js").Kit} kit
   * @param {number} leaders How many to show, beside one's own.
   */
  show(rows, me, kit, leaders = rows.length) {
    // A few lanes keep their order, so that overtaking shows. A crowd is sorted.
    const sorted = rows.length > STRIP_LANES ? byLead(rows) : rows;
    const ordered = sorted.filter((row, index) => index < leaders || row.player === me);
    const near = nearby(ordered, me);
    this.#lanes = new Map(
      rows.map((row, index) => [row.player, this.#lanes.get(row.player) ?? newLane(row, index)]),
    );
    for (const [index, row] of ordered.entries()) {
      const lane = /** @type {ReturnType<typeof newLane>} */ (this.#lanes.get(row.player));
      const marks = {
        you: row.player === me,
        ghost: row.ghost === true,
        offline: !row.online && !row.ghost,
        won: row.status === "won",
        distant: !near.has(index),
      };
      for (const [mark, on] of Object.entries(marks)) lane.item.classList.toggle(mark, on);
      setText(lane.name, nameOn(row, me));
      setText(lane.score, score(row, kit));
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

/**
 * @param {Row} row
 * @param {number} index
 */
function newLane(row, index) {
  const name = h("bdi", { class: "name" });
  const runner = art(row.bot ? "bot" : "bunny");
  const course = h("span", { class: "course", role: "img" }, h("span", {}, runner));
  const score = h("span", { class: "score" });
  const item = tinted(h("li", { class: "lane" }, name, course, score), index);
  return { item, name, course, score };
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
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
 * @param {string} me
 */
function nameOn(row, me) {
  const name = row.player === me ? _("You") : row.name;
  return row.ghost ? _("Ghost: %(name)s", { name }) : name;
}

/**
 * @param {Row} row
 * @param {import("../../realtime/protocol.js").Kit} kit
 */
function score(row, kit) {
  if (row.void) return _("Voided");
  if (row.status === "won") return _("Won in %(count)s", { count: row.count });
  if (row.status === "quit") return _("Stopped");
  if (row.status === "lost") return _("Lost");
  const absences = { reconnecting: _("Reconnecting"), away: _("Away"), left: _("Left") };
  return row.presence === "online" || row.ghost
    ? kit.countInWords(row.count)
    : absences[row.presence];
}
