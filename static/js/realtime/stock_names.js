/** A room is pushed alike to all, so those who have no name of their own come named in English. */

import { _ } from "../core/text.js";

const NAMES = new Map([
  ["Sleepy Bot", _("Sleepy Bot")],
  ["Steady Bot", _("Steady Bot")],
  ["Brainy Bot", _("Brainy Bot")],
  ["Banned player", _("Banned player")],
  ["Former player", _("Former player")],
  ["Big screen", _("Big screen")],
]);

/**
 * For `JSON.parse`. A number after a name, which tells namesakes apart, stays.
 * @this {object}
 * @param {string} key
 * @param {unknown} value
 */
export function translateStockNames(key, value) {
  if (key !== "name" || typeof value !== "string" || !("player" in this)) return value;
  return value.replace(/^\D+?(?=( \d+)?$)/, (name) => NAMES.get(name) ?? name);
}
