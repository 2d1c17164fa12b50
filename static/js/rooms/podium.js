/** The first three places of a finished race or match, and a race's headline. */

import { namedRows } from "../classes/naming.js";
import { art, h } from "../core/markup.js";
import { _, listOf } from "../core/text.js";
import { resultInWords } from "../games/ranking.js";
import { dealLabel } from "./room.js";
import { gameRaced } from "./state.js";
import { teamsHeadline } from "./teams.js";

/** @import { Child } from "../core/markup.js" */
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
  return (
    teamsHeadline(state, state.room.team_scores) ||
    winnersInWords(state, winnersAt(state, 1)) ||
    _("The race is over")
  );
}

/**
 * @param {RoomState} state
 * @param {{player: string, name: string}[]} winners
 */
export function winnersInWords(state, winners) {
  if (!winners.length) return "";
  if (winners.length > MOST_NAMES) return _("It's a tie!");
  if (winners.length > 1)
    return _("%(names)s win!", { names: listOf(winners.map((row) => row.name)) });
  const [{ player, name }] = winners;
  return player === state.me && !state.isScreen ? _("You win!") : _("%(name)s wins!", { name });
}

/** Name the game that was raced, which may not be the next race's. @param {RoomState} state */
export function raceTitle(state) {
  return `${gameRaced(state)} · ${dealLabel(state.room)}`;
}

/** @param {RoomState} state */
export function podium(state) {
  const named = namedRows(state);
  return podiumOf(
    named.filter((row) => row.status === "won"),
    (tied) => [
      h("small", {}, resultInWords(tied[0], state.kit, true, named)),
      tied.every((row) => row.earlier) && h("small", {}, _("played earlier")),
    ],
  );
}

/**
 * Screen readers skip it, since the list beside it says the same.
 * @template {{name: string, place: number | null, bot: number | null}} Placed
 * @param {Placed[]} placed
 * @param {(tied: Placed[]) => Child[]} describe
 */
export function podiumOf(placed, describe) {
  const steps = PLACES.flatMap((place) => {
    const tied = placed.filter((each) => each.place === place);
    if (!tied.length) return [];
    const more = tied.length - MOST_NAMES;
    return h(
      "div",
      { "data-place": place },
      art(tied[0].bot ? "bot" : "bunny"),
      ...tied.slice(0, MOST_NAMES).map(({ name }) => h("bdi", {}, name)),
      more > 0 && h("bdi", {}, _("and %(count)s more", { count: more })),
      h("p", {}, h("b", {}, place), ...describe(tied)),
    );
  });
  return steps.length > 0 && h("div", { class: "podium", "aria-hidden": "true" }, ...steps);
}
