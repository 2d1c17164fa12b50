/** The first three places of a finished race, and its headline. */

import { namedRows } from "../classes/naming.js";
import { art, h } from "../core/markup.js";
import { _, listOf } from "../core/text.js";
import { resultInWords } from "../games/ranking.js";
import { dealLabel, raceModeOf } from "./room.js";

/** @import { RoomState } from "./state.js" */

const PLACES = [1, 2, 3];
const MOST_NAMES = 3;

/**
 * @param {RoomState} state
 * @param {number} place
 */
export function winnersAt(state, place) {
  return namedRows(state).filter((row) => row.place === place && row.status === "won");
}

/** Return the rows that the podium names. @param {RoomState} state */
export function podiumRows(state) {
  return PLACES.flatMap((place) => winnersAt(state, place).slice(0, MOST_NAMES));
}

/** @param {RoomState} state */
export function headline(state) {
  const winners = winnersAt(state, 1);
  if (!winners.length) return _("The race is over");
  if (winners.length > MOST_NAMES) return _("It's a tie!");
  if (winners.length > 1)
    return _("%(names)s win!", { names: listOf(winners.map((row) => row.name)) });
  const [{ player, name }] = winners;
  return player === state.me && !state.isScreen ? _("You win!") : _("%(name)s wins!", { name });
}

/** Name the game that was raced, which may not be the next race's. @param {RoomState} state */
export function raceTitle({ room, setup }) {
  return `${setup.modes[raceModeOf(room)].title} · ${dealLabel(room)}`;
}

/** Screen readers skip it, since the standings say the same. @param {RoomState} state */
export function podium(state) {
  const steps = PLACES.flatMap((place) => {
    const tied = winnersAt(state, place);
    if (!tied.length) return [];
    const result = resultInWords(tied[0], state.kit, true, namedRows(state));
    const earlier = tied.every((row) => row.earlier) && h("small", {}, _("played earlier"));
    const more = tied.length - MOST_NAMES;
    return h(
      "div",
      { "data-place": place },
      art(tied[0].bot ? "bot" : "bunny"),
      ...tied.slice(0, MOST_NAMES).map(({ name }) => h("bdi", {}, name)),
      more > 0 && h("bdi", {}, _("and %(count)s more", { count: more })),
      h("p", {}, h("b", {}, place), h("small", {}, result), earlier),
    );
  });
  return steps.length > 0 && h("div", { class: "podium", "aria-hidden": "true" }, ...steps);
}
