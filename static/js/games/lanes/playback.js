/** Ghosts and bots: lanes that follow a recorded track, with no help from the server. */

/**
 * @typedef {import("../../realtime/protocol.js").Row} Row
 * @typedef {import("../../realtime/protocol.js").Ghost} Ghost
 */

/**
 * Return the rows as they stand `elapsed` milliseconds in, with a lane for each ghost.
 * @param {Row[]} rows
 * @param {Ghost[]} ghosts
 * @param {number} elapsed
 * @returns {Row[]}
 */
export function playedBack(rows, ghosts, elapsed) {
  const racers = new Set(rows.map((row) => row.player));
  const tracks = new Map(ghosts.map((ghost) => [ghost.standing.player, ghost.track]));
  const absent = ghosts.filter((ghost) => !racers.has(ghost.standing.player));
  return [...rows, ...absent.map((ghost) => rowFor(ghost.name, ghost.standing, true))].map(
    (row) => {
      const recorded = row.earlier ? tracks.get(row.player) : undefined;
      const track = row.track ?? recorded;
      if (!track) return row;
      const passed = track.filter(([ms]) => ms <= elapsed);
      const [, done, count] = passed.at(-1) ?? [0, 0, 0];
      const status = passed.length === track.length ? row.status : "playing";
      return { ...row, done, count, status, ghost: recorded !== undefined };
    },
  );
}

/**
 * Make a lane for someone who has no row in a room.
 * @param {string} name
 * @param {import("../../realtime/protocol.js").Standing} standing
 * @param {boolean} earlier
 * @returns {Row}
 */
export function rowFor(name, standing, earlier) {
  const details = { place: null, online: true, bot: null, track: null };
  return { ...standing, ...details, name, earlier, presence: "online" };
}

/**
 * @param {import("../../realtime/connection.js").Connection} connection
 * @param {import("../../realtime/protocol.js").Game} game
 * @returns {Promise<Ghost[]>}
 */
export async function fetchGhosts(connection, game) {
  if (!game.date) return [];
  return (await connection.insist("game.ghosts", { game: game.id })).ghosts ?? [];
}
