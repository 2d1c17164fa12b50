/** In a class, only the leaders are named to everyone, so that nobody is shown up as last. */

import { pageData } from "../core/dom.js";
import { byLead } from "../games/lanes/lanes.js";
import { isPupil } from "../rooms/room.js";

/** @type {number} */
export const CLASS_LEADERS = pageData().class_leaders;

/**
 * Return the rows of a running race that this player may be told about by name.
 * @param {Pick<import("../rooms/store.js").Scene, "room" | "me">} scene
 */
export function namedRows({ room, me }) {
  return isPupil(room, me) ? byLead(room.rows).slice(0, CLASS_LEADERS) : room.rows;
}
