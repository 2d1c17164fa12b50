/** On a page that has no socket, says when its room has begun a race. */

import { byId } from "../core/dom.js";

const POLL_MS = 3000;

const alert = byId("race-alert");
const notice = /** @type {HTMLElement} */ (alert.firstElementChild);

async function look() {
  if (!document.hidden) {
    const response = await fetch(alert.dataset.url ?? "").catch(() => null);
    if (response?.status === 403 || response?.status === 404) return;
    if (response?.ok) notice.hidden = !(await response.json()).racing;
  }
  setTimeout(look, POLL_MS);
}

void look();
