import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import { playedBack } from "../../../../static/js/games/lanes/playback.js";
import { row } from "../../samples.js";

const track = [
  [1000, 4, 1],
  [3000, 10, 2],
];
const ghost = { name: "Gran", standing: row("Gran", { status: "won" }), track };
const brief = ({ name, done, status, ghost }) => [name, done, status, ghost];

test("a ghost follows its track, and has its result only at the end", () => {
  const at = (ms) =>
    brief(playedBack([row("Gran", { earlier: true, status: "won" })], [ghost], ms)[0]);
  assert.deepEqual(at(999), ["Gran", 0, "playing", true]);
  assert.deepEqual(at(1000), ["Gran", 4, "playing", true]);
  assert.deepEqual(at(3000), ["Gran", 10, "won", true]);
});

test("a ghost that is not in the race, and so will not be in its finish, has no lane", () => {
  assert.deepEqual(playedBack([], [ghost], 1000), []);
});

test("a bot follows its track and is no ghost", () => {
  const [bot] = playedBack([row("Bot", { bot: 1, track })], [], 1000);
  assert.deepEqual(brief(bot), ["Bot", 4, "playing", false]);
});
