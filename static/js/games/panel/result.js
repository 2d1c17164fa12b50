/** The card that replaces the board when a game has ended. */

import { animal } from "../../accounts/animals.js";
import { art, figures, h, link } from "../../core/markup.js";
import { _, duration } from "../../core/text.js";
import { offerReport } from "../../moderation/report.js";
import { ranking } from "../ranking.js";
import { afterHomework, isOldDaily, nextSteps, reviewAddress } from "./next_steps.js";
import { pointsFigures, recordBanner, whyNoPoints } from "./points.js";

/** @import { GameStats, Player, Rival } from "../../core/http.js" */
/** @import { Figure } from "../../core/markup.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Onward } from "./next_steps.js" */
/** @import { Game } from "../../realtime/protocol.js" */

/**
 * @typedef {{player: Player, kit: Kit, racing: boolean, onward?: Onward}} Setting
 */

/**
 * @param {Game} game
 * @param {GameStats | null} stats
 * @param {Setting} setting
 * @param {boolean} endedHere Only a game that ended on this page can have set today's record.
 */
export function resultCard(game, stats, { player, kit, racing, onward }, endedHere) {
  const ending = game.void ? "void" : game.status;
  const pose = ending === "won" ? "win" : ending === "quit" ? "wait" : "slip";
  const portrait = animal({ player: player.id, character: player.character }, pose);
  const headline = h(
    "div",
    { "data-spoken": true },
    h("h2", { tabindex: -1, "aria-describedby": "outcome" }, headingOf(ending, kit)),
    h("p", { id: "outcome", class: "muted" }, outcomeInWords(game, kit)),
  );
  const record = endedHere && recordBanner(game, stats);
  const words = caveatInWords(game, stats);
  const caveat = words && h("p", { class: "callout" }, words);
  if (racing) {
    // In a new tab, since leaving this page would miss the finish.
    const review = link(reviewAddress(game), _("Review"), "_blank");
    const parts = [portrait, headline, review, record, caveat];
    return h("section", { class: `card result compact ${ending}` }, ...parts);
  }

  const hasPoints = Boolean(stats?.points) || game.last?.points !== undefined;
  return h(
    "section",
    { class: `card result ${ending}` },
    h("div", { class: "result-scene meadow" }, portrait, ending === "won" && art("patch")),
    h(
      "div",
      { class: "result-body" },
      headline,
      record,
      figures([...kit.finalFigures(game), ...generalFigures(game, stats)]),
      game.par !== null &&
        h("p", { class: "muted par-note" }, _("Par is the coach's score on the same dice.")),
      hasPoints && !game.void && figures(pointsFigures(game, stats)),
      caveat,
      game.homework ? afterHomework(game, onward) : nextSteps(game, stats, kit),
      rivalList(game, stats?.rivals ?? [], kit),
    ),
  );
}

/**
 * @param {string} ending
 * @param {Kit} kit
 */
function headingOf(ending, kit) {
  if (ending === "won") return kit.victory();
  if (ending === "void") return _("Voided");
  return ending === "lost" ? _("Not this time") : _("Good try!");
}

/**
 * @param {Game} game
 * @param {Kit} kit
 */
function outcomeInWords(game, kit) {
  if (game.void) return _("A moderator has voided this game.");
  const count = kit.countPlayed?.(game) ?? game.count;
  const taken = kit.countInWords(count);
  if (game.status === "won") return _("You did it in %(taken)s.", { taken });
  if (game.status === "lost") return _("You lost after %(taken)s.", { taken });
  return count ? _("You stopped after %(taken)s.", { taken }) : _("You stopped at the start.");
}

/**
 * Say what the game does not count for, or return "".
 * @param {Game} game
 * @param {GameStats | null} stats
 */
function caveatInWords(game, stats) {
  if (game.void) return _("It counts for nothing: no points, place, streak or record.");
  if (game.hinted) {
    return stats?.points
      ? _("You used hints, so this game earns no points and sets no record.")
      : _("You used hints, so this game sets no record.");
  }
  if (isOldDaily(game)) return _("An old daily doesn't count for leaderboards or your streak.");
  if (stats?.held) {
    return _(
      "That was so quick that a moderator will check it before it goes on the leaderboards.",
    );
  }
  return whyNoPoints(game, stats);
}

/**
 * @param {Game} game
 * @param {GameStats | null} stats
 */
function generalFigures(game, stats) {
  /** @type {Figure[]} */
  const list = game.par === null ? [] : [[_("Par"), game.par]];
  if (game.elapsed_ms !== null) list.push([_("Time"), duration(game.elapsed_ms), "clock"]);
  if (game.void) return list;
  const { place, winners, best } = stats ?? {};
  if (best) list.push([_("Your best"), best]);
  if (!game.ranked || game.status !== "won") return list;
  // A win that is held, or whose player keeps off the boards, has no place.
  const rank = place && winners ? _("%(place)s of %(winners)s", { place, winners }) : !stats && "…";
  if (rank) list.push([_("Place on this server"), rank]);
  list.push([_("Day streak"), stats?.streak ?? "…"]);
  return list;
}

/**
 * @param {Game} game
 * @param {Rival[]} rivals
 * @param {Kit} kit
 */
function rivalList(game, rivals, kit) {
  const placings = rivals.map(({ standing, ...rest }) => ({ ...standing, ...rest }));
  return (
    placings.length > 0 &&
    h(
      "div",
      { class: "rival-list" },
      h("h3", {}, game.date ? _("In your rooms") : _("On the same dice")),
      ranking(placings, { ownGame: game.id, kit, isFinal: false, onPerson: offerReport }),
    )
  );
}
