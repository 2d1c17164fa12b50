/** Holds a project's pages against the oldest supported browsers. */

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { usesOfApis } from "./apis.js";
import { usesInMarkup } from "./markup.js";
import { usesInStyles } from "./styles.js";
import { browsersWithout } from "./support.js";
import { usesInSyntax } from "./syntax.js";

/**
 * @typedef {object} Exception A feature that some files may use, though a browser lacks it.
 * @property {string[]} features Each stands for those below it too.
 * @property {string[]} files Paths, or their beginnings.
 * @property {string} reason Why such a browser does well without it.
 */

const READERS = Object.entries({
  ".css": usesInStyles,
  ".html": usesInMarkup,
  ".svg": usesInMarkup,
  ".js": usesInSyntax,
});

/**
 * A line for each use of a feature that a browser lacks, and for each exception that is not needed.
 * @param {string} root The folder that holds static/, templates/ and tsconfig.json.
 * @param {Exception[]} exceptions
 */
export function findProblems(root, exceptions) {
  const files = ["static", "templates"]
    .flatMap((folder) => filesIn(root, folder))
    .filter((file) => !file.startsWith("static/i18n/")); // These are only data.
  const scripts = files.filter((file) => file.endsWith(".js")).map((file) => resolve(root, file));
  const apis = usesOfApis(resolve(root, "tsconfig.json"), scripts);
  const unused = new Set(exceptions.flatMap(({ features }) => features));
  /** @type {Set<string>} */
  const problems = new Set();
  for (const file of files) {
    const [path, read] = [resolve(root, file), READERS.find(([end]) => file.endsWith(end))?.[1]];
    const allowed = exceptions
      .filter((one) => one.files.some((start) => file.startsWith(start)))
      .flatMap(({ features }) => features);
    try {
      for (const use of [
        ...(read?.(readFileSync(path, "utf8")) ?? []),
        ...(apis.get(path) ?? []),
      ]) {
        const lacking = browsersWithout(use).join(", ");
        const excuse = allowed.find((feature) => `${use.feature}.`.startsWith(`${feature}.`));
        if (lacking && excuse) unused.delete(excuse);
        else if (lacking) problems.add(`${file}:${use.line}: ${use.feature} is not in ${lacking}`);
      }
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      problems.add(`${file}: syntax that is too new, or wrong: ${error.message}`);
    }
  }
  return [...problems, ...[...unused].map((feature) => `${feature} needs no exception`)];
}

/**
 * @param {string} root
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(root, folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(root, `${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}
