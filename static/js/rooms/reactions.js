/** A handful of things to say. They float by, and are neither stored nor read out. */

import { button, byId, fill, h } from "../core/dom.js";
import { pop } from "../core/motion.js";
import { _ } from "../core/text.js";
import { nameOf } from "./room.js";

const SHOWN_MS = 2800;
const MOST_SHOWN = 3;

/** @type {Record<string, string>} */
const WORDS = {
  nice: _("Nice!"),
  wow: _("Wow!"),
  oops: _("Oops!"),
  close: _("So close!"),
  good_game: _("Good game!"),
  again: _("Again!"),
};

/**
 * @param {HTMLElement} element
 * @param {import("./store.js").Scene["act"]} act
 */
export function drawReactionButtons(element, act) {
  const buttons = Object.entries(WORDS).map(([reaction, words]) =>
    button("", () => act("room.react", { reaction }), words),
  );
  fill(element, ...buttons);
}

/**
 * @param {import("../realtime/protocol.js").Room} room
 * @param {{player: string, reaction: string}[]} reactions
 */
export function showReactions(room, reactions) {
  const bubbles = byId("bubbles");
  for (const { player, reaction } of reactions) {
    const bubble = h("p", {}, h("bdi", {}, nameOf(room, player)), h("b", {}, WORDS[reaction]));
    pop(bubbles.appendChild(bubble));
    setTimeout(() => bubble.remove(), SHOWN_MS);
    if (bubbles.children.length > MOST_SHOWN) bubbles.firstElementChild?.remove();
  }
}
