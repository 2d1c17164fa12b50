/** Help for a player: the How to Play dialog that the server drew, and the coach's hints. */

import { confirm } from "../../core/dialogs.js";
import { byId } from "../../core/dom.js";
import { onceAtATime } from "../../core/sending.js";
import { hush, speak } from "../../core/speech/speaker.js";
import { spokenPartOf } from "../../core/speech/toggles.js";
import { _ } from "../../core/text.js";
import { openGuide } from "../guide/offer.js";
import { loadCoaching } from "../kit.js";

/** @import { Someone } from "../../accounts/animals.js" */
/** @import { Kit, Mode } from "../kit.js" */
/** @import { Move } from "../../realtime/protocol.js" */

/**
 * @param {Mode} mode
 * @param {Someone} owner Who would play its guided game.
 */
export function openHelp(mode, owner) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(`help-${mode.help}`));
  const offer = /** @type {HTMLElement | null} */ (dialog.querySelector(".guide-offer"));
  if (offer) {
    // It stays open meanwhile, so that its button can show that the guide is on its way.
    offer.onclick = onceAtATime(async () => {
      await openGuide(mode, owner);
      dialog.close();
    });
  }
  dialog.onclose = hush;
  dialog.showModal();
  dialog.scrollTop = 0;
  speak(spokenPartOf(dialog));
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
