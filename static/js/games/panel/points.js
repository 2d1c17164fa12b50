/** Points, for the games that have them. */

import { art, h } from "../../core/markup.js";
import { _ } from "../../core/text.js";

/** @import { GameStats } from "../../core/http.js" */
/** @import { Figure } from "../../core/markup.js" */
/** @import { Game } from "../../realtime/protocol.js" */

/**
 * @param {Game} game
 * @param {GameStats | null} stats
 * @returns {Figure[]}
 */
export function pointsFigures(game, stats) {
  const points = stats?.points;
  return [
    [_("Points this round"), `+${points?.earning === false ? 0 : (game.last?.points ?? 0)}`],
    [_("Points today"), points?.today ?? "…"],
    [_("High score"), points?.high_score ?? "…"],
  ];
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
