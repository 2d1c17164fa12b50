/** A pupil taps their own name on the teacher's list. */

import { button, byId, h } from "../core/dom.js";
import { _ } from "../core/text.js";
import { nameOf } from "../rooms/room.js";

/** A name that is taken keeps its place, so that the others do not move under a finger. */
const buttons = /** @type {Map<string, HTMLButtonElement>} */ (new Map());
let skipped = false;

/**
 * Draw the list if this player has yet to choose from it, and say whether they have.
 * @param {import("../rooms/store.js").Scene} scene
 * @param {() => void} redraw
 */
export function drawRollCall({ room, me, act }, redraw) {
  const named = room.named.includes(me);
  skipped &&= !named;
  const wanted = !named && !skipped && room.free_names.length > 0 && me !== room.host;
  byId("roll-call").hidden = !wanted;
  if (!wanted) return false;

  for (const name of room.free_names.filter((name) => !buttons.has(name))) {
    const choice = button("", () => act("class.claim", { name }), h("bdi", {}, name));
    buttons.set(name, byId("names").appendChild(choice));
  }
  const taken = room.named.map((player) => nameOf(room, player));
  for (const [name, choice] of buttons) {
    choice.disabled = !room.free_names.includes(name);
    choice.hidden = choice.disabled && !taken.includes(name); // The teacher took it off the list.
  }
  byId("unlisted").textContent = _("I'm not on the list: play as %(name)s", {
    name: nameOf(room, me) ?? "",
  });
  byId("unlisted").onclick = () => {
    skipped = true;
    redraw();
  };
  return true;
}
