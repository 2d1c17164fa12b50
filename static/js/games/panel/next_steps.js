/** The buttons and links under a result. */

import { csrfToken } from "../../core/http.js";
import { art, button, h, link } from "../../core/markup.js";
import { share } from "../../core/share.js";
import { _ } from "../../core/text.js";

/** @import { GameStats } from "../../core/http.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Game } from "../../realtime/protocol.js" */

/**
 * @param {Game} game
 * @param {GameStats | null} stats
 * @param {Kit} kit
 * @param {boolean} racing
 */
export function nextSteps(game, stats, kit, racing) {
  const text = game.share ?? "";
  const sharing = button(racing ? "" : "primary", () => share(text), art("share"), _("Share"));
  const review = link(`/g/${game.id}/review`, _("Review"), racing && "_blank");
  if (racing) return [sharing, review];

  // A daily's text links to the daily. The game's own address also gives the score to beat.
  const invitation = text.replace(/\/play\/\S+$/, `/g/${game.id}`);
  const challenge = () => share(`${_("Can you beat me on the same dice?")}\n${invitation}`);
  return [
    sharing,
    review,
    isOldDaily(game) && link(`/play/${game.mode}`, _("Today's daily")),
    link(`/practice/${game.mode}`, kit.playAgain()),
    stats?.room ? link(stats.room, _("Back to the room")) : raceFriends(game.mode),
    !game.void && button("", challenge, _("Challenge a friend")),
    game.date
      ? link(`/boards/${game.mode}?day=${game.date}`, _("Leaderboard"))
      : link(`/stats/${game.mode}`, _("Statistics")),
    game.date && !isOldDaily(game) && link("/", _("More dailies")),
  ];
}

/** @param {Game} game */
export function isOldDaily({ date, ranked }) {
  return date !== null && !ranked;
}

/** @param {string} mode */
function raceFriends(mode) {
  const field = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("input", { type: "hidden", name, value });
  return h(
    "form",
    { method: "post", action: "/rooms" },
    field("mode", mode),
    field("csrfmiddlewaretoken", csrfToken()),
    h("button", { class: "button" }, _("Race friends")),
  );
}
