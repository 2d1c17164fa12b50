import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import { lostRoundInWords, prompt } from "../../../../static/js/games/bunny/words.js";

const state = { goal: 15, columns: 4, total: 9, rolled: null, hopeless: false };
const hops = (count) => Array(count).fill({ die: 4, value: 3 });

test("each way of losing a round has its own heading", () => {
  const heading = (outcome, total, count) =>
    lostRoundInWords(state, { outcome, total, hops: hops(count) })[0];
  assert.equal(heading("bust", 16, 2), "Game Over");
  assert.equal(heading("short", 9, 2), "Starting again");
  assert.equal(heading("short", 15, 3), "Too soon!");
  assert.equal(heading("short", 14, 4), "A bit short");
});

test("the prompt counts the hops left, and says when they cannot be enough", () => {
  const words = (changes) => prompt({ status: "playing", state: { ...state, ...changes } })[0];
  assert.equal(words({ hops: hops(2) }), "You have 9, with 2 hops left. Pick a die.");
  assert.equal(words({ hops: hops(3) }), "You have 9. Last hop! Pick a die.");
  assert.equal(
    words({ hops: hops(3), hopeless: true, goal: 30 }),
    "You need 21, but there is only 1 hop left.",
  );
});
