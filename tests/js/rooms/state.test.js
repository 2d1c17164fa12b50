import assert from "node:assert/strict";
import test from "node:test";
import "../catalogue.js";
import { countdownOf, msToNextTick, reduceRoom } from "../../../static/js/rooms/state.js";
import { GO, roomEvent, roomState, row } from "../samples.js";

const standings = (race, ...rows) => ({ type: "standings", race, standings: rows });
const ahead = roomState({ version: 2, rows: [row("Ann", { seq: 5, done: 3 })] });
const doneAfter = (event, state = ahead) => reduceRoom(state, event, GO).room.rows[0].done;

test("an older room is ignored", () => {
  assert.equal(reduceRoom(ahead, roomEvent({ version: 1 }), GO).room, ahead.room);
});

test("a newer room does not take a game backwards", () => {
  assert.equal(doneAfter(roomEvent({ version: 3, rows: [row("Ann", { seq: 4, done: 2 })] })), 3);
});

test("final results are taken as they are, and later moves do not change them", () => {
  const final = roomEvent({ version: 3, phase: "finished", rows: [row("Ann", { done: 2 })] });
  const finished = reduceRoom(ahead, final, GO);
  assert.equal(doneAfter(standings(1, row("Ann", { seq: 9, done: 9 })), finished), 2);
});

test("a standing applies unless it is older, or from another race", () => {
  assert.equal(doneAfter(standings(1, row("Ann", { seq: 6, done: 4 }))), 4);
  assert.equal(doneAfter(standings(1, row("Ann", { seq: 4, done: 2 }))), 3);
  assert.equal(doneAfter(standings(2, row("Ann", { seq: 6, done: 4 }))), 3);
});

test("a racer stumbles at a new mistake, or when their hops are lost, and at nothing else", () => {
  const racing = roomState({ rows: [row("Ann", { seq: 5, done: 3, mistakes: 1 })] });
  const stumbles = (changes) => {
    const moved = standings(1, row("Ann", { seq: 6, done: 3, mistakes: 1, ...changes }));
    return reduceRoom(racing, moved, GO).room.rows[0].stumbled_at === GO;
  };
  assert.deepEqual([{}, { done: 4 }, { mistakes: 2 }, { done: 0 }].map(stumbles), [
    false,
    false,
    true,
    true,
  ]);
});

test("the countdown shows three seconds at most, and ends at go", () => {
  const at = (ms) => countdownOf({ ...roomState({ phase: "countdown" }), now: GO + ms });
  assert.deepEqual([-3400, -2000, -1, 0, 1500].map(at), [3, 2, 1, 0, 0]);
});

test("the last tick of the countdown comes just after go", () => {
  assert.equal(msToNextTick({ ...roomState({ phase: "countdown" }), now: GO - 40 }), 41);
});

test("the latest three reactions show, until a tick that is asked for", () => {
  const lobby = roomState({ phase: "lobby" });
  const reactions = ["nice", "wow", "oops", "again"].map((reaction) => ({
    player: "Bo",
    reaction,
  }));
  const shown = reduceRoom(lobby, { type: "reactions", reactions }, GO);
  const words = shown.bubbles.map(({ player, reaction }) => `${player} ${reaction}`);
  assert.deepEqual(words, ["Bo wow", "Bo oops", "Bo again"]);

  const later = reduceRoom(shown, { type: "tick" }, GO + msToNextTick(shown));
  assert.deepEqual(later.bubbles, []);
  assert.equal(msToNextTick(later), null);
});
