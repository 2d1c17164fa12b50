/** The dialog in which a player changes their name. */

import { askForText } from "../core/dialogs.js";
import { post } from "../core/http.js";
import { _ } from "../core/text.js";

/** @import { Player } from "../core/http.js" */

/**
 * @param {Player} player
 * @param {(renamed: Player) => void} onSave
 * @param {string} [note]
 */
export function renamePlayer(player, onSave, note) {
  const save = async (/** @type {string} */ name) => {
    const reply = await post("/api/session", { name });
    if (reply.ok) onSave(reply.player);
    return reply;
  };
  return askForText(_("What shall we call you?"), _("Your name"), player.name, save, note);
}
