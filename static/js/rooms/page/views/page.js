/** The whole room page, as a function of its state. */

import { hidesClocks } from "../../../classes/naming.js";
import { h, sentenceWith } from "../../../core/markup.js";
import { _, duration } from "../../../core/text.js";
import { lastCallClock, reactionBubbles } from "../../overlays.js";
import { dealLabel, isRunning, msLeft, nameOf, rowOf } from "../../room.js";
import { gameToRace, modeOnShow } from "../../state.js";
import { sceneOf } from "../state.js";
import { finishView } from "./finish.js";
import { lobbyView } from "./lobby.js";
import { raceView } from "./race.js";

/** @import { Child } from "../../../core/markup.js" */
/** @import { Actions } from "../actions.js" */
/** @import { PageState } from "../state.js" */

const NEARLY_OVER_MS = 59_000;

/** @param {PageState} state */
export function headingView(state) {
  const { room, me, player } = state;
  // In a race, nothing else tells a pupil whose name the tablet has.
  const pupil = player.lesson && isRunning(room) && nameOf(room, me);
  const title = pupil || room.name;
  const roomCalled = (/** @type {string} */ code) => _("Room %(code)s", { code });
  return [
    h(
      "h1",
      {},
      ...(title ? [h("bdi", {}, title)] : sentenceWith(roomCalled, h("bdi", {}, room.code))),
    ),
    // Here a last call is always in sight, and moves nothing under a finger.
    h("p", {}, lastCallClock(state) || subtitle(state)),
  ];
}

/** A pupil's neighbours can read their screen, so it does not name their level. @param {PageState} state */
function subtitle(state) {
  const { room, me } = state;
  if (!isRunning(room)) return room.class && gameToRace(state);
  // On a phone, the race's own clock is below the board.
  const left = msLeft(room, state.now);
  if (left < NEARLY_OVER_MS && !hidesClocks(state))
    return _("%(time)s left", { time: duration(left) });
  const level = room.has_levels ? rowOf(room, me)?.level : modeOnShow(state).label;
  const isDoubled = room.match !== null && room.match.race === room.match.of;
  return [level, isDoubled ? _("Last race, double points") : dealLabel(room)]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {PageState} state
 * @param {Actions} actions
 * @returns {Child[]}
 */
export function pageView(state, actions) {
  const scene = sceneOf(state);
  return [
    state.hasTwin && !state.room.class && twinNotice(state),
    scene === "lobby" && lobbyView(state, actions),
    (scene === "lanes" || scene === "panel") && raceView(state, actions),
    scene === "finished" && finishView(state, actions),
    reactionBubbles(state),
  ];
}

/** @param {PageState} state */
function twinNotice({ room, me, player }) {
  const fact = _("You are already here as %(name)s.", { name: nameOf(room, me) ?? player.name });
  const advice = _("To be a second player at the same time, open the link in a private window.");
  return h("p", { id: "twin", class: "callout" }, `${fact} ${advice}`);
}
