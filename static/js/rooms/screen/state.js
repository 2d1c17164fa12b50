/** The big screen's one state, and how each event changes it. */

import { MOST_LANES } from "../../games/lanes/lanes.js";
import { isRunning, liveMatch } from "../room.js";
import { countdownOf, isFinishOld, reduceRoom } from "../state.js";

/** @import { Room } from "../../realtime/protocol.js" */
/** @import { RoomEvent, RoomState } from "../state.js" */

/**
 * @typedef {"finished" | "question" | "lobby"} AfterRace
 *
 * @typedef {object} ScreenDetails
 * @property {Element[] | null} question What the server drew for the last race, if it had one.
 * @property {AfterRace} shows
 * @property {boolean} hasSound
 *
 * @typedef {RoomState & ScreenDetails} ScreenState
 * @typedef {{type: "question", url: string, elements: Element[] | null}
 *   | {type: "shows", shows: AfterRace}
 *   | {type: "sound", hasSound: boolean}} ScreenEvent
 */

export const CROWD_DRAW_MS = 500;
const PODIUM = /** @type {const} */ ({ question: null, shows: "finished" });

/**
 * @param {RoomState} shared
 * @returns {ScreenState}
 */
export function firstScreenState(shared) {
  return { ...shared, ...PODIUM, hasSound: false };
}

/**
 * @param {ScreenState} state
 * @param {RoomEvent | ScreenEvent} event
 * @param {number} now
 * @returns {ScreenState}
 */
export function reduceScreen(state, event, now) {
  switch (event.type) {
    case "question":
      return event.url === questionUrl(state) ? { ...state, question: event.elements } : state;
    case "shows":
      return { ...state, shows: event.shows };
    case "sound":
      return { ...state, hasSound: event.hasSound };
    default: {
      const next = reduceRoom(state, event, now);
      if (questionUrl(next) !== questionUrl(state)) return { ...next, ...PODIUM };
      return isPreparing(state.room, next.room) ? { ...next, shows: "lobby" } : next;
    }
  }
}

/**
 * Say whether the host has turned from the last race to setting up the next.
 * @param {Room} before
 * @param {Room} room
 */
function isPreparing(before, room) {
  const isResting = [before, room].every((each) => each.phase === "finished" && !liveMatch(each));
  return isResting && (before.teams !== room.teams || before.mode !== room.mode);
}

/** Return the address of the finished race's question, or "" if there is no time for one. @param {RoomState} state */
export function questionUrl({ room }) {
  const isPressed = liveMatch(room)?.paused === false;
  return room.phase === "finished" && !isPressed
    ? `/r/${room.code}/debrief/${room.race}?screen`
    : "";
}

/** All that a rename, a ban or a void can change in a question. @param {RoomState} state */
export function results({ room }) {
  return JSON.stringify(room.rows.map(({ name, place }) => [name, place]));
}

/** Name what fills the screen. @param {ScreenState} state */
export function screenPhase(state) {
  if (isRunning(state.room)) return countdownOf(state) ? "countdown" : "racing";
  if (isFinishOld(state) || state.shows === "lobby") return "lobby";
  return state.shows === "question" && state.question ? "question" : state.room.phase;
}

/**
 * A crowd's moves are drawn in batches, which leaves a slow computer the time to animate them.
 * @param {ScreenState} state
 * @param {ScreenState} drawn
 */
export function msUntilDraw(state, drawn) {
  const isRacing = [state, drawn].every((one) => screenPhase(one) === "racing");
  const isCrowd = state.room.rows.length > MOST_LANES.show;
  if (!isRacing || !isCrowd || state.hasSound !== drawn.hasSound) return 0;
  return Math.max(0, CROWD_DRAW_MS - Math.abs(state.now - drawn.now));
}
