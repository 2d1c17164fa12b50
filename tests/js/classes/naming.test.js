import assert from "node:assert/strict";
import test from "node:test";
import "../catalogue.js";
import { namedRows } from "../../../static/js/classes/naming.js";
import { pageView } from "../../../static/js/rooms/page/views/page.js";
import { findAll, pageState, roomState, row, textOf } from "../samples.js";

test("a pupil and the projector are told only of the leaders, and the teacher of everyone", () => {
  const rows = [row("Bo"), row("Cy"), row("Di")];
  const named = (me, isScreen) =>
    namedRows({ ...roomState({ class: true, rows, leaders: ["Di"] }, me), isScreen }).map(
      ({ name }) => name,
    );
  assert.deepEqual(named("Bo", false), ["Di"]);
  assert.deepEqual(named("Ann", true), ["Di"]);
  assert.deepEqual(named("Ann", false), ["Bo", "Cy", "Di"]);
});

test("lanes and clocks are off for the class or for one pupil, and never for the teacher", () => {
  const shown = (changes, me) => {
    const state = pageState({ class: true, ...changes }, me);
    return findAll(pageView(state, {}), "section").some(
      (s) => s.attributes["aria-label"] === "Lanes",
    );
  };
  assert.deepEqual(
    ["Ann", "Bo"].map((me) => shown({ lanes: false }, me)),
    [true, false],
  );
  assert.deepEqual(
    ["Bo", "Cy"].map((me) => shown({ without_lanes: ["Bo"] }, me)),
    [false, true],
  );

  const rows = [row("Bo", { status: "won", place: 1, count: 5, elapsed_ms: 42_000 })];
  const over = { class: true, phase: "finished", rows, without_clocks: ["Bo"] };
  const hasTime = (me) => textOf(pageView(pageState(over, me), {})).includes("0:42");
  assert.deepEqual(["Ann", "Bo"].map(hasTime), [true, false]);
});
