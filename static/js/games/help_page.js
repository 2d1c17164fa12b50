/** How to Play on a page of its own: its guided game, and reading it aloud. */

import { pageData } from "../core/dom.js";
import { ignoreSecondTaps } from "../core/double_tap.js";
import { wireSpeechToggles } from "../core/speech/toggles.js";
import { openGuide, VISITOR } from "./guide/offer.js";

/** @import { Someone } from "../accounts/animals.js" */
/** @import { Mode } from "./kit.js" */

const { mode, owner } = /** @type {{mode: Mode, owner: Someone | null}} */ (pageData());

wireSpeechToggles();
const offer = /** @type {HTMLElement | null} */ (document.querySelector(".guide-offer"));
offer?.addEventListener("click", () => openGuide(mode, owner ?? VISITOR));
if (offer) ignoreSecondTaps(offer);
