/** The buttons that turn reading aloud on and off. They show only where there is a voice. */

import { art, h } from "../markup.js";
import { _ } from "../text.js";
import { canSpeak, isSpeechOn, setSpeech, speak, startSpeech } from "./speaker.js";

/** Make every `.read-aloud` button work, whether it is on the page now or comes later. */
export function wireSpeechToggles() {
  startSpeech(drawToggles);
  addEventListener("click", ({ target }) => {
    const toggle = target instanceof Element && target.closest(".read-aloud");
    if (toggle) turnSpeech(!isSpeechOn(), toggle.closest("dialog") ?? document);
  });
}

/**
 * @param {boolean} on
 * @param {ParentNode} scope Its first `data-spoken` part is read at once.
 */
export function turnSpeech(on, scope) {
  setSpeech(on);
  drawToggles();
  speak(spokenPartOf(scope) || _("Read aloud"));
}

/** @param {ParentNode} scope */
export function spokenPartOf(scope) {
  const parts = /** @type {NodeListOf<HTMLElement>} */ (scope.querySelectorAll("[data-spoken]"));
  // biome-ignore lint/performance/useDomNodeTextContent: its lines are where a voice should pause.
  return [...parts].find((part) => part.offsetParent)?.innerText ?? "";
}

export function speechToggle() {
  const attributes = {
    type: "button",
    class: "icon-button read-aloud",
    hidden: !canSpeak(),
    "aria-label": _("Read aloud"),
    "aria-pressed": String(isSpeechOn()),
  };
  return h("button", attributes, art("speech"));
}

function drawToggles() {
  for (const toggle of document.querySelectorAll(".read-aloud")) {
    toggle.toggleAttribute("hidden", !canSpeak());
    toggle.setAttribute("aria-pressed", String(isSpeechOn()));
  }
}
