import assert from "node:assert/strict";
import test from "node:test";
import "../catalogue.js";
import { isRevealed, revealsWinner } from "../../../static/js/rooms/ceremony.js";
import { reducePage } from "../../../static/js/rooms/page/state.js";
import { pageView } from "../../../static/js/rooms/page/views/page.js";
import { msToNextTick } from "../../../static/js/rooms/state.js";
import { after, findAll, pageState, roomEvent, row, textOf } from "../samples.js";

const winners = (...names) =>
  names.map((name, at) => row(name, { status: "won", place: at + 1, count: 12 + at }));
const over = (rows, changes) => roomEvent({ phase: "finished", rows, ...changes });
const threeWin = over(winners("Ann", "Bo", "Cy"));
const buttons = (state) => findAll(pageView(state, {}), "button").map(textOf);

/** Return every state from this one until nothing more is due. */
function playedOut(first) {
  const states = [first];
  for (let ms = msToNextTick(first); ms !== null; ms = msToNextTick(states.at(-1))) {
    states.push(reducePage(states.at(-1), { type: "tick" }, states.at(-1).now + ms));
  }
  return states;
}

test("third, second and first come in turn, and the buttons after them", () => {
  const states = playedOut(after(pageState(), threeWin));
  const seen = states.map((state) =>
    [...[3, 2, 1].filter((place) => isRevealed(state, place)), buttons(state)[0]].join(),
  );
  assert.deepEqual([...new Set(seen)], ["", "3,", "3,2,", "3,2,1,", "3,2,1,Race again"]);
});

test("the winner is revealed once, whether the ceremony runs, is skipped or never begins", () => {
  const reveals = (...states) => states.slice(1).filter((s, at) => revealsWinner(states[at], s));
  const [racing, still] = [pageState(), { ...pageState(), isStill: true }];
  const begun = after(racing, threeWin);
  assert.equal(reveals(racing, ...playedOut(begun)).length, 1);
  assert.equal(reveals(racing, begun, ...playedOut(after(begun, { type: "skip" }))).length, 1);
  assert.equal(reveals(still, after(still, threeWin), after(still, threeWin, threeWin)).length, 1);
});

test("there is no ceremony with less motion, after a reload, or with no winner", () => {
  const begins = (state, event) => after(state, event).ceremonyAt !== null;
  assert.ok(begins(pageState(), threeWin));
  assert.ok(!begins({ ...pageState(), isStill: true }, threeWin));
  assert.ok(!begins(pageState({ phase: "finished" }), threeWin));
  assert.ok(!begins(pageState(), over([row("Ann", { status: "quit" })])));
});

test("a match's points count up from nothing, and its awards come last", () => {
  const scores = [{ player: "Ann", name: "Ann", character: "owl", place: 1, points: 9, gained: 4 }];
  const awards = [{ feat: "choices", player: "Ann", figure: 90 }];
  const match = { race: 2, of: 2, modes: [], over: true, scores, awards, teams: [] };
  const states = playedOut(after(pageState(), over(winners("Ann"), { match })));
  const points = states.map((state) => Number(textOf(pageView(state, {})).match(/(\d+) point/)[1]));
  assert.deepEqual([...new Set(points)], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  assert.equal(points[states.findIndex((state) => isRevealed(state, "awards"))], 9);
});
