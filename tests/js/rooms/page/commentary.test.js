import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import {
  changesInWords,
  leavingInWords,
  removalInWords,
  whoCanBeat,
} from "../../../../static/js/rooms/page/commentary.js";
import { room, roomState, row } from "../../samples.js";

const own = row("Ann", { status: "won", count: 8, elapsed_ms: 20_000 });
const NOBODY = "Nobody still playing can beat you.";
const against = (changes, elapsed = 30_000) => {
  return whoCanBeat(own, [row("Bo", changes)], elapsed);
};

test("a rival who could still take fewer goes is a threat, unless they left", () => {
  assert.equal(against({ least: 7 }), "Bo can still beat you.");
  assert.equal(against({ least: 7, presence: "left" }), NOBODY);
});

test("a rival who can only equal the count is a threat while they could be quicker", () => {
  assert.equal(against({ least: 8 }, 19_000), "Bo can still beat you.");
  assert.equal(against({ least: 8 }, 21_000), NOBODY);
});

test("a ghost that is still running is a threat even if its player left, and a void game is none", () => {
  assert.equal(against({ least: 1, ghost: true, presence: "left" }), "Bo can still beat you.");
  assert.equal(against({ least: 1, void: true }), NOBODY);
});

test("leaving promises a way back only if the room is open, and tells a host what they give up", () => {
  assert.equal(leavingInWords(room(), "Bo"), "You can come back with the code, BCDFGH.");
  assert.match(leavingInWords(room({ locked: true }), "Bo"), /^The room is locked/);
  assert.match(leavingInWords(room(), "Ann"), /^You give up hosting/);
});

test("removing someone warns of their place only while they are in a running race", () => {
  assert.match(removalInWords(room(), "Bo"), /^They lose their place in this race/);
  assert.match(removalInWords(room(), "Cy"), /^They stay out/);
  assert.match(removalInWords(room({ phase: "finished" }), "Bo"), /^They stay out/);
});

test("an arrival is spoken, but not in a class or a crowd", () => {
  const before = room({ phase: "lobby", rows: [row("Ann")] });
  const shown = (changes) =>
    changesInWords(before, roomState({ phase: "lobby", ...changes })).join();
  assert.equal(shown({}), "Just arrived: Bo");
  assert.equal(shown({ rows: [row("Bo", { online: false, presence: "reconnecting" })] }), "");
  assert.equal(shown({ class: true }), "");
  assert.equal(shown({ rows: [..."ABCDEFGHI"].map((name) => row(name)) }), "");
});

test("a rival's finish is spoken, and the player's own is not", () => {
  const state = roomState({ rows: [own, row("Bo", { status: "won", count: 9 })] });
  assert.deepEqual(changesInWords(room(), state), ["Bo: 9 goes"]);
});

test("a change of game is spoken to all but whoever chose it", () => {
  const spoken = (me) => changesInWords(room(), roomState({ mode: "hard" }, me));
  assert.deepEqual([spoken("Ann"), spoken("Bo")], [[], ["Next race: Toy: Hard"]]);
});
