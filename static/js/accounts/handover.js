/** Leaves a page once its device has passed to another player, even if the tab was asleep then. */

/** A page in a lesson that has no socket hears of its end only by asking. */
const ASK_EVERY_MS = 3000;

const served = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=player]"));
const tabs = "BroadcastChannel" in window ? new BroadcastChannel("player") : null;
let [shown, wayOn] = [served.content, "/"];
const timer = "lesson" in served.dataset ? setInterval(check, ASK_EVERY_MS) : 0;

/**
 * Say whose page this is, for one that has a socket to tell it of any change.
 * @param {string} player
 * @param {string} next Where to go when they are gone.
 */
export function showPlayer(player, next = "/") {
  [shown, wayOn] = [player, next];
  clearInterval(timer);
  tabs?.postMessage(player);
}

export function leavePage() {
  document.body.hidden = true;
  location.replace(wayOn);
}

async function check({ evenHidden = false } = {}) {
  const expected = shown;
  if (!expected || (document.hidden && !evenHidden)) return;
  const answer = await fetch("/api/player").catch(() => null);
  if (answer?.ok && (await answer.json()).player?.id !== expected && shown === expected)
    leavePage();
}

tabs?.addEventListener("message", ({ data }) => data !== shown && check({ evenHidden: true }));
tabs?.postMessage(shown);
document.addEventListener("visibilitychange", () => check());
addEventListener("online", () => check());
addEventListener("pageshow", (event) => event.persisted && check());
