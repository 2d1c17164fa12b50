/** On a page that has no socket, says when its room has begun a race. */

import { byId } from "../core/dom.js";

const POLL_MS = 3000;

const alert = byId("race-alert");
const notice = /** @type {HTMLElement} */ (alert.firstElementChild);

/** @param {boolean} racing */
function show(racing) {
  // A guided game fills the window, and would hide the news.
  const guide = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.guide"));
  if (racing && notice.hidden) guide?.close();
  notice.hidden = !racing;
}

async function look() {
  if (!document.hidden) {
    const response = await fetch(alert.dataset.url ?? "").catch(() => null);
    if (response?.status === 403 || response?.status === 404) return;
    if (response?.ok) show((await response.json()).racing);
  }
  setTimeout(look, POLL_MS);
}

void look();
