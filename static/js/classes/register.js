/** How each pupil on the teacher's register is doing. */

import { isRunning, rowOf } from "../rooms/room.js";

/** @import { Line, Room } from "../realtime/protocol.js" */

/**
 * @typedef {"here" | "missing" | "dropped" | "stuck" | "finished" | "left" | "removed"} Mark
 * @typedef {Map<string, {done: number, at: number}>} Gains When each game last got any further.
 */

/** Long enough that a careful child is not picked out, and short enough to help in time. */
const STUCK_MS = 30_000;

/**
 * Passes and slips get a racer no further. A latecomer's time starts when they are first seen.
 * @param {Gains} gains
 * @param {Room} room
 * @param {number} now
 * @returns {Gains}
 */
export function withGains(gains, room, now) {
  const go = room.starts_at ?? now;
  /** @type {Gains} */
  const next = new Map();
  for (const { game, seq, done, advanced_at } of isRunning(room) ? room.rows : []) {
    if (!game) continue;
    const last = gains.get(game);
    const firstSeen = seq ? (done && advanced_at) || go : now;
    const at = last ? (done > last.done ? now : last.at) : Math.max(go, firstSeen);
    next.set(game, { done, at });
  }
  return next;
}

/**
 * @param {Line} line
 * @param {{room: Room, gains: Gains, now: number}} state
 * @returns {Mark}
 */
export function markOf({ player, online, removed, visitor }, { room, gains, now }) {
  if (removed) return "removed";
  if (!player) return visitor ? "left" : "missing";
  const row = isRunning(room) ? rowOf(room, player) : undefined;
  if (row && row.status !== "playing") return "finished";
  if (!online) return "dropped";
  const gain = gains.get(row?.game ?? "");
  return gain && now - gain.at > STUCK_MS ? "stuck" : "here";
}
