import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { findProblems } from "../problems.js";

/** Each kind of file, what it holds, and what the check must say of it. */
const REFUSED = [
  ["css", "a { translate: 1px }", "css.properties.translate is not in Chrome 100"],
  ["css", "a { user-select: none }", "css.properties.user-select is not in Safari 15.4"],
  ["css", "a { overflow: clip }", "css.properties.overflow.clip"],
  ["css", "a { display: flex; align-content: start }", "css.properties.align-content.start"],
  ["css", "a { color: color-mix(in srgb, red, blue) }", "css.types.color.color-mix"],
  ["css", "a { --tall: 1dvh }", "viewport_percentage_units_dynamic"],
  ["css", "a { height: 1px; height: calc(var(--n) * 1lh) }", "css.types.length.lh"],
  ["css", "a:has(b) { top: 0 }", "css.selectors.has"],
  ["css", "a:nth-child(1 of b) { top: 0 }", "css.selectors.nth-child.of_syntax"],
  ["css", "a { & b { top: 0 } }", "css.selectors.nesting"],
  ["css", "a { .b { top: 0 } }", "css.selectors.nesting"],
  ["css", "@container (width: 1px) { a { top: 0 } }", "css.at-rules.container"],
  ["css", "@media (width > 1px) { a { top: 0 } }", "css.at-rules.media.range_syntax"],
  ["css", "@media (scripting: none) { a { top: 0 } }", "css.at-rules.media.scripting"],
  ["css", "@supports (top: 0) { a { scale: 2 } }", "css.properties.scale"],
  ["css", "@supports not (scale: 2) { a { scale: 2 } }", "css.properties.scale"],
  ["js", "class A { static {} }", "javascript.classes.static.initialization_blocks"],
  ["js", "await 1;", "javascript.operators.await.top_level"],
  ["js", "using a = null;", "syntax that is too new"],
  ["js", "/[a--b]/v;", "syntax that is too new"],
  ["js", "/(?<=a)b/;", "lookbehind_assertion"],
  ["js", 'new RegExp("(?<!a)b");', "lookbehind_assertion"],
  ["js", "[1].toSorted();", "javascript.builtins.Array.toSorted"],
  ["js", '"a".isWellFormed();', "javascript.builtins.String.isWellFormed"],
  ["js", "Object.groupBy([], String);", "javascript.builtins.Object.groupBy"],
  ["js", "new Intl.Segmenter();", "javascript.builtins.Intl.Segmenter"],
  ["js", 'URL.canParse("");', "api.URL.canParse_static"],
  ["js", "new OffscreenCanvas(1, 1);", "api.OffscreenCanvas"],
  ["js", "requestIdleCallback(String);", "api.Window.requestIdleCallback"],
  ["js", "window.requestIdleCallback(String);", "api.Window.requestIdleCallback"],
  ["js", 'document.querySelector("p")?.checkVisibility();', "api.Element.checkVisibility"],
  ["js", "document.body.inert = true;", "api.HTMLElement.inert"],
  ["js", "const { wakeLock } = navigator;", "api.Navigator.wakeLock"],
  ["js", "document.body.focus({ focusVisible: true });", "options_focusVisible_parameter"],
  ["js", 'document.body.addEventListener("scrollend", String);', "api.Element.scrollend_event"],
  ["js", 'document.body.style.scale = "2";', "css.properties.scale"],
  ["js", "document.body.animate({ rotate: [] });", "css.properties.rotate"],
  ["js", 'document.querySelector("a:has(b)");', "css.selectors.has"],
  ["js", 'h("div", { popover: true });', "html.global_attributes.popover"],
  ["html", "<search></search>", "html.elements.search"],
  ["html", "<p {% if a > 1 %}inert{% endif %}>", "html.global_attributes.inert"],
  ["html", '<link rel="modulepreload">', "html.elements.link.rel.modulepreload"],
  ["html", '<p style="scale: {{ n }}">', "css.properties.scale"],
  ["svg", "<svg><style>a:has(b) { top: 0 }</style></svg>", "css.selectors.has"],
];

const ALLOWED = [
  ["css", "a { -webkit-user-select: none; user-select: none }"],
  ["css", "a { height: 1vh; height: 1dvh }"],
  ["css", "a { display: grid; align-content: start }"],
  ["css", "@supports (scale: 2) { a { scale: 2 } }"],
  ["css", "@supports selector(:has(b)) { a:has(b) { top: 0 } }"],
  ["js", "[1].findLast(Boolean); structuredClone(1);"],
  ["js", "const own = { inert: 1, toSorted() {} }; own.toSorted(own.inert);"],
  ["js", "class Navigator { share() {} } new Navigator().share();"],
  ["html", "<dialog>{# <search> #}</dialog>"],
];

/** Call `inspect` with a project that has these files. Each is named by its place in the list. */
function inProject(files, inspect) {
  const root = mkdtempSync(join(tmpdir(), "dicehop-tests-"));
  try {
    for (const folder of ["static", "templates"]) mkdirSync(join(root, folder));
    const config = fileURLToPath(new URL("../../../tsconfig.json", import.meta.url));
    const compilerOptions = { moduleDetection: "force" };
    const own = { extends: config, compilerOptions, include: ["static"] };
    writeFileSync(join(root, "tsconfig.json"), JSON.stringify(own));
    for (const [index, [kind, text]] of files.entries()) {
      const folder = kind === "html" ? "templates" : "static";
      writeFileSync(join(root, folder, `${index}.${kind}`), text);
    }
    return inspect(root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

const problemsIn = (files, exceptions = []) =>
  inProject(files, (root) => findProblems(root, exceptions));

const refusals = problemsIn(REFUSED);
for (const [index, [kind, text, complaint]] of REFUSED.entries()) {
  test(`refuses ${text}`, () => {
    const said = refusals.filter((line) => line.includes(`/${index}.${kind}:`)).join("\n");
    assert.ok(said.includes(complaint), said || "It was allowed.");
  });
}

test("allows what is old enough, guarded, or only named like something new", () => {
  assert.deepEqual(problemsIn(ALLOWED), []);
});

test("an exception covers only its own files, and must be needed", () => {
  const file = ["css", "\na { scale: 2 }"];
  const features = ["css.properties.scale", "css.properties.rotate"];

  assert.deepEqual(problemsIn([file, file], [{ features, files: ["static/0.css"] }]), [
    "static/1.css:2: css.properties.scale is not in Chrome 100, Chrome Android 100",
    "css.properties.rotate needs no exception",
  ]);
});

test("the command fails, and says why", () => {
  const command = fileURLToPath(new URL("../check.js", import.meta.url));
  const run = (cwd) => spawnSync(process.execPath, [command], { cwd, encoding: "utf8" });

  const { status, stderr } = inProject([["css", "a:has(b) { top: 0 }"]], run);

  assert.equal(status, 1);
  assert.match(stderr, /static\/0.css:1: css.selectors.has/);
});
