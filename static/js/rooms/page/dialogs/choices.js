/** The lists that a host chooses from. */

import { h } from "../../../core/markup.js";
import { ngettext } from "../../../core/text.js";

/** @import { PageState } from "../state.js" */

/** @typedef {[value: string | number, label: string]} Choice */

/**
 * @param {PageState} state
 * @returns {Choice[]}
 */
export function minuteChoices({ offers }) {
  return offers.minutes.map((n) => [n, ngettext("%(count)s minute", "%(count)s minutes", n)]);
}

/**
 * @param {string} label
 * @param {Choice[]} offered
 * @param {string} value A script may have chosen one that is not offered, and it is then added.
 * @param {(value: string) => unknown} onChoose
 */
export function dropDown(label, offered, value, onChoose) {
  const isOffered = offered.some(([key]) => String(key) === value);
  const choices = isOffered ? offered : [...offered, [value, value]];
  const options = choices.map(([key, words]) => h("option", { key, value: key }, words));
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    onChoose(target.value);
  return h("label", {}, label, h("select", { value, onchange }, ...options));
}
