/** What the page holds of a room, and how each kind of push changes it. */

import { _ } from "../core/text.js";

/**
 * @typedef {import("../realtime/protocol.js").Room} Room
 * @typedef {import("../realtime/protocol.js").Row} Row
 * @typedef {import("../realtime/protocol.js").Standing} Standing
 */

/**
 * A whole room replaces the one held, unless it is older. Progress never goes back.
 * @param {Room | null} held
 * @param {Room} room
 * @returns {Room}
 */
export function withRoom(held, room) {
  if (!held) return room;
  if (room.version < held.version) return held;
  if (room.phase === "finished") return room;
  return withProgress(room, held.rows, (row, older) => older.seq > row.seq);
}

/**
 * @param {Room} held
 * @param {Standing[]} standings
 */
export function withRows(held, standings) {
  if (held.phase === "finished") return held;
  return withProgress(held, standings, (row, news) => news.seq >= row.seq);
}

/**
 * @param {Room} room
 * @param {Standing[]} standings
 * @param {(row: Row, standing: Standing) => boolean} prefer
 * @returns {Room}
 */
function withProgress(room, standings, prefer) {
  const byGame = new Map(standings.map((standing) => [standing.game, standing]));
  const rows = room.rows.map((row) => {
    const standing = row.game ? byGame.get(row.game) : undefined;
    if (!standing || !prefer(row, standing)) return row;
    const { seq, status, done, count, least, elapsed_ms, advanced_at } = standing;
    return { ...row, seq, status, done, count, least, elapsed_ms, advanced_at };
  });
  return { ...room, rows };
}

/**
 * @param {Room} room
 * @param {string} player
 */
export function nameOf(room, player) {
  return [...room.rows, ...room.others].find((member) => member.player === player)?.name;
}

/**
 * Whether the player may choose, start and end races.
 * @param {Room} room
 * @param {string} player
 */
export function runsRaces(room, player) {
  return player === room.host || player === room.stand_in;
}

/**
 * @param {Room} room
 * @param {string} player
 */
export function isTeacher(room, player) {
  return room.class && player === room.host;
}

/**
 * @param {Room} room
 * @param {string} player
 */
export function isPupil(room, player) {
  return room.class && player !== room.host;
}

/**
 * A countdown uses none of it.
 * @param {Room} room
 * @param {number} now
 */
export function msLeft(room, now) {
  return (room.ends_at ?? 0) - Math.max(now, room.starts_at ?? 0);
}

/** @param {Room} room */
export function isRunning(room) {
  return room.phase === "countdown" || room.phase === "racing";
}

/** @param {Room} room */
export function dealLabel(room) {
  return room.race_daily ? _("Daily #%(number)s", { number: room.race_daily }) : _("Fresh dice");
}

/** @param {Room} room */
export function startLabel(room) {
  return room.next_deal === "daily" ? _("Start: today's daily") : _("Start: fresh dice");
}
