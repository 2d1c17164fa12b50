/** What MDN's compatibility data says of a feature, such as "css.selectors.has". */

import { createRequire } from "node:module";

/** @import { BrowserName, Identifier } from "@mdn/browser-compat-data" */

/**
 * @typedef {object} Use One place where a file may rely on a feature.
 * @property {string} feature Its path in MDN's data. A path that is not there is no feature.
 * @property {number} line
 * @property {string[]} [prefixes] Every vendor prefix that it is written with, and "" for none.
 */

const require = createRequire(import.meta.url);
/** @type {any} */
const data = require("@mdn/browser-compat-data");

/** The oldest supported version of each browser. @type {Record<string, string>} */
export const FLOOR = require("../../package.json").browserFloor;

/**
 * @param {string} feature
 * @returns {Identifier | undefined}
 */
function entry(feature) {
  const step = (/** @type {any} */ node, /** @type {string} */ key) =>
    node && Object.hasOwn(node, key) ? node[key] : undefined;
  return feature.split(".").reduce(step, data);
}

/** @param {string} feature */
export function isKnown(feature) {
  return Boolean(entry(feature)?.__compat);
}

/**
 * Every feature below this one, the nearest first.
 * @param {string} feature
 * @returns {string[]}
 */
export function below(feature) {
  const names = Object.keys(entry(feature) ?? {}).filter((name) => name !== "__compat");
  const children = names.map((name) => `${feature}.${name}`);
  return [...children, ...children.flatMap(below)];
}

/** The browsers of the floor that lack a feature. @param {Omit<Use, "line">} use */
export function browsersWithout(use) {
  if (!isKnown(use.feature)) return [];
  return Object.entries(FLOOR)
    .filter(([browser, version]) => !isIn(browser, version, use))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

/**
 * Partial support does not count.
 * @param {string} browser
 * @param {string} version
 * @param {Omit<Use, "line">} use
 */
export function isIn(browser, version, { feature, prefixes = [""] }) {
  const support = entry(feature)?.__compat?.support[/** @type {BrowserName} */ (browser)];
  return [support ?? []]
    .flat()
    .filter((one) => !one.flags && !one.alternative_name && !one.partial_implementation)
    .filter((one) => prefixes.includes(one.prefix ?? ""))
    .some(
      (one) => isAtLeast(version, one.version_added) && !isAtLeast(version, one.version_removed),
    );
}

/**
 * @param {string} version
 * @param {string | false | undefined} since Such as "15.4", "≤37" or "preview".
 */
function isAtLeast(version, since) {
  if (!since || since === "preview") return false;
  return version.localeCompare(since.replace("≤", ""), "en", { numeric: true }) >= 0;
}
