/** Who runs where on the track: a few in lanes of their own, and the rest in a pack below. */

import { overPar } from "../ranking.js";

/** @import { Runner } from "./playback.js" */
/** @import { Standing } from "../../realtime/protocol.js" */

/**
 * @typedef {object} Spot
 * @property {number} x From 0 at the start to 1 among the carrots.
 * @property {number} y How far down the field, in lanes.
 * @property {boolean} isClear Whether there is room for a name.
 */

/** Where the finishing line is. The stylesheet draws it there. */
const LINE = 0.9;
/** The width of a column of the pack, which is that of a name. */
const COLUMN = LINE / 13;
const COLUMNS_AT_THE_REAR = 3;
/** Multiples of these never repeat, and so scatter a crowd evenly. */
const [SCATTER_X, SCATTER_Y] = [0.7549, 0.5698];

/**
 * Sort those who have won by result, and then the rest by how far they are.
 * @template {Standing & Partial<Runner>} T
 * @param {T[]} standings
 */
export function byLead(standings) {
  const won = (/** @type {T} */ one) => (one.void ? -1 : Number(one.status === "won"));
  const time = (/** @type {T} */ one) => one.elapsed_ms ?? Number.MAX_SAFE_INTEGER;
  const share = (/** @type {T} */ one) => one.done / one.of;
  return [...standings].sort(
    (a, b) =>
      won(b) - won(a) || share(b) - share(a) || overPar(a) - overPar(b) || time(a) - time(b),
  );
}

/**
 * Choose who has a lane, from the top. If everyone fits, they keep their order, with team-mates
 * together, so that overtaking shows. Otherwise it is the leaders and the player.
 * @param {Runner[]} runners
 * @param {number} most
 * @param {string} [me]
 * @param {boolean} [hidesPlaces] Then the player's lane is first, however far behind they are.
 */
export function inLanes(runners, most, me, hidesPlaces) {
  if (runners.length <= most && !hidesPlaces) {
    return [...runners].sort((a, b) => (a.team ?? 0) - (b.team ?? 0));
  }
  const sorted = byLead(runners);
  const own = sorted.filter(({ player }) => player === me);
  const leaders = sorted.filter(({ player }) => player !== me).slice(0, most - own.length);
  const chosen = [...own, ...leaders];
  return hidesPlaces ? chosen : sorted.filter((runner) => chosen.includes(runner));
}

/** @param {Pick<Runner, "status" | "done" | "of">} runner */
export function distanceOf({ status, done, of }) {
  return status === "won" ? 1 : (LINE * done) / of;
}

/**
 * A class would know who a lone straggler is, so its slower half runs just behind the middle.
 * @param {Runner[]} runners
 * @returns {(index: number) => number} The furthest back that a runner is drawn.
 */
export function rearOf(runners) {
  const distances = runners.map(distanceOf).sort((a, b) => a - b);
  const middle = Math.min(LINE - COLUMN, distances[Math.floor(distances.length / 2)] ?? 0);
  return (index) => middle - COLUMN * (index % COLUMNS_AT_THE_REAR);
}

/**
 * Return a function that finds each runner of a pack their spot. Those who are level stand one
 * above another, each in their usual row if it is free. The rest squeeze in, with no name.
 * @param {number} top Where the pack begins, in lanes.
 * @param {number} depth How many lanes deep it is.
 * @returns {(x: number, index: number) => Spot} `index` is among all the runners.
 */
export function packAt(top, depth) {
  const taken = new Set();
  return (x, index) => {
    const column = Math.floor(x / COLUMN + 0.001);
    const rows = Array.from({ length: depth }, (_row, step) => (index + step) % depth);
    const row = rows.find((each) => !taken.has(`${column} ${each}`));
    if (row === undefined) {
      const [across, down] = [(index * SCATTER_X) % 1, (index * SCATTER_Y) % 1];
      return {
        x: x + COLUMN * (across - 0.5),
        y: top - 0.3 + down * (depth - 0.8),
        isClear: false,
      };
    }
    taken.add(`${column} ${row}`);
    return { x: x === 1 ? x : column * COLUMN, y: top + row - 0.1, isClear: true };
  };
}
