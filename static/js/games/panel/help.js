/** How to Play: a dialog that the server drew, which opens only when asked. */

import { button, byId } from "../../core/dom.js";
import { recall, remember } from "../../core/preferences.js";
import { _ } from "../../core/text.js";

/** @param {string} game */
export function openHelp(game) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(`help-${game}`));
  dialog.showModal();
  dialog.scrollTop = 0;
}

/**
 * Return a button that opens the help, until the player has played this game here.
 * @param {string} game
 */
export function offerHelp(game) {
  if (recall(`played ${game}`)) return null;
  return button("quiet", () => openHelp(game), _("New here?"));
}

/** @param {string} game */
export function notePlayed(game) {
  remember(`played ${game}`, true);
}
