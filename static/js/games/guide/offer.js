/** Who is offered a guided first game, and how it is opened. The rest loads only when asked for. */

import { get } from "../../core/http.js";
import { art, button } from "../../core/markup.js";
import { toast } from "../../core/notices.js";
import { recall, remember } from "../../core/preferences.js";
import { showSending } from "../../core/sending.js";
import { hush } from "../../core/speech/speaker.js";
import { _ } from "../../core/text.js";
import { loadKit } from "../kit.js";

/** @import { Someone } from "../../accounts/animals.js" */
/** @import { Mode } from "../kit.js" */

/** Plays the guided game for a visitor who is not a player yet. @type {Someone} */
export const VISITOR = { player: "0", character: "rabbit" };

const STYLES = new URL("../../../css/games/guide.css", import.meta.url).pathname;

/** Hears "learned" when someone stops being new to a game. */
export const learners = new EventTarget();

/** What this page has noted, in case the browser stores nothing. @type {Set<string>} */
const noted = new Set();
/** Of the guide that is loading or open. @type {AbortController | null} */
let current = null;
/** @type {Promise<unknown> | null} */
let styles = null;

/**
 * It is kept for each player, since a family or a class shares its devices.
 * @param {Mode} mode
 * @param {string} player
 */
export function isNewTo({ game, guide }, player) {
  const key = `learned ${game} ${player}`;
  return guide && !noted.has(key) && !recall(key);
}

/**
 * Note that the player has played the game, or has seen or skipped its guide.
 * @param {Mode} mode
 * @param {string} player
 */
export function noteLearned(mode, player) {
  if (!isNewTo(mode, player)) return;
  const key = `learned ${mode.game} ${player}`;
  noted.add(key);
  remember(key, true);
  learners.dispatchEvent(new Event("learned"));
}

/** @param {() => unknown} open */
export function guideButton(open) {
  return button("guide-offer", open, art("hand"), _("Show me how"));
}

/**
 * Resolve once the guide has closed, or has failed to open.
 * @param {Mode} mode
 * @param {Someone} owner
 */
export async function openGuide(mode, owner) {
  if (current) return;
  current = new AbortController();
  const { signal } = current;
  try {
    const parts = await showSending(load(mode)).catch(() => null);
    if (signal.aborted) return;
    if (!parts) return toast(_("We can't reach the server. Try again."));
    await parts.runGuide({ ...parts, mode, owner }, signal);
    if (signal.aborted) return;
    hush();
    noteLearned(mode, owner.player);
  } finally {
    current = null;
  }
}

/** Make way for something that cannot wait. The player has not skipped it, so it stays on offer. */
export function interruptGuide() {
  current?.abort();
}

/** @param {Mode} mode */
async function load(mode) {
  const [{ runGuide }, kit, guiding, reply] = await Promise.all([
    import("./guide.js"),
    loadKit(mode),
    import(`../${mode.game}/guide.js`),
    get(`/api/guides/${mode.help}`),
    loadStyles(),
  ]);
  return reply.ok ? { runGuide, kit, guiding, steps: reply.steps } : null;
}

function loadStyles() {
  styles ??= new Promise((onload, fail) => {
    const onerror = () => {
      styles = null;
      fail(new Error("The guide's styles did not load."));
    };
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: STYLES });
    document.head.append(Object.assign(link, { onload, onerror }));
  });
  return styles;
}
