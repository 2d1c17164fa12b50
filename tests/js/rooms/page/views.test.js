import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import { pageView } from "../../../../static/js/rooms/page/views/page.js";
import { raceInWords } from "../../../../static/js/rooms/page/views/standings.js";
import { findAll, pageState, row, textOf } from "../../samples.js";

const buttons = (state) => findAll(pageView(state, {}), "button").map(textOf);
const finishers = ["Cy", "Di", "Ed", "Bo"].map((name, index) =>
  row(name, { status: "won", place: index + 1, count: 5 + index }),
);
const lesson = { class: true, phase: "finished", rows: finishers };

test("only whoever runs the races is offered Start", () => {
  const mayStart = (changes, me) =>
    buttons(pageState({ phase: "lobby", ...changes }, me)).includes("Start: fresh dice");
  assert.ok(mayStart({}, "Ann"));
  assert.ok(!mayStart({}, "Bo"));
  assert.ok(mayStart({ stand_in: "Bo" }, "Bo"));
});

test("a list shows a choice that it does not offer, and sends a new one as a number", () => {
  const sent = [];
  const state = pageState({ phase: "lobby", minutes: 7 });
  const [, , time] = findAll(pageView(state, { choose: (fields) => sent.push(fields) }), "select");
  assert.deepEqual(findAll(time, "option").map(textOf), ["15 minutes", "7"]);
  assert.deepEqual(sent, []);
  time.attributes.onchange({ target: { value: "15" } });
  assert.deepEqual(sent, [{ minutes: 15 }]);
});

test("a pupil's standings list the leaders and themselves", () => {
  const [standings] = findAll(pageView(pageState(lesson, "Bo"), {}), "ol");
  assert.deepEqual(findAll(standings, "bdi").map(textOf), ["Cy", "Di", "Bo"]);
});

test("what a pupil shares has no name and no room code", () => {
  assert.equal(
    raceInWords(pageState(lesson, "Bo")),
    "Dicehop race of 4: Toy: Easy · Fresh dice\n4. Me: 8 goes\nhttps://dice.example",
  );
});
