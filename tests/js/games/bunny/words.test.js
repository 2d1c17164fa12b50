import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import {
  lostRoundInWords,
  prompt,
  roundsPlayed,
  scoreSoFar,
  whereabouts,
} from "../../../../static/js/games/bunny/words.js";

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

const words = (changes) => prompt({ status: "playing", state: { ...state, ...changes } })[0];

test("the prompt counts the hops left", () => {
  assert.equal(words({ hops: hops(2) }), "You have 9, with 2 hops left. Pick a die.");
  assert.equal(words({ hops: hops(3) }), "You have 9. Last hop! Pick a die.");
});

test("a hopeless round says why no die can save it", () => {
  const why = (goal, made) => words({ hopeless: true, goal, hops: hops(made) });
  assert.equal(why(10, 2), "You need only 1, but 2 more hops add at least 2.");
  assert.equal(why(9, 3), "You reached the goal too soon. Every hop adds at least 1.");
  assert.equal(why(30, 3), "You need 21, but the last hop adds 20 at most.");
  assert.equal(why(50, 2), "You need 41, but 2 more hops add 40 at most.");
});

test("a round that was quit before its first hop was not played", () => {
  assert.equal(roundsPlayed({ status: "quit", count: 1, done: 0 }), 0);
  assert.equal(roundsPlayed({ status: "quit", count: 3, done: 0 }), 2);
  assert.equal(roundsPlayed({ status: "quit", count: 3, done: 1 }), 3);
  assert.equal(roundsPlayed({ status: "lost", count: 50, done: 0 }), 50);
});

test("an unfinished game is told by its hops, and by its round only after the first", () => {
  const said = (count, done) => [whereabouts, scoreSoFar].map((say) => say({ count, done, of: 8 }));
  assert.deepEqual(said(1, 0), ["the first hop", "0 hops"]);
  assert.deepEqual(said(1, 3), ["hop 3 of 8", "3 hops"]);
  assert.deepEqual(said(2, 0), ["the start of round 2", "Round 2"]);
  assert.deepEqual(said(2, 5), ["hop 5 in round 2", "Round 2"]);
});
