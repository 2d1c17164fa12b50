import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import { pageView } from "../../../../static/js/rooms/page/views/page.js";
import { raceInWords } from "../../../../static/js/rooms/page/views/standings.js";
import { after, findAll, pageState, roomEvent, row, textOf } from "../../samples.js";

const buttons = (state) => findAll(pageView(state, {}), "button").map(textOf);
const finishers = ["Cy", "Di", "Ed", "Bo"].map((name, index) =>
  row(name, { status: "won", place: index + 1, count: 5 + index }),
);
const lesson = { class: true, phase: "finished", rows: finishers, leaders: ["Cy", "Di"] };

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

test("a pupil's standings list the leaders, and their own result beside their best", () => {
  const page = pageView(after(pageState(lesson, "Bo"), { type: "best", best: 6 }), {});
  const [standings] = findAll(page, "ol");
  assert.deepEqual(findAll(standings, "bdi").map(textOf), ["Cy", "Di"]);
  assert.deepEqual(findAll(page, "dd").map(textOf), ["8 goes", "6 goes"]);
});

test("a class's people are in order of name, and not of finishing", () => {
  const [people] = findAll(pageView(pageState(lesson, "Bo"), {}), "ul");
  assert.deepEqual(findAll(people, "bdi").map(textOf), ["Bo", "Cy", "Di", "Ed"]);
});

test("a teacher is not offered Leave", () => {
  const mayLeave = (me) => buttons(pageState(lesson, me)).includes("Leave the room");
  assert.deepEqual([mayLeave("Ann"), mayLeave("Bo")], [false, true]);
});

test("a watcher with nobody to race cannot press Start", () => {
  const alone = {
    phase: "lobby",
    rows: [],
    others: [{ player: "Ann", name: "Ann" }],
    watchers: ["Ann"],
  };
  const start = findAll(pageView(pageState(alone), {}), "button").find(
    ({ attributes }) => attributes.id === "start",
  );
  assert.deepEqual([textOf(start), start.attributes.disabled], ["Waiting for racers", true]);
});

test("a named room shows its code during a race", () => {
  assert.match(textOf(pageView(pageState({ name: "The Smiths" }), {})), /Code: BCDFGH/);
});

test("the standings name the game that was raced, and those who tie share a step", () => {
  const rows = finishers.map((one, index) => ({ ...one, place: [1, 1, 3, 3][index] }));
  const page = pageView(pageState({ phase: "finished", mode: "hard", rows }), {});
  const steps = findAll(page, "div").filter(({ attributes }) => attributes["data-place"]);
  assert.deepEqual(
    steps.map((step) => findAll(step, "bdi").map(textOf)),
    [
      ["Cy", "Di"],
      ["Ed", "Bo"],
    ],
  );
  assert.match(textOf(page), /Cy and Di win!Toy: Easy · Fresh dice/);
});

test("practice that is under way when the race ends stays, and can be put aside and taken up", () => {
  const practice = { type: "panel", panel: {}, game: { id: "practice", status: "playing" } };
  const over = after(pageState(), practice, roomEvent({ phase: "finished", version: 2 }));
  assert.ok(buttons(over).includes("See the standings"));
  assert.ok(
    buttons(after(over, { type: "plays_on", playsOn: false })).includes("Back to my practice"),
  );
});

test("what a pupil shares has no name, no place and no room code", () => {
  assert.equal(
    raceInWords(pageState(lesson, "Bo")),
    "Dicehop race of 4: Toy: Easy · Fresh dice\nMe: 8 goes\nhttps://dice.example",
  );
});
