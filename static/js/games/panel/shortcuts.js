/** Decides which key presses are the game's, wherever on the page the focus is. */

import { DOUBLE_TAP_MS } from "../../core/motion.js";
import { keyName } from "./key_names.js";

/** @import { Key } from "../kit.js" */

const FIELDS = "input, textarea, select, [contenteditable]";
const CONTROLS = "button, a[href], summary";

/**
 * @param {HTMLElement} root Shortcuts work while it is on show.
 * @param {(key: Key) => boolean} onKey Returns whether it used the key.
 * @param {AbortSignal} signal
 */
export function listenForShortcuts(root, onKey, signal) {
  let pressedAt = -DOUBLE_TAP_MS;

  /** @param {KeyboardEvent} event */
  function isUsed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || root.offsetParent === null) return false;
    const target = event.target instanceof Element ? event.target : document.body;
    const [name, inField] = [keyName(event), target.matches(FIELDS)];
    const presses = name === "Enter" || name === " ";

    // The first press may have moved the focus to a die, which the second must not pick.
    const isSecond = presses && performance.now() - pressedAt < DOUBLE_TAP_MS;
    const onControl = target.matches(CONTROLS);
    if (!isSecond) pressedAt = presses ? performance.now() : -DOUBLE_TAP_MS;
    if (isSecond && (onControl || (name === "Enter" && !inField))) return true;

    if (document.querySelector("dialog[open]") || (inField && !root.contains(target))) return false;
    // A held key would play dice that nobody has seen.
    if (event.repeat && (name === "Enter" || /^\S$/u.test(name))) return true;
    if (presses && onControl && !root.querySelector(".board")?.contains(target)) return false;
    return onKey({ name, inField, onControl });
  }

  addEventListener("keydown", (event) => isUsed(event) && event.preventDefault(), { signal });
}
