import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import {
  pointsFigures,
  recordBanner,
  whyNoPoints,
} from "../../../../static/js/games/panel/points.js";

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

test("a round shows its points only once the server says that they were given", () => {
  const shown = (stats) => pointsFigures({ last: { points: 14 } }, stats)[0][1];
  assert.equal(shown(null), "…");
  assert.equal(shown({ points: { earning: false } }), 0);
  assert.equal(shown({ points: { earning: true } }), "+14");
});

test("a game that earns no points says why", () => {
  const points = { earning: false };
  assert.match(whyNoPoints({ hinted: true }, { points }), /hints/);
  assert.match(whyNoPoints({ void: true }, { points }), /voided/);
  assert.match(whyNoPoints({}, { points }), /race/);
  assert.equal(whyNoPoints({}, { points: { earning: true } }), "");
});
