/** Three, two, one. It follows from the race's start and the server's clock. */

import { fill, h } from "../core/dom.js";
import { pop } from "../core/motion.js";
import { announce } from "../core/notices.js";
import { play } from "../core/sound.js";
import { _ } from "../core/text.js";

/**
 * @param {HTMLElement} element
 * @param {number} msLeft
 */
export function drawCountdown(element, msLeft) {
  const seconds = String(Math.min(3, Math.ceil(msLeft / 1000)));
  const shown = element.hidden ? null : element.querySelector("b")?.textContent;
  element.hidden = msLeft <= 0;
  if (element.hidden) {
    if (shown) announce(_("Go!"));
  } else if (shown !== seconds) {
    const number = h("b", {}, seconds);
    fill(element, h("p", {}, _("Get ready…")), number);
    pop(number);
    play("tick");
    announce(shown ? seconds : _("The race starts in %(seconds)s", { seconds }));
  }
}
