import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import { hasDailyToPlay, todayCard } from "../../../../static/js/rooms/page/views/today.js";
import { findAll, roomState, textOf, today } from "../../samples.js";

const person = (name) => ({ player: name, name, character: "fox" });
const stateOn = (day, more = {}) => roomState({ phase: "lobby", today: today(day), ...more });
const cardText = (...given) => textOf(todayCard(stateOn(...given), { isMain: true }));

function won(name, changes = {}) {
  const result = { count: 14, done: 10, of: 10, elapsed_ms: null, over_par: null };
  const placed = { status: "won", void: false, result, place: 1, points: 1 };
  return { ...person(name), mode: "toy", ...placed, ...changes };
}

function control(day, isMain = true) {
  const card = todayCard(stateOn(day), { isMain });
  const [link, ...others] = [...findAll(card, "a"), ...findAll(card, "button")];
  assert.equal(others.length, 0);
  return [textOf(link), link.attributes.href, link.attributes.class.includes("primary")];
}

test("the one control starts the reader's own level, against any ghosts", () => {
  assert.deepEqual(control({}, false), ["Play today's daily", "/play/toy?room=BCDFGH", false]);
  assert.deepEqual(control({ levels: { Ann: "hard" }, played: [won("Bo")] }), [
    "Play today's daily against their ghosts",
    "/play/hard?room=BCDFGH",
    true,
  ]);
});

test("a game that was begun is carried on, and one that is over is never the main action", () => {
  const playing = won("Ann", { status: "playing", result: null, place: null, points: null });
  assert.equal(control({ played: [playing] })[0], "Carry on with my daily");
  for (const own of [won("Ann"), { ...playing, void: true }]) {
    assert.deepEqual(control({ played: [own] }), ["See my result", "/play/toy?room=BCDFGH", false]);
  }
  assert.equal(hasDailyToPlay(roomState()), false);
});

test("a long day shows the first few, the reader, and how many more", () => {
  const played = [..."BCDEFGHI", "Ann"].map((name) => won(name));
  const text = cardText({ played });
  assert.match(text, /G14 goes.*Ann \(you\) 14 goes.*and 2 more/);
  assert.doesNotMatch(text, /H14/);
});

test("those still to play leave out the reader", () => {
  const waiting = ["Ann", "Bo", "Cy", "Di", "Ed"].map(person);
  assert.match(cardText({ waiting, waiting_count: 20 }), /Still to play: Bo, Cy, Di and 16 more/);
});

test("a change of daily that waits for tomorrow is announced", () => {
  assert.match(cardText({}, { daily: "hard" }), /From tomorrow, the daily is Toy: Hard/);
  assert.doesNotMatch(cardText({}), /From tomorrow/);
});
