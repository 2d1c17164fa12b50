import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import { recordBanner } from "../../../../static/js/games/panel/points.js";

const isRecord = (points) =>
  recordBanner({ last: { points: 10 } }, { points: { earning: true, to_beat: 50, ...points } }) !==
  null;

test("only the round that passes the best earlier day is a record", () => {
  assert.deepEqual(
    [50, 51, 60, 61].map((today) => isRecord({ today })),
    [false, true, true, false],
  );
});

test("a first day, or a game that earns nothing, sets no record", () => {
  assert.ok(!isRecord({ today: 10, to_beat: 0 }));
  assert.ok(!isRecord({ today: 55, earning: false }));
});
