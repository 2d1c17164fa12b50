/** Becoming a player, connecting, and telling the player when either goes wrong. */

import { leavePage, showPlayer } from "../accounts/handover.js";
import { get, post } from "../core/http.js";
import { deadEnd, showTrouble } from "../core/notices.js";
import { _ } from "../core/text.js";
import { Connection, RESTARTING } from "./connection.js";

/** @import { Player, Refusal } from "../core/http.js" */
/** @import { Listener } from "./connection.js" */

const NO_PLAYER = 4401;
const BANNED = 4403;
const FLOODING = 4429;
const UNAVAILABLE = 4503;
const RETRY_MS = 700;
/** Refusals that are worth retrying. A bug, `server.error`, would only happen again. */
const TEMPORARY = ["server.unavailable", "rate.limited", "race.not_started"];

/** Say whether the same request may succeed later. @param {Refusal} refusal */
export function isTemporary({ error }) {
  return error === "offline" || TEMPORARY.includes(error);
}

/** @param {number} ms */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Put into words a refusal that the page is waiting out. @param {{error: string, message?: string}} refusal */
export function troubleIn({ error, message }) {
  if (error === "server.unavailable") return _("The server is having trouble. Trying again…");
  return error === "offline" ? _("Reconnecting…") : (message ?? "");
}

/**
 * Resolve to this browser's player, making a guest if there is none, or to null if refused.
 * @returns {Promise<Player | null>}
 */
export async function signIn() {
  for (;;) {
    const reply = await post("/api/session", {});
    if (reply.ok) return reply.player;
    if (!isTemporary(reply)) {
      deadEnd(_("You can't play just now"), reply.message);
      return null;
    }
    showTrouble(troubleIn(reply));
    await sleep(3 * RETRY_MS);
  }
}

/**
 * @param {Player} player
 * @param {Pick<Listener, "onOpen" | "onPush">} page
 */
export function connect(player, { onOpen, onPush }) {
  let opened = false;
  showPlayer(player.id, player.lesson ? `/r/${player.lesson}/next` : "/");
  const connection = new Connection(player.id, {
    onPush,
    onOpen() {
      opened = true;
      void connection.ask("ping", {}).then((reply) => reply.ok && showTrouble(""));
      onOpen();
    },
    onDrop(code, failures) {
      if (code === NO_PLAYER) void resumeOrLeave(player);
      else if (code === BANNED) void signIn();
      else void explainDrop(code, failures > 2 && !opened).then(showTrouble);
      return code !== NO_PLAYER && code !== BANNED;
    },
  });
  return connection;
}

/**
 * The session has ended. Signing up in another window does that too, but keeps the player.
 * @param {Player} player
 */
async function resumeOrLeave(player) {
  document.querySelector("main")?.toggleAttribute("hidden", true);
  await sleep(RETRY_MS);
  const reply = await get("/api/player");
  if (reply.ok && reply.player?.id === player.id) location.reload();
  else leavePage();
}

/**
 * @param {number} code
 * @param {boolean} neverOpens
 */
async function explainDrop(code, neverOpens) {
  if (code === FLOODING) return _("Dicehop is open in too many windows. Close a few.");
  if (code === RESTARTING) return _("The server is restarting. Back in a moment…");
  if (code === UNAVAILABLE) return troubleIn({ error: "server.unavailable" });
  if (neverOpens && (await get("/api/today")).ok) {
    return _("Live connections are blocked on this network. Try another, or tell the host.");
  }
  return _("Reconnecting…");
}

/**
 * Send a request until its answer is final, saying so while it is held up.
 * @template {{ok: true} | Refusal} R
 * @param {() => Promise<R>} send
 */
export async function persist(send) {
  for (let attempt = 0; ; attempt++) {
    const reply = await send();
    if (reply.ok || !TEMPORARY.includes(reply.error)) {
      if (attempt && (reply.ok || reply.error !== "offline")) showTrouble("");
      return reply;
    }
    const early = reply.error === "race.not_started";
    if (!early) showTrouble(troubleIn(reply));
    await sleep(early ? 100 : RETRY_MS);
  }
}
