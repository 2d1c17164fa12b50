import assert from "node:assert/strict";
import test from "node:test";
import "../catalogue.js";
import { isAtRollCall, namedRows, rollCallCard } from "../../../static/js/classes/naming.js";
import { after, findAll, pageState, roomEvent, roomState, row, textOf } from "../samples.js";

const lesson = { class: true, phase: "lobby", free_names: ["Cy", "Di", "Ed"] };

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

test("a taken name keeps its place, and one taken off the list goes", () => {
  const changes = { ...lesson, free_names: ["Al", "Ed"], named: ["Cy"], rows: [row("Cy")] };
  const card = rollCallCard(after(pageState(lesson, "Bo"), roomEvent(changes)), {});
  const names = findAll(card, "button").slice(0, -1);
  assert.deepEqual(names.map(textOf), ["Cy", "Ed", "Al"]);
  assert.deepEqual(
    names.map(({ attributes }) => attributes.disabled),
    [true, false, false],
  );
});

test("a pupil who skips is asked again only once a name of theirs is undone", () => {
  const skipped = after(pageState(lesson, "Bo"), { type: "skipped_roll_call" }, roomEvent(lesson));
  assert.ok(!isAtRollCall(skipped));
  assert.ok(
    isAtRollCall(after(skipped, roomEvent({ ...lesson, named: ["Bo"] }), roomEvent(lesson))),
  );
});

test("the teacher is never asked to tap a name", () => {
  assert.ok(!isAtRollCall(pageState(lesson, "Ann")));
});
