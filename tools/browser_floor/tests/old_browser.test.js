import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { FLOOR, isIn } from "../support.js";

const { browsers } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const SCRIPT = readFileSync(new URL("../../../static/js/core/old_browser.js", import.meta.url));

/** Run the script among globals that have only what MDN says that this version had. */
function isTurnedAway(browser, version) {
  const having = (...places) =>
    new Proxy(
      {},
      {
        has: (_, name) => places.some((at) => isIn(browser, version, { feature: `${at}.${name}` })),
      },
    );
  let isTold = false;
  const main = { appendChild: () => ({ removeAttribute: () => (isTold = true) }) };
  runInNewContext(`${SCRIPT}`, {
    window: having("api", "api.Window"),
    AbortSignal: { prototype: having("api.AbortSignal") },
    Array: { prototype: having("javascript.builtins.Array") },
    document: { querySelector: () => main, getElementById: () => ({}) },
  });
  return isTold;
}

for (const [browser, floor] of Object.entries(FLOOR)) {
  test(`${browser} is turned away before version ${floor}, and never after`, () => {
    const order = (a, b) => a.localeCompare(b, "en", { numeric: true });
    const versions = Object.keys(browsers[browser].releases).sort(order);

    const admitted = versions.filter((version) => !isTurnedAway(browser, version));

    assert.deepEqual(admitted, versions.slice(versions.indexOf(floor)));
  });
}
