/** Telling the player something without taking their focus. */

import { animal, STRANGER } from "../accounts/animals.js";
import { byId, closeDialogs } from "./dom.js";
import { h } from "./markup.js";
import { build, fill } from "./patcher.js";
import { speak } from "./speech/speaker.js";
import { _ } from "./text.js";

/** @import { Child } from "./markup.js" */

const TOAST_MS = 3500;

let trouble = "";
let toastTimer = 0;

/** Say something to a screen reader, once, and read it aloud if that is on. @param {string} text */
export function announce(text) {
  mention(text);
  speak(text);
}

/** Tell only a screen reader, since reading it aloud would cut short a sum. @param {string} text */
export function mention(text) {
  // A new node is read out even when its words are the same as the last one's.
  const region = byId("announcer");
  region.append(build(h("p", {}, text)));
  // The one before stays, since a message that is removed at once may never be read.
  if (region.children.length > 2) region.firstElementChild?.remove();
}

/** Show a message for a moment. @param {string} text */
export function toast(text) {
  draw(text);
  speak(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => draw(trouble), TOAST_MS);
}

/** Show a message until it is replaced, or cleared with "". @param {string} text */
export function showTrouble(text) {
  if (text !== trouble) draw(text);
  trouble = text;
}

/**
 * Replace the page with the reason why it cannot go on.
 * @param {string} heading
 * @param {string} explanation
 * @param {Child} offer A link to show before the one to the home page.
 * @param {boolean} leadsHome
 */
export function deadEnd(heading, explanation, offer = false, leadsHome = true) {
  showTrouble("");
  closeDialogs();
  const title = build(h("h2", { tabindex: -1 }, heading));
  const home = h(
    "a",
    { class: offer ? "button" : "button primary", href: "/" },
    _("Go to today's games"),
  );
  const main = document.querySelector("main");
  // Hidden, not removed: a late reply may still draw into them.
  const old = build(h("div", { hidden: true }, ...(main?.children ?? [])));
  const words = [title, h("p", {}, explanation)];
  main?.append(
    old,
    build(
      h("div", { class: "empty" }, animal(STRANGER, "slip"), ...words, offer, leadsHome && home),
    ),
  );
  title.focus();
}

/** @param {string} text */
function draw(text) {
  fill(byId("notice"), text && h("p", {}, text));
}
