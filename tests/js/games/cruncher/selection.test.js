import assert from "node:assert/strict";
import test from "node:test";
import { Selection } from "../../../../static/js/games/cruncher/selection.js";

function typed(...digits) {
  const selection = new Selection(12);
  for (const digit of digits) selection.type(digit);
  return selection;
}

test("two digits join only into a number on the grid", () => {
  assert.deepEqual(typed(1, 2).numbers, [12]);
  assert.deepEqual(typed(1, 3).numbers, [1, 3]);
  assert.deepEqual(typed(0, 1).numbers, [0, 1]);
});

test("a tap unchooses a typed number", () => {
  const selection = typed(4, 5);
  selection.toggle(4);
  assert.deepEqual(selection.numbers, [5]);
});

test("undo takes back what was typed before what was tapped", () => {
  const selection = typed(4);
  selection.toggle(7);
  selection.undo();
  assert.deepEqual(selection.numbers, [7]);
  selection.undo();
  assert.deepEqual(selection.numbers, []);
});
