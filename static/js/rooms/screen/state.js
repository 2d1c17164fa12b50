/** The big screen's one state, and how each event changes it. */

import { isRunning } from "../room.js";
import { countdownOf, reduceRoom } from "../state.js";

/** @import { RoomEvent, RoomState } from "../state.js" */

/**
 * @typedef {RoomState & {debrief: Element[] | null}} ScreenState
 *   `debrief` is what the server drew for the last race, while it is shown in place of the podium.
 * @typedef {{type: "debrief", url: string, elements: Element[]} | {type: "podium"}} ScreenEvent
 */

/**
 * @param {ScreenState} state
 * @param {RoomEvent | ScreenEvent} event
 * @param {number} now
 * @returns {ScreenState}
 */
export function reduceScreen(state, event, now) {
  if (event.type === "podium") return { ...state, debrief: null };
  if (event.type === "debrief") {
    return event.url === debriefUrl(state) ? { ...state, debrief: event.elements } : state;
  }
  const next = reduceRoom(state, event, now);
  return debriefUrl(next) === debriefUrl(state) ? next : { ...next, debrief: null };
}

/** Return the address of the finished race's debrief, or "" if there is none. @param {RoomState} state */
export function debriefUrl({ room: { phase, code, race } }) {
  return phase === "finished" ? `/r/${code}/debrief/${race}?screen` : "";
}

/** All that a rename, a ban or a void can change in a debrief. @param {RoomState} state */
export function results({ room }) {
  return JSON.stringify(room.rows.map(({ name, place }) => [name, place]));
}

/** Name what fills the screen. @param {ScreenState} state */
export function screenPhase(state) {
  if (isRunning(state.room)) return countdownOf(state) ? "countdown" : "racing";
  return state.debrief ? "debrief" : state.room.phase;
}
