/** The people in a room, as their animals standing in the meadow. */

import { animal } from "../accounts/animals.js";
import { classNames, h } from "../core/markup.js";
import { teamMark } from "./teams.js";

/** @import { Child, Markup } from "../core/markup.js" */
/** @import { Person } from "./room.js" */
/** @import { RoomState } from "./state.js" */

/** The most people of each size, largest first. The last size has no limit. */
const SIZES = [5, 10, 24, 60];

/**
 * @param {Markup[]} items From `inMeadow`.
 * @param {string} label
 */
export function gathering(items, label) {
  const size = SIZES.filter((most) => items.length > most).length;
  const marks = { class: "gathering", "data-size": size, tabindex: 0, "aria-label": label };
  return h("ul", marks, ...items);
}

/**
 * Someone who has just reacted jumps for joy.
 * @param {RoomState} state
 * @param {Person} person
 * @param {object} [options]
 * @param {string} [options.note]
 * @param {(children: Child[]) => Child} [options.wrap] Makes them a control.
 */
export function inMeadow(state, person, { note, wrap = (all) => h("div", {}, ...all) } = {}) {
  const { player, name, team, presence } = person;
  const reacts = state.bubbles.some((bubble) => bubble.player === player);
  const marks = classNames(
    presence === "reconnecting" && "offline",
    player === state.me && !state.isScreen && "you",
  );
  return h(
    "li",
    { key: player, class: marks, "data-team": team },
    wrap([
      animal(person, reacts ? "win" : "wait"),
      h("span", { class: "name-tag" }, teamMark(state, team), h("bdi", {}, name)),
      note && h("small", {}, note),
    ]),
  );
}
