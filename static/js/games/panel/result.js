/** The card that replaces the board when a game has ended. */

import { csrfToken } from "../../core/http.js";
import { art, button, figures, gameArt, h, link } from "../../core/markup.js";
import { build } from "../../core/patcher.js";
import { share } from "../../core/share.js";
import { _, duration } from "../../core/text.js";
import { report } from "../../moderation/report.js";
import { ranking } from "../ranking.js";
import { pointsFigures, recordBanner } from "./points.js";

/** @import { GameStats } from "../../core/http.js" */
/** @import { Figure } from "../../core/markup.js" */
/** @import { Kit, Mode } from "../kit.js" */
/** @import { Game } from "../../realtime/protocol.js" */

/**
 * @typedef {{mode: Mode, kit: Kit, racing: boolean}} Setting
 */

/**
 * @param {Game} game
 * @param {GameStats | null} stats
 * @param {Setting} setting
 * @param {boolean} endedHere Only a game that ended on this page can have set today's record.
 */
export function resultCard(game, stats, { mode, kit, racing }, endedHere) {
  const won = game.status === "won";
  const heading = won
    ? kit.victory()
    : game.status === "lost"
      ? _("Not this time")
      : _("Good try!");
  const taken = kit.countInWords(game.count);
  const outcome = won
    ? _("You won in %(taken)s.", { taken })
    : game.status === "lost"
      ? _("You lost after %(taken)s.", { taken })
      : _("You stopped after %(taken)s.", { taken });
  const rivals = racing ? [] : (stats?.rivals ?? []);
  const placings = rivals.map(({ standing, ...rest }) => ({ ...standing, ...rest }));
  return h(
    "section",
    { class: `card result ${game.status}` },
    won ? gameArt(mode.game, "cover") : art("bunny", "sad"),
    h("h2", { tabindex: -1, "aria-describedby": "outcome" }, heading),
    h("p", { id: "outcome", class: "muted" }, outcome),
    endedHere && recordBanner(game, stats),
    figures([...kit.finalFigures(game), ...generalFigures(game, stats)]),
    stats?.points && figures(pointsFigures(game, stats)),
    game.hinted && h("p", { class: "callout" }, _("You used hints, so this game sets no record.")),
    stats?.void && h("p", { class: "callout" }, _("A moderator has voided this game.")),
    stats?.held &&
      !stats.void &&
      h(
        "p",
        { class: "callout" },
        _("That was so quick that a moderator will check it before it goes on the leaderboards."),
      ),
    placings.length > 0 &&
      ranking(placings, { ownGame: game.id, kit, isFinal: false, onReport: report }),
    h("div", { class: "result-actions" }, ...nextSteps(game, kit, racing)),
  );
}

/**
 * @param {Game} game
 * @param {GameStats | null} stats
 */
function generalFigures(game, stats) {
  /** @type {Figure[]} */
  const list = game.par === null ? [] : [[_("Par"), game.par]];
  if (game.elapsed_ms !== null) list.push([_("Time"), duration(game.elapsed_ms)]);
  if (game.ranked && game.status === "won" && !stats?.void) {
    const { place, winners } = stats ?? {};
    const rank = place && winners ? _("%(place)s of %(winners)s", { place, winners }) : "…";
    list.push([_("Place"), rank], [_("Day streak"), stats?.streak ?? "…"]);
  }
  return list;
}

/**
 * @param {Game} game
 * @param {Kit} kit
 * @param {boolean} racing
 */
function nextSteps(game, kit, racing) {
  const text = game.share ?? "";
  const sharing = button(racing ? "" : "primary", () => share(text), art("share"), _("Share"));
  const review = link(`/g/${game.id}/review`, _("Review"), racing && "_blank");
  if (racing) return [sharing, review];

  const challenge = () => share(`${_("Can you beat me on the same dice?")}\n${text}`);
  return [
    sharing,
    review,
    link(`/practice/${game.mode}`, kit.playAgain()),
    button("", () => raceFriends(game.mode), _("Race friends")),
    game.date ? link("/", _("More dailies")) : button("", challenge, _("Challenge a friend")),
    game.date
      ? link(`/boards/${game.mode}?day=${game.date}`, _("Leaderboard"))
      : link(`/stats/${game.mode}`, _("Statistics")),
  ];
}

/** @param {string} mode */
function raceFriends(mode) {
  const field = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("input", { type: "hidden", name, value });
  const fields = [field("mode", mode), field("csrfmiddlewaretoken", csrfToken())];
  const form = build(h("form", { method: "post", action: "/rooms" }, ...fields));
  document.body.appendChild(form).submit();
}
