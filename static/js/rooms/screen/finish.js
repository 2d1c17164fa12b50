/** What the big screen shows after a race: its podium, or its match's scores. */

import { classGoal } from "../../classes/goal.js";
import { namedRows } from "../../classes/naming.js";
import { h } from "../../core/markup.js";
import { resultInWords } from "../../games/ranking.js";
import { awardList, comingUp, matchPodium, scoreTable, tieNote } from "../match/view.js";
import { matchHeadline, progressInWords } from "../match/words.js";
import { headline, podium, podiumRows, raceTitle } from "../podium.js";
import { teamScores } from "../teams.js";

/** @import { Match } from "../../realtime/protocol.js" */
/** @import { ScreenState } from "./state.js" */

const MOST_PLACES = 9;
const MOST_SCORES = 6;

/** @param {ScreenState} state */
export function finish(state) {
  const { kit, room } = state;
  const named = namedRows(state);
  const onPodium = podiumRows(state);
  const places = named
    .slice(0, MOST_PLACES)
    .map((row) =>
      h(
        "li",
        { key: row.player, class: onPodium.includes(row) && "visually-hidden" },
        h("b", {}, row.place ?? "–"),
        h("bdi", {}, row.name),
        h("small", {}, resultInWords(row, kit, true, named)),
      ),
    );
  return h(
    "section",
    { id: "finish", class: (room.team_scores.length > 0 || room.goal) && "full" },
    h("h2", {}, headline(state)),
    h("p", { class: "muted" }, raceTitle(state)),
    teamScores(state, room.team_scores),
    podium(state),
    places.length > 0 && h("ol", { class: "places" }, ...places),
    classGoal(state),
  );
}

/**
 * @param {ScreenState} state
 * @param {Match} match
 */
export function scores(state, match) {
  const table = scoreTable(state, match, MOST_SCORES);
  return h(
    "section",
    { id: "finish", class: "full" },
    h("h2", {}, matchHeadline(state, match)),
    h("p", { class: "muted" }, progressInWords(match)),
    teamScores(state, match.teams),
    match.over && matchPodium(state, match),
    match.over ? h("div", { class: "visually-hidden" }, table) : table,
    tieNote(state, match),
    awardList(state, match),
    classGoal(state),
    !match.over && comingUp(state, match),
  );
}
