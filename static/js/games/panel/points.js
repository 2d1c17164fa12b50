/** Points, for the games that have them. */

import { art, h } from "../../core/markup.js";
import { _ } from "../../core/text.js";

/** @import { GameStats } from "../../core/http.js" */
/** @import { Figure } from "../../core/markup.js" */
/** @import { Game } from "../../realtime/protocol.js" */

/**
 * The move reports a round's total as its points, but only `stats` says whether they were given.
 * @param {Game} game
 * @param {GameStats | null} stats
 * @returns {Figure[]}
 */
export function pointsFigures(game, stats) {
  const points = stats?.points;
  /** @type {Figure[]} */
  const totals = [
    [_("Points today"), points?.today ?? "…"],
    [_("High score"), points?.high_score ?? "…"],
  ];
  if (game.status === "quit") return totals;
  const given = points?.earning ? (game.last?.points ?? 0) : 0;
  return [[_("Points this round"), points ? given && `+${given}` : "…"], ...totals];
}

/**
 * Say why the game earns no points, or return "" if it does.
 * @param {Game} game
 * @param {GameStats | null} stats
 */
export function whyNoPoints(game, stats) {
  if (!stats?.points || stats.points.earning) return "";
  if (game.void) return _("This game was voided, so it earns no points.");
  if (game.hinted) return _("You used hints, so this game earns no points.");
  return _("The race on these dice is over, so they earn no more points.");
}

/**
 * Return a banner if the last move took today's points past the best earlier day's.
 * @param {Game} game
 * @param {GameStats | null} stats
 */
export function recordBanner(game, stats) {
  const points = stats?.points;
  if (!points?.earning || !points.to_beat) return null;
  const before = points.today - (game.last?.points ?? 0);
  const beaten = before <= points.to_beat && points.to_beat < points.today;
  return beaten ? h("p", { class: "record" }, art("trophy"), _("New high score!")) : null;
}
