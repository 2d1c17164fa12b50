/** The home page: counts down to the next day, and moves on to it by itself. */

import { byId, pageData } from "../core/dom.js";
import { get } from "../core/http.js";
import { duration } from "../core/text.js";
import { onWake, serverNow, setClock } from "../realtime/clock.js";

/** @import { Today } from "../core/http.js" */

const RECHECK_MS = 5 * 60_000;
const RECHECK_WHEN_DUE_MS = 2000;

const day = /** @type {Today} */ (pageData());
let checkedAt = performance.now();

async function check() {
  checkedAt = performance.now();
  const askedAt = checkedAt;
  const today = await get("/api/today");
  if (!today.ok) return;
  setClock(today.now, askedAt);
  if (today.date !== day.date) location.reload();
}

function tick() {
  const left = day.ends_at - serverNow();
  byId("countdown").textContent = duration(left + 999);
  if (performance.now() - checkedAt > (left > 0 ? RECHECK_MS : RECHECK_WHEN_DUE_MS)) void check();
}

setClock(day.now, 0);
tick();
setInterval(tick, 250);
onWake(check);
// The Back button may bring the page back as it was before a game.
addEventListener("pageshow", (event) => event.persisted && location.reload());
