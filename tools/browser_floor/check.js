/** Fails if the project in the current folder uses what a supported browser lacks. */

import { EXCEPTIONS } from "./exceptions.js";
import { findProblems } from "./problems.js";

const problems = findProblems(".", EXCEPTIONS);
if (problems.length) {
  console.error([...problems, "docs/browsers.md says what to do about these."].join("\n"));
  process.exitCode = 1;
}
