/** What shows for a moment on both the room page and the big screen: clocks and reactions. */

import { hidesClocks } from "../classes/naming.js";
import { art, button, h } from "../core/markup.js";
import { _, duration } from "../core/text.js";
import { msLeft } from "./room.js";
import { countdownOf } from "./state.js";

/** @import { Reaction } from "../realtime/protocol.js" */
/** @import { RoomState } from "./state.js" */

/** @type {Record<Reaction, string>} */
const REACTIONS = {
  nice: _("Nice!"),
  wow: _("Wow!"),
  oops: _("Oops!"),
  close: _("So close!"),
  good_game: _("Good game!"),
  again: _("Again!"),
};

/** Each number has its own key, so that its animation plays. @param {RoomState} state */
export function countdown(state) {
  const seconds = countdownOf(state);
  return (
    seconds > 0 &&
    h(
      "div",
      { id: "countdown", class: "countdown" },
      h("p", {}, _("Get ready…")),
      h("b", { key: seconds }, seconds),
    )
  );
}

/** @param {RoomState} state */
export function isLastCall(state) {
  return state.room.phase === "racing" && state.room.last_call_at !== null && !hidesClocks(state);
}

/** @param {RoomState} state */
export function lastCallInWords({ room, now }) {
  return _("Last call! %(time)s", { time: duration(msLeft(room, now)) });
}

/** @param {RoomState} state */
export function lastCallClock(state) {
  const attributes = { id: "last-call", class: "last-call", role: "timer" };
  return isLastCall(state) && h("span", attributes, art("clock"), lastCallInWords(state));
}

/** @param {(reaction: Reaction) => unknown} react */
export function reactionButtons(react) {
  const reactions = /** @type {Reaction[]} */ (Object.keys(REACTIONS));
  return h(
    "div",
    { id: "reactions", class: "reactions", role: "group", "aria-label": _("React") },
    ...reactions.map((reaction) => button("", () => react(reaction), REACTIONS[reaction])),
  );
}

/** Screen readers skip them, since a crowd sends many. @param {RoomState} state */
export function reactionBubbles({ bubbles }) {
  const items = bubbles.map(({ key, name, reaction }) =>
    h("p", { key }, h("bdi", {}, name), h("b", {}, REACTIONS[reaction])),
  );
  return h("div", { id: "bubbles", class: "bubbles", "aria-hidden": "true" }, ...items);
}
