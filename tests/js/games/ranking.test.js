import assert from "node:assert/strict";
import test from "node:test";
import "../catalogue.js";
import { resultInWords } from "../../../static/js/games/ranking.js";
import { kit, row } from "../samples.js";

const words = (changes, isFinal = true) =>
  resultInWords(row("Bo", { seq: 3, count: 4, done: 2, ...changes }), kit, isFinal);

test("a win has its time if it was timed, and nothing if it was voided", () => {
  assert.equal(words({ status: "won" }), "4 goes");
  assert.equal(words({ status: "won", elapsed_ms: 61_000 }), "4 goes · 1:01");
  assert.equal(words({ status: "won", void: true }), "Voided");
});

test("an unfinished game reads differently once the results are final", () => {
  assert.deepEqual([words({}, false), words({})], ["Playing: 2/10", "Got to 2/10"]);
  assert.deepEqual([words({ seq: 0 }, false), words({ seq: 0 })], ["Not started", "Didn't start"]);
});
