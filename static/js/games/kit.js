/** Fetching a game's scripts, only once a page needs them. */

/**
 * @param {import("../realtime/protocol.js").Mode} mode
 * @returns {Promise<import("../realtime/protocol.js").Kit>}
 */
export function loadKit(mode) {
  return import(`./${mode.game}/kit.js`);
}

/**
 * @param {import("../realtime/protocol.js").Mode} mode
 * @returns {Promise<import("../realtime/protocol.js").CoachKit>}
 */
export function loadCoach(mode) {
  return import(`./${mode.game}/coaching.js`);
}
