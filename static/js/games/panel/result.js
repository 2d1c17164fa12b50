/** The card that replaces the board when a game has ended. */

import { csrfToken } from "../../core/http.js";
import { art, button, figures, gameArt, h, link } from "../../core/markup.js";
import { toast } from "../../core/notices.js";
import { build } from "../../core/patcher.js";
import { share } from "../../core/share.js";
import { _, duration } from "../../core/text.js";
import { report } from "../../moderation/report.js";
import { ranking } from "../ranking.js";
import { pointsFigures, recordBanner, whyNoPoints } from "./points.js";

/** @import { GameStats } from "../../core/http.js" */
/** @import { Figure } from "../../core/markup.js" */
/** @import { Kit, Mode } from "../kit.js" */
/** @import { Game } from "../../realtime/protocol.js" */

/**
 * @typedef {{mode: Mode, kit: Kit, racing: boolean}} Setting
 */

const ROOM_PATIENCE_MS = 10_000;

let askedForRoomAt = -ROOM_PATIENCE_MS;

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
  const caveat = stats?.void ? "" : caveatInWords(game, stats);
  const rivals = racing ? [] : (stats?.rivals ?? []);
  const placings = rivals.map(({ standing, ...rest }) => ({ ...standing, ...rest }));
  return h(
    "section",
    { class: `card result ${game.status}` },
    won ? gameArt(mode.game, "cover") : art("bunny", "sad"),
    h("h2", { tabindex: -1, "aria-describedby": "outcome" }, heading),
    h("p", { id: "outcome", class: "muted" }, outcomeInWords(game, kit)),
    endedHere && recordBanner(game, stats),
    figures([...kit.finalFigures(game), ...generalFigures(game, stats)]),
    game.par !== null &&
      h("p", { class: "muted par-note" }, _("Par is the coach's score on the same dice.")),
    (stats?.points || game.last?.points !== undefined) && figures(pointsFigures(game, stats)),
    caveat && h("p", { class: "callout" }, caveat),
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
 * @param {Kit} kit
 */
function outcomeInWords(game, kit) {
  const count = kit.countPlayed?.(game) ?? game.count;
  const taken = kit.countInWords(count);
  if (game.status === "won") return _("You won in %(taken)s.", { taken });
  if (game.status === "lost") return _("You lost after %(taken)s.", { taken });
  return count ? _("You stopped after %(taken)s.", { taken }) : _("You stopped at the start.");
}

/**
 * Say what the game does not count for, or return "".
 * @param {Game} game
 * @param {GameStats | null} stats
 */
function caveatInWords(game, stats) {
  if (game.hinted) {
    return stats?.points
      ? _("You used hints, so this game earns no points and sets no record.")
      : _("You used hints, so this game sets no record.");
  }
  if (isOldDaily(game)) return _("An old daily doesn't count for leaderboards or your streak.");
  return whyNoPoints(game, stats);
}

/** @param {Game} game */
function isOldDaily({ date, ranked }) {
  return date !== null && !ranked;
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
  const dailies = isOldDaily(game)
    ? link(`/play/${game.mode}`, _("Today's daily"))
    : link("/", _("More dailies"));
  return [
    sharing,
    review,
    link(`/practice/${game.mode}`, kit.playAgain()),
    button("", () => raceFriends(game.mode), _("Race friends")),
    game.date ? dailies : button("", challenge, _("Challenge a friend")),
    game.date
      ? link(`/boards/${game.mode}?day=${game.date}`, _("Leaderboard"))
      : link(`/stats/${game.mode}`, _("Statistics")),
  ];
}

/** Each request makes a room, so a second is sent only if the first seems to be lost. @param {string} mode */
function raceFriends(mode) {
  if (performance.now() - askedForRoomAt < ROOM_PATIENCE_MS) return;
  askedForRoomAt = performance.now();
  const forget = () => {
    askedForRoomAt = -ROOM_PATIENCE_MS;
  };
  addEventListener("pagehide", forget, { once: true });
  toast(_("Making a room…"));
  const field = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("input", { type: "hidden", name, value });
  const fields = [field("mode", mode), field("csrfmiddlewaretoken", csrfToken())];
  const form = build(h("form", { method: "post", action: "/rooms" }, ...fields));
  document.body.appendChild(form).submit();
}
