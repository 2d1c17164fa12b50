import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import { explain } from "../../../../static/js/games/cruncher/coaching.js";
import { verdict } from "../../../../static/js/games/cruncher/words.js";

const faces = { numbers: [4, 5], how: "4 and 5", faces: true };
const sum = { numbers: [9], how: "4 + 5", faces: false };
const said = (last, signs = "+−×÷") => verdict({ last, state: { dice: [4, 5], signs } });

test("a sum never breaks across lines", () => {
  const unbroken = "4 + 5 = 9".replaceAll(" ", "\u00a0");
  assert.deepEqual(said({ outcome: "crunched", made: [sum] }), [`Crunched ${unbroken}`, "good"]);
});

test("a bad pass names one missed move and counts the rest", () => {
  const [text] = said({ outcome: "bad_pass", missed: [faces, sum] });
  assert.equal(text, "Bad pass: +1 roll. You missed the faces 4 and 5, and 1 more.");
});

test("a slip names the dice, what they cannot make, and the mode's own signs", () => {
  const slip = { outcome: "slip", reason: "not_made", numbers: [7, 8] };
  assert.equal(said(slip)[0], "4 and 5 can't make 7 or 8. Use every die once, with + − × or ÷.");
  assert.match(said(slip, "+−")[0], /with \+ or −\.$/);
});

test("the coach gives the odds only of a really rare number", () => {
  const why = { reason: "rarer", rare: 11, common: 2, all_ways: 36 };
  const words = (rare_ways) => explain({ move: {}, best: {}, cost: 0, why: { ...why, rare_ways } });
  assert.equal(words(2), "The 11 comes up in only 2 rolls of 36. The 2 can wait.");
  assert.equal(words(12), "The 11 is harder to roll than the 2, which can wait.");
});

test("only Combo's board says that several numbers can go", () => {
  const state = (combo) => ({ dice: [4, 5], open: [1, 4, 5], combo });
  for (const last of [null, { outcome: "rolled" }, { outcome: "crunched", made: [sum] }]) {
    assert.match(verdict({ state: state(true), last })[0], /several|all at once/);
    assert.doesNotMatch(verdict({ state: state(false), last })[0], /several|all at once/);
  }
});

test("a good pass names the dice that were passed, and not the new ones", () => {
  const game = { last: { outcome: "good_pass" }, state: { dice: [4, 5] } };
  assert.equal(verdict(game, [1, 6])[0], "Good pass! 1 and 6 had no move.");
  assert.equal(verdict(game, null)[0], "Good pass! The last roll had no move.");
});
