/** What to tell someone about a running race, beside its lanes. */

import { _, listOf, ngettext } from "../../core/text.js";

/** @typedef {import("../../realtime/protocol.js").Row} Row */

/** Long enough that a careful child is not picked out, and short enough to help in time. */
const STUCK_MS = 30_000;
const MOST_NAMED = 5;

/**
 * @param {Row[]} rows
 * @param {Row[]} nameable
 */
function names(rows, nameable) {
  const known = rows.filter(({ player }) => nameable.some((row) => row.player === player));
  const named = known.slice(0, MOST_NAMED).map((row) => row.name);
  const more = rows.length - named.length;
  return listOf(more ? [...named, ngettext("%(count)s other", "%(count)s others", more)] : named);
}

/**
 * Say who could still finish ahead of a game that has ended.
 * @param {Row} own
 * @param {Row[]} rows
 * @param {number} elapsed
 * @param {Row[]} nameable The rest are only counted.
 */
export function whoCanBeat(own, rows, elapsed, nameable) {
  if (own.status !== "won") return _("Waiting for the others to finish…");
  const quicker = own.elapsed_ms === null || elapsed < own.elapsed_ms;
  const threats = rows.filter((row) => {
    const least = row.bot ? row.count : row.least;
    const inTheRace = row.status === "playing" && row.presence !== "left";
    return inTheRace && (least < own.count || (least === own.count && quicker));
  });
  return threats.length
    ? _("%(names)s can still beat you.", { names: names(threats, nameable) })
    : _("Nobody still playing can beat you.");
}

/**
 * Return the racers who have got nowhere for a while, longest first. Slips are not progress.
 * @param {import("../../realtime/protocol.js").Room} room
 * @param {number} now
 */
export function whoIsStuck({ rows, starts_at: go }, now) {
  const since = (/** @type {Row} */ row) => Math.max(row.advanced_at ?? 0, go ?? 0);
  const racing = rows.filter((row) => row.game && row.status === "playing" && row.online);
  const stuck = racing
    .filter((row) => now - since(row) > STUCK_MS)
    .sort((a, b) => since(a) - since(b));
  return stuck.length
    ? _("May need help: %(names)s", { names: listOf(stuck.map((row) => row.name)) })
    : _("Nobody seems stuck.");
}
