import assert from "node:assert/strict";
import test from "node:test";
import "../catalogue.js";
import { sumAsCounters } from "../../../static/js/games/bunny/counters.js";
import * as bunny from "../../../static/js/games/bunny/words.js";
import { diceAsCounters } from "../../../static/js/games/cruncher/counters.js";
import * as cruncher from "../../../static/js/games/cruncher/words.js";
import { findAll, textOf } from "../samples.js";

const count = (picture, kind) =>
  findAll([picture], "svg").filter(({ attributes }) => attributes.class === kind).length;
const figuresIn = (picture) => findAll([picture], "b").map(textOf).map(Number);

test("Bunny's counters add up to every sum in four frames at most, and never print its answer", () => {
  for (let total = 1; total <= 100; total++) {
    for (let value = 1; value <= 20; value++) {
      const picture = sumAsCounters(total, value);
      const [first, second, tens = 0] = figuresIn(picture);
      assert.deepEqual([first, second], [total, value]);
      assert.equal(tens + count(picture, "counter first"), total);
      assert.equal(count(picture, "counter second"), value);
      assert.ok(count(picture, "counter-rows") + Number(tens > 0) <= 4);
      assert.match(textOf(picture), /=\s*\?/);
    }
  }
});

test("Starter's counters add the dice, and take the smaller from the larger", () => {
  const picture = diceAsCounters([2, 5]);
  const kinds = ["first", "second", "taken"].map((kind) => count(picture, `counter ${kind}`));
  assert.deepEqual(kinds, [5 + 3, 2, 2]);
  assert.equal(textOf(picture).replace(/\s/g, ""), "5+2=?5−2=?");
});

test("Bunny says how to count from the second wrong total, until the sum is right", () => {
  const state = { columns: 4, hops: [], total: 7, rolled: { die: 8, value: 5 } };
  const said = (slips, outcome) =>
    bunny.prompt({ status: "playing", state: { ...state, slips }, last: { outcome } })[0];
  assert.match(said(1, "slip"), /^Not quite/);
  assert.equal(said(2, "slip"), "Start at 7. Count on 5.");
  assert.match(said(2, "picked"), /^You rolled/);
});

test("only Starter has counters, after a second slip or bad pass, until a right move", () => {
  const needs = (outcome, slips, bad_passes, signs = "+−") =>
    cruncher.needsCounters({ state: { signs, slips, bad_passes }, last: { outcome } });
  assert.deepEqual(
    [needs("slip", 2, 0), needs("slip", 1, 1), needs("bad_pass", 0, 2)],
    [true, true, true],
  );
  assert.deepEqual(
    [needs("slip", 1, 0), needs("crunched", 2, 0), needs("slip", 2, 0, "+−×÷")],
    [false, false, false],
  );
});
