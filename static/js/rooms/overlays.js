/** What shows for a moment on both the room page and the big screen: clocks and reactions. */

import { animal } from "../accounts/animals.js";
import { hidesClocks } from "../classes/naming.js";
import { art, button, h } from "../core/markup.js";
import { _, duration } from "../core/text.js";
import { msLeft, personOf } from "./room.js";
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
  const choices = reactions.map((each) => button("", () => react(each), REACTIONS[each]));
  return h(
    "details",
    { id: "reactions", class: "reactions" },
    h("summary", { class: "button quiet" }, _("Say something")),
    h("div", {}, ...choices),
  );
}

/** Screen readers skip them, since a crowd sends many. @param {RoomState} state */
export function reactionBubbles({ bubbles, room }) {
  const items = bubbles.map(({ key, player, reaction }) => {
    const person = personOf(room, player);
    const who = person ? [animal(person, "face"), h("bdi", {}, person.name)] : [];
    return h("p", { key }, ...who, h("b", {}, REACTIONS[reaction]));
  });
  return h("div", { id: "bubbles", class: "bubbles", "aria-hidden": "true" }, ...items);
}
