/** What a key means to a game, on any keyboard layout. */

import { parseWhole } from "../../core/text.js";

/**
 * Return "0" to "9" for a digit, "a" to "z" for a letter, or else the browser's name for the key.
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey">} event
 */
export function keyName({ key, code, shiftKey }) {
  const digit = parseWhole(key);
  if (digit !== null) return String(digit);
  // AZERTY's top row types digits only with Shift, and a numeric pad only with Num Lock.
  const digitKey = /^(?:Digit|Numpad)(\d)$/.exec(code);
  if (digitKey && !shiftKey) return digitKey[1];
  // A keyboard for another script has the Latin letters on its keys too, in QWERTY's places.
  const letterKey = /^Key([A-Z])$/.exec(code);
  const isOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  if (letterKey && isOtherScript) return letterKey[1].toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}
