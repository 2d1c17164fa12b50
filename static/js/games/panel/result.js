/** The card that replaces the board when a game has ended. */

import { art, button, figures, h, keyed, link } from "../../core/dom.js";
import { csrfToken } from "../../core/http.js";
import { share } from "../../core/share.js";
import { _, duration } from "../../core/text.js";
import { ranking } from "../ranking.js";
import { pointsFigures, recordBanner } from "./points.js";

/**
 * @typedef {import("../../realtime/protocol.js").Game} Game
 * @typedef {import("../../realtime/protocol.js").GameStats} GameStats
 * @typedef {{mode: import("../../realtime/protocol.js").Mode, kit: import("../../realtime/protocol.js").Kit, racing: boolean}} Setting
 */

/**
 * @param {Game} game
 * @param {GameStats | null} stats
 * @param {Setting} setting
 * @param {boolean} justMoved Whether it ended on this page. Today's points say nothing of an old game.
 */
export function resultCard(game, stats, { mode, kit, racing }, justMoved) {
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
  const rows = rivals.map(({ standing, ...rest }) => ({ ...standing, ...rest }));
  return h(
    "section",
    { class: `card result ${game.status}` },
    won ? art("cover", mode.game) : art("bunny", "sad"),
    h("h2", { tabindex: -1, "data-key": "result", "aria-describedby": "outcome" }, heading),
    h("p", { id: "outcome", class: "muted" }, outcome),
    justMoved && recordBanner(game, stats),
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
    rows.length > 0 && ranking(rows, game.id, kit, false),
    h("div", { class: "result-actions" }, ...actions(game, kit, racing)),
  );
}

/**
 * @param {Game} game
 * @param {GameStats | null} stats
 */
function generalFigures(game, stats) {
  /** @type {import("../../realtime/protocol.js").Figure[]} */
  const list = game.par === null ? [] : [[_("Par"), game.par]];
  if (game.elapsed_ms !== null) list.push([_("Time"), duration(game.elapsed_ms)]);
  if (game.ranked && game.status === "won" && !stats?.void) {
    const { place, winners } = stats ?? {};
    const standing = place && winners ? _("%(place)s of %(winners)s", { place, winners }) : "…";
    list.push([_("Place"), standing], [_("Day streak"), stats?.streak ?? "…"]);
  }
  return list;
}

/**
 * @param {Game} game
 * @param {import("../../realtime/protocol.js").Kit} kit
 * @param {boolean} racing
 */
function actions(game, kit, racing) {
  const text = game.share ?? "";
  const sharing = keyed(
    button(racing ? "" : "primary", () => share(text), art("share"), _("Share")),
    "share",
  );
  const review = keyed(link(`/g/${game.id}/review`, _("Review"), racing && "_blank"), "review");
  if (racing) return [sharing, review];

  const challenge = () => share(`${_("Can you beat me on the same dice?")}\n${text}`);
  return [
    sharing,
    review,
    keyed(link(`/practice/${game.mode}`, kit.playAgain()), "again"),
    keyed(
      button("", () => raceFriends(game.mode), _("Race friends")),
      "race",
    ),
    game.date
      ? keyed(link("/", _("More dailies")), "home")
      : keyed(button("", challenge, _("Challenge a friend")), "challenge"),
    game.date
      ? keyed(link(`/boards/${game.mode}?day=${game.date}`, _("Leaderboard")), "boards")
      : keyed(link(`/stats/${game.mode}`, _("Statistics")), "stats"),
  ];
}

/** @param {string} mode */
function raceFriends(mode) {
  const field = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("input", { type: "hidden", name, value });
  const fields = [field("mode", mode), field("csrfmiddlewaretoken", csrfToken())];
  document.body.appendChild(h("form", { method: "post", action: "/rooms" }, ...fields)).submit();
}
