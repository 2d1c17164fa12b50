import assert from "node:assert/strict";
import test from "node:test";
import "../catalogue.js";
import { duration, listOf, parseWhole } from "../../../static/js/core/text.js";

test("a duration reads like a stopwatch, and is never negative", () => {
  const times = [-5, 7999, 750_000, 3_723_000];
  assert.deepEqual(times.map(duration), ["0:00", "0:07", "12:30", "1:02:03"]);
});

test("a whole number is read in the digits of any script", () => {
  assert.deepEqual([" 17 ", "١٧", "１７", "\u200e१७"].map(parseWhole), [17, 17, 17, 17]);
});

test("anything else is no whole number", () => {
  for (const typed of ["", "1.5", "-3", "1 7", "ten"]) assert.equal(parseWhole(typed), null);
});

test("a list is joined with and, or with or", () => {
  assert.equal(listOf([3, 4, 6]), "3, 4 and 6");
  assert.equal(listOf([3, 4], "disjunction"), "3 or 4");
});

test("a selector after a digit does not spoil a number", () => {
  assert.equal(parseWhole("1\ufe0f7\ufe0f"), 17);
});
