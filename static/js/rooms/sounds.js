/** What is heard, and said to a screen reader, as a race begins, nears its end and is won. */

import { announce } from "../core/notices.js";
import { playSound } from "../core/sound.js";
import { _ } from "../core/text.js";
import { isInCeremony, isRevealed, prizewinners, revealsWinner } from "./ceremony.js";
import { isLastCall, lastCallInWords } from "./overlays.js";
import { countdownOf } from "./state.js";

/** @import { RoomState } from "./state.js" */

/**
 * @param {RoomState} state
 * @param {RoomState | null} before
 */
export function soundChanges(state, before) {
  soundCountdown(countdownOf(state), before ? countdownOf(before) : 0);
  if (!before) return;
  if (isLastCall(state) && !isLastCall(before)) {
    playSound("last_call");
    announce(lastCallInWords(state));
  }
  if (revealsWinner(before, state)) playSound(prizewinners(state).length ? "fanfare" : "step");
  else if (isInCeremony(before) && revealsMore(before, state)) playSound("step");
}

/**
 * @param {RoomState} before
 * @param {RoomState} state
 */
function revealsMore(before, state) {
  const beats = /** @type {const} */ ([3, 2, "awards"]);
  return beats.some((beat) => isRevealed(state, beat) && !isRevealed(before, beat));
}

/**
 * @param {number} seconds
 * @param {number} before
 */
function soundCountdown(seconds, before) {
  if (seconds === before) return;
  playSound(seconds ? "tick" : "go");
  if (!seconds) announce(_("Go!"));
  else announce(before ? String(seconds) : _("The race starts in %(seconds)s", { seconds }));
}
