/** The finish of a race or a match, as the room page and the big screen both show it. */

import { animal } from "../accounts/animals.js";
import { hidesPlaces } from "../classes/naming.js";
import { classNames, h, scenery } from "../core/markup.js";
import { isRevealed } from "./ceremony.js";
import { awardList } from "./match/view.js";
import { matchHeadline, progressInWords } from "./match/words.js";
import { headline, podium, raceTitle } from "./podium.js";
import { teamScores } from "./teams.js";

/** @import { RoomState } from "./state.js" */

const MOST_ONLOOKERS = 5;
const SWAGS = 10;

/** The headline is there from the start, for a screen reader, and shows with the winner. @param {RoomState} state */
export function stage(state) {
  const { match, team_scores } = state.room;
  const suspense = !isRevealed(state, 1) && "unrevealed";
  const words = finalHeadline(state);
  return h(
    "div",
    { class: "stage meadow" },
    h("div", { class: "bunting" }, ...Array.from({ length: SWAGS }, () => scenery("bunting"))),
    h(
      "header",
      {},
      h("h2", { tabindex: -1, class: suspense, style: { "--letters": words.length } }, words),
      h("p", {}, match ? progressInWords(match) : raceTitle(state)),
    ),
    h(
      "div",
      { class: classNames("stage-teams", suspense) },
      teamScores(state, match?.teams ?? team_scores),
    ),
    podium(state) || onlookers(state),
    match && awardList(state, match),
  );
}

/** @param {RoomState} state */
export function finalHeadline(state) {
  const { match } = state.room;
  return match ? matchHeadline(state, match) : headline(state);
}

/** With nobody on the podium, the racers rest by the carrots. @param {RoomState} state */
function onlookers(state) {
  const racers = hidesPlaces(state) ? [] : state.room.rows.slice(0, MOST_ONLOOKERS);
  const resting = racers.map((racer) => animal(racer, "wait"));
  return h("div", { class: "onlookers" }, ...resting, scenery("basket"));
}
