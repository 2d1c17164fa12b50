/** Pupils' names: tapping your own on the class list, and whose a pupil is shown. */

import { button, h } from "../core/markup.js";
import { _ } from "../core/text.js";
import { isPupil, nameOf } from "../rooms/room.js";

/** @import { RoomState } from "../rooms/state.js" */

/** How many lanes a class is shown, beside a pupil's own. */
const CLASS_LANES = 5;

/** Say whether this is a pupil's page or a class's projector. @param {RoomState} state */
export function hidesPlaces({ room, me, isScreen }) {
  return isPupil(room, me) || (room.class && isScreen);
}

/** Return the rows that may be shown by name, so that nobody is shown up. @param {RoomState} state */
export function namedRows(state) {
  const { rows, leaders } = state.room;
  return hidesPlaces(state) ? rows.filter(({ player }) => leaders.includes(player)) : rows;
}

/** Return the options of `lanes` that keep to the same rule. @param {RoomState} state */
export function laneLimits(state) {
  return hidesPlaces(state) ? { most: CLASS_LANES, named: state.room.leaders } : {};
}

/**
 * @typedef {object} RollCall
 * @property {string[]} names Every name offered so far, in the order first seen.
 * @property {boolean} skipped Whether the player said that they are not on the list.
 */

/**
 * Say whether the player has yet to tap a name.
 * @param {RoomState & {rollCall: RollCall}} state
 */
export function isAtRollCall({ room, me, rollCall }) {
  const mayTap = me !== room.host && !room.named.includes(me);
  return mayTap && !rollCall.skipped && room.free_names.length > 0;
}

/**
 * A name that is taken keeps its place, so that the others do not move under a finger.
 * @param {RoomState & {rollCall: RollCall}} state
 * @returns {RollCall}
 */
export function updatedRollCall(state) {
  const { room, me, rollCall } = state;
  const added = isAtRollCall(state) ? room.free_names : [];
  return {
    names: [...new Set([...rollCall.names, ...added])],
    skipped: rollCall.skipped && !room.named.includes(me),
  };
}

/**
 * @param {RoomState & {rollCall: RollCall}} state
 * @param {{claimName: (name: string) => unknown, skipRollCall: () => unknown}} actions
 */
export function rollCallCard({ room, me, rollCall }, { claimName, skipRollCall }) {
  const taken = room.named.map((player) => nameOf(room, player));
  const choices = rollCall.names.map((name) => {
    const disabled = !room.free_names.includes(name);
    const onclick = () => claimName(name);
    const isOnTheList = !disabled || taken.includes(name);
    const attributes = { key: name, type: "button", class: "button", disabled, onclick };
    return isOnTheList && h("button", attributes, h("bdi", {}, name));
  });
  const name = nameOf(room, me) ?? "";
  return h(
    "section",
    { id: "roll-call", class: "card roll-call" },
    h("h2", {}, _("Tap your name")),
    h("div", { id: "names" }, ...choices),
    button("quiet", skipRollCall, _("I'm not on the list: play as %(name)s", { name })),
  );
}
