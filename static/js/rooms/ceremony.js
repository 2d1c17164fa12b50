/**
 * The timing of a finish: third, second, first, each with its score counting up, and then a match's
 * awards. Between a match's races there is only the counting.
 */

import { namedAwards, namedRows, namedScores } from "../classes/naming.js";
import { isRunning, liveMatch } from "./room.js";

/** @import { RoomState } from "./state.js" */

/** @typedef {1 | 2 | 3 | "awards" | "scores"} Beat */

export const CEREMONY_TICK_MS = 70;
const DRUM_ROLL_MS = 600;
const BEAT_MS = 1300;
const COUNTING_MS = 800;

/**
 * Return when the ceremony began, or null if there is none now. Only a page that sees a race or a
 * match end has one.
 * @param {RoomState} before
 * @param {RoomState} state
 */
export function ceremonyAfter(before, state) {
  const { room, now, ceremonyAt } = state;
  if (room.phase !== "finished" || state.isStill) return null;
  if (hasJustEnded(before, state)) return beatsOf(state).length ? now : null;
  const length = DRUM_ROLL_MS + BEAT_MS * beatsOf(state).length;
  return ceremonyAt !== null && now - ceremonyAt < length ? ceremonyAt : null;
}

/**
 * Say whether a race, or a match, has ended between two states.
 * @param {RoomState} before
 * @param {RoomState} state
 */
export function hasJustEnded(before, { room }) {
  const endsMatch = liveMatch(before.room) !== null && !liveMatch(room);
  return room.phase === "finished" && (isRunning(before.room) || endsMatch);
}

/** Say whether the podium has the screen to itself. @param {RoomState} state */
export function isInCeremony(state) {
  return state.ceremonyAt !== null && !liveMatch(state.room);
}

/** Return those who stand on the podium, or would if it had room. @param {RoomState} state */
export function prizewinners(state) {
  const { match } = state.room;
  return match
    ? namedScores(state, match).filter(({ points }) => points > 0)
    : namedRows(state).filter(({ status }) => status === "won");
}

/**
 * @param {RoomState} state
 * @returns {Beat[]}
 */
function beatsOf(state) {
  const { match } = state.room;
  if (liveMatch(state.room)) return ["scores"];
  const taken = prizewinners(state).map(({ place }) => place);
  const places = /** @type {const} */ ([3, 2, 1]).filter((place) => taken.includes(place));
  return match && namedAwards(state, match).length ? [...places, "awards"] : places;
}

/**
 * Return how long ago a beat came, which is negative until it has.
 * @param {RoomState} state
 * @param {Beat} beat
 */
function msSince(state, beat) {
  if (state.ceremonyAt === null) return Number.POSITIVE_INFINITY;
  return state.now - state.ceremonyAt - DRUM_ROLL_MS - BEAT_MS * beatsOf(state).indexOf(beat);
}

/**
 * @param {RoomState} state
 * @param {Beat} beat
 */
export function isRevealed(state, beat) {
  return msSince(state, beat) >= 0;
}

/**
 * Return a score as far as it has counted up.
 * @param {RoomState} state
 * @param {Beat} beat
 * @param {number} to
 */
export function countedUp(state, beat, to, from = 0) {
  const share = Math.max(0, Math.min(1, msSince(state, beat) / COUNTING_MS));
  return Math.round(from + share * (to - from));
}

/**
 * Say whether this is the moment at which the winner of a race or a match is made known.
 * @param {RoomState} before
 * @param {RoomState} state
 */
export function revealsWinner(before, state) {
  if (state.room.phase !== "finished" || liveMatch(state.room)) return false;
  return isRevealed(state, 1) && (hasJustEnded(before, state) || !isRevealed(before, 1));
}
