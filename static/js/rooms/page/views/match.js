/** A match between its races, and its final. */

import { classGoal } from "../../../classes/goal.js";
import { hidesPlaces } from "../../../classes/naming.js";
import { art, button, classNames, h, link } from "../../../core/markup.js";
import { _ } from "../../../core/text.js";
import { awardList, comingUp, matchPodium, scoreTable, tieNote } from "../../match/view.js";
import { matchHeadline, matchInWords, progressInWords } from "../../match/words.js";
import { racersIn, runsRaces } from "../../room.js";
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
export function matchCard(state, match, actions) {
  const { room, me, unfinished } = state;
  const { over, paused } = match;
  const inCharge = runsRaces(room, me);
  const mayPlayAgain = over && inCharge && racersIn(room).length > 0;
  const finishing = [...unfinished]
    .filter(([, race]) => over || paused || race === match.race)
    .map(([game, race]) =>
      button("", () => actions.finishGame(game), _("Finish my race %(race)s", { race })),
    );
  return h(
    "section",
    { id: "standings", class: classNames("card standings", !over && "between-races") },
    h("h2", { tabindex: -1 }, matchHeadline(state, match)),
    h("p", { class: "muted" }, progressInWords(match)),
    !over && comingUp(state, match),
    !over && inCharge && hostsButtons(match, actions),
    teamScores(state, match.teams),
    over && matchPodium(state, match),
    over && tieNote(state, match),
    mayPlayAgain &&
      button("primary", () => actions.startMatch(match), art("flag"), _("Play again")),
    awardList(state, match),
    classGoal(state),
    hidesPlaces(state) && ownResult(state),
    scoreTable(state, match, over || paused ? match.scores.length : LINES_BETWEEN_RACES),
    !over && tieNote(state, match),
    h(
      "div",
      { class: "result-actions" },
      over && button("", () => actions.share(matchInWords(state, match)), art("share"), _("Share")),
      (over || paused) && link(`/r/${room.code}/debrief/${room.race}`, _("Debrief"), "_blank"),
      ...finishing,
    ),
  );
}

/**
 * @param {Match} match
 * @param {Actions} actions
 */
function hostsButtons({ paused }, { pauseMatch, endMatch }) {
  return h(
    "div",
    { class: "result-actions" },
    button(paused ? "primary" : "", () => pauseMatch(!paused), paused ? _("Go on") : _("Pause")),
    button("", endMatch, _("End match")),
  );
}
