/** Warns that a daily is too old to be ranked, including one that grows too old on the page. */

import { byId } from "../core/dom.js";
import { get } from "../core/http.js";
import { announce } from "../core/notices.js";
import { _ } from "../core/text.js";
import { onWake } from "../realtime/clock.js";

/** @import { Game } from "../realtime/protocol.js" */

const RETRY_MS = 10_000;

/**
 * Return a function to call with each state of the game. The warning covers the ghosts, so it goes
 * once the player has chosen to play on. The heading then says it.
 * @returns {(game: Game) => void}
 */
export function oldDailyWarning() {
  const warning = byId("old-daily");
  // Today's daily may have this page's address, at which this game is bookmarked.
  warning.querySelector("a")?.addEventListener("click", () => history.replaceState(null, ""));
  /** @type {number | undefined} */
  let warnedAt;
  return ({ ranked, status, seq, number }) => {
    const values = { number: number ?? "" };
    byId("deal-label").textContent = ranked
      ? _("Daily #%(number)s", values)
      : _("Old daily #%(number)s", values);
    if (!ranked && status === "playing" && warnedAt === undefined) {
      warnedAt = seq;
      announce(warning.querySelector("p")?.textContent ?? "");
    }
    warning.hidden = warnedAt === undefined || status !== "playing";
    warning.classList.toggle("heeded", seq !== warnedAt);
  };
}

/** Call back whenever the server's day ends. @param {() => void} callback */
export function onMidnight(callback) {
  let timer = 0;
  async function wait() {
    const today = await get("/api/today");
    const ring = () => {
      callback();
      void wait();
    };
    clearTimeout(timer);
    timer = today.ok ? setTimeout(ring, today.ends_at - today.now) : setTimeout(wait, RETRY_MS);
  }
  // A timer stands still while its device sleeps.
  onWake(wait);
  void wait();
}
