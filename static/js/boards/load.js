/** Fetching a game's scripts, only once a page needs them. */

/**
 * @param {import("../types.js").Mode} mode
 * @returns {Promise<import("../types.js").BoardKit>}
 */
export function loadKit(mode) {
  return import(`./${mode.game}.js`);
}

/**
 * @param {import("../types.js").Mode} mode
 * @returns {Promise<import("../types.js").CoachKit>}
 */
export function loadCoach(mode) {
  return import(`./${mode.game}/coaching.js`);
}
