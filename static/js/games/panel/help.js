/** Help for a player: the How to Play dialog that the server drew, and the coach's hints. */

import { confirm } from "../../core/dialogs.js";
import { byId } from "../../core/dom.js";
import { button } from "../../core/markup.js";
import { toast } from "../../core/notices.js";
import { build } from "../../core/patcher.js";
import { recall, remember } from "../../core/preferences.js";
import { _ } from "../../core/text.js";
import { loadCoaching } from "../kit.js";

/** @import { Mode } from "../kit.js" */
/** @import { Connection } from "../../realtime/connection.js" */
/** @import { Game } from "../../realtime/protocol.js" */

/** @param {string} slug */
export function openHelp(slug) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(`help-${slug}`));
  dialog.showModal();
  dialog.scrollTop = 0;
}

/**
 * Return a button that opens the help, until the player has played this game here.
 * @param {string} slug
 */
export function offerHelp(slug) {
  if (recall(`played ${slug}`)) return null;
  return build(button("quiet", () => openHelp(slug), _("New here?")));
}

/** @param {string} slug */
export function notePlayed(slug) {
  remember(`played ${slug}`, true);
}

/**
 * Resolve to the best move, its reason in words and the game as it now is, or to null.
 * @param {Connection} connection
 * @param {Mode} mode
 * @param {Game} game
 */
export async function askForHint(connection, mode, game) {
  const price = _("A game with hints earns no points and sets no record.");
  if (!game.hinted && !(await confirm(_("Ask the coach?"), price, _("Give me a hint"))))
    return null;
  const [reply, coaching] = await Promise.all([
    connection.ask("game.hint", { game: game.id }),
    loadCoaching(mode),
  ]);
  if (!reply.ok) {
    toast(reply.message);
    return null;
  }
  const { best, why } = reply;
  return { game: reply.game, best, words: coaching.hint({ move: best, best, cost: 0, why }) };
}
