/** What the big screen shows after a race: its podium, or its match's scores. */

import { animal } from "../../accounts/animals.js";
import { classGoal } from "../../classes/goal.js";
import { namedRows } from "../../classes/naming.js";
import { classNames, h } from "../../core/markup.js";
import { resultInWords } from "../../games/ranking.js";
import { isInCeremony } from "../ceremony.js";
import { comingUp, scoreTable, tieNote } from "../match/view.js";
import { matchHeadline, progressInWords } from "../match/words.js";
import { stage } from "../stage.js";
import { teamScores } from "../teams.js";

/** @import { Match } from "../../realtime/protocol.js" */
/** @import { ScreenState } from "./state.js" */

const MOST_PLACES = 8;
const MOST_SCORES = 6;
const FEW_SCORES = 4;
const LAST_ON_PODIUM = 3;

/** @param {ScreenState} state */
export function finish(state) {
  const { match } = state.room;
  if (match && !match.over) return betweenRaces(state, match);
  const table = match && scoreTable(state, match, MOST_SCORES);
  return h(
    "section",
    { id: "finish", class: state.room.goal !== null && "shared" },
    stage(state),
    h(
      "div",
      { id: "also-ran", class: isInCeremony(state) && "unrevealed" },
      table ? h("div", { class: "visually-hidden" }, table) : places(state),
      match && tieNote(state, match),
      classGoal(state),
    ),
  );
}

/** Those on the podium are listed only for a screen reader. @param {ScreenState} state */
function places(state) {
  const named = namedRows(state);
  const items = named.slice(0, MOST_PLACES).map((row) => {
    const isOnPodium = row.status === "won" && (row.place ?? 0) <= LAST_ON_PODIUM && !row.void;
    return h(
      "li",
      { key: row.player, class: isOnPodium && "visually-hidden" },
      h("b", {}, row.place ?? "–"),
      animal(row, "face"),
      h("bdi", {}, row.name),
      h("small", {}, resultInWords(row, state.kit, true, named)),
    );
  });
  return items.length > 0 && h("ol", { class: "places" }, ...items);
}

/**
 * @param {ScreenState} state
 * @param {Match} match
 */
function betweenRaces(state, match) {
  const isShort = match.scores.length <= FEW_SCORES && !match.teams.length && !state.room.goal;
  return h(
    "section",
    { id: "finish", class: "meadow between-races" },
    h(
      "div",
      { class: classNames("card", isShort && "short") },
      h("h2", {}, matchHeadline(state, match)),
      h("p", { class: "muted" }, progressInWords(match)),
      teamScores(state, match.teams),
      scoreTable(state, match, MOST_SCORES),
      tieNote(state, match),
      classGoal(state),
      comingUp(state, match),
    ),
  );
}
