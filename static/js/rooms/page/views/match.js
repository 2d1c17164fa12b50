/** A match between its races. */

import { classGoal } from "../../../classes/goal.js";
import { hidesPlaces } from "../../../classes/naming.js";
import { button, h, link } from "../../../core/markup.js";
import { _ } from "../../../core/text.js";
import { comingUp, scoreTable, tieNote } from "../../match/view.js";
import { matchHeadline, progressInWords } from "../../match/words.js";
import { runsRaces } from "../../room.js";
import { teamScores } from "../../teams.js";
import { ownResult } from "./standings.js";

/** @import { Match } from "../../../realtime/protocol.js" */
/** @import { Actions } from "../actions.js" */
/** @import { PageState } from "../state.js" */

const LINES_BETWEEN_RACES = 8;

/**
 * @param {PageState} state
 * @param {Match} match
 * @param {Actions} actions
 */
export function betweenRaces(state, match, actions) {
  const { room, me } = state;
  const { paused } = match;
  const pause = paused ? _("Go on") : _("Pause");
  const debrief = `/r/${room.code}/debrief/${room.race}`;
  return h(
    "div",
    { class: "card" },
    h("h2", { tabindex: -1 }, matchHeadline(state, match)),
    h("p", { class: "muted" }, progressInWords(match)),
    comingUp(state, match),
    runsRaces(room, me) &&
      button(paused ? "primary" : "", () => actions.pauseMatch(!paused), pause),
    teamScores(state, match.teams),
    classGoal(state),
    hidesPlaces(state) && ownResult(state),
    scoreTable(state, match, paused ? match.scores.length : LINES_BETWEEN_RACES),
    tieNote(state, match),
    h(
      "div",
      { class: "cluster" },
      paused && !hidesPlaces(state) && link(debrief, _("Debrief"), "_blank"),
      ...gamesToFinish(state, match, actions).map(([label, finish]) => button("", finish, label)),
    ),
  );
}

/**
 * Offer the games that the match cut off, as far as there is time for them.
 * @param {PageState} state
 * @param {Match} match
 * @param {Actions} actions
 * @returns {[label: string, finish: () => unknown][]}
 */
export function gamesToFinish({ unfinished }, match, { finishGame }) {
  return [...unfinished]
    .filter(([, race]) => match.over || match.paused || race === match.race)
    .map(([game, race]) => [_("Finish my race %(race)s", { race }), () => finishGame(game)]);
}
