/** Help for a player: the How to Play dialog that the server drew, and the coach's hints. */

import { confirm } from "../../core/dialogs.js";
import { byId } from "../../core/dom.js";
import { button } from "../../core/markup.js";
import { build } from "../../core/patcher.js";
import { recall, remember } from "../../core/preferences.js";
import { _ } from "../../core/text.js";
import { loadCoaching } from "../kit.js";

/** @import { Kit, Mode } from "../kit.js" */
/** @import { Move } from "../../realtime/protocol.js" */

/** @param {Mode["help"]} name */
export function openHelp(name) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(`help-${name}`));
  dialog.showModal();
  dialog.scrollTop = 0;
}

/**
 * Return a button that opens the help, until the player has played this game here.
 * @param {Mode} mode
 */
export function offerHelp({ game, help }) {
  if (recall(`played ${game}`)) return null;
  return build(button("quiet", () => openHelp(help), _("New here?")));
}

/** @param {string} slug */
export function notePlayed(slug) {
  remember(`played ${slug}`, true);
}

/** Resolve to whether the player accepts what a game's first hint costs. @param {Kit} kit */
export function confirmHint(kit) {
  const price = kit.hintPrice?.() ?? _("A game with hints sets no record.");
  return confirm(_("Ask the coach?"), price, _("Give me a hint"));
}

/**
 * @param {Mode} mode
 * @param {{best: Move, why: {reason: string}}} hint
 */
export async function hintInWords(mode, { best, why }) {
  const coaching = await loadCoaching(mode);
  return coaching.hint({ move: best, best, cost: 0, why });
}
