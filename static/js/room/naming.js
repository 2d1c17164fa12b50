/** In a class, only the leaders are named to everyone, so that nobody is shown up as last. */

import { byLead } from "../lanes/lanes.js";
import { pageData } from "../ui/dom.js";
import { isPupil } from "./state.js";

/** @type {number} */
export const CLASS_LEADERS = pageData().class_leaders;

/**
 * Return the rows of a running race that this player may be told about by name.
 * @param {Pick<import("./live.js").Scene, "room" | "me">} scene
 */
export function namedRows({ room, me }) {
  return isPupil(room, me) ? byLead(room.rows).slice(0, CLASS_LEADERS) : room.rows;
}
