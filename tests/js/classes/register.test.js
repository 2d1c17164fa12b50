import assert from "node:assert/strict";
import test from "node:test";
import "../catalogue.js";
import { markOf } from "../../../static/js/classes/register.js";
import { registerCard } from "../../../static/js/classes/register_view.js";
import { reducePage } from "../../../static/js/rooms/page/state.js";
import { after, findAll, GO, pageState, row, textOf } from "../samples.js";

const line = (name, changes = {}) => ({
  ...{ name, pupil: name, player: name, visitor: false, online: true, removed: false },
  ...{ tap: 1, past_taps: [], levels: {}, ...changes },
});
const at = (state, seconds, ...standings) =>
  reducePage(state, { type: "standings", race: 1, standings }, GO + seconds * 1000);

test("the register is in order of name, and says how each pupil is doing", () => {
  const rows = [row("Ed", { status: "won" }), row("Bo"), row("Di")];
  const lines = [
    line("Ed"),
    line("Di", { online: false }),
    line("Cy", { player: null, online: false }),
    line("Bo"),
  ];
  const state = after(pageState({ class: true, rows }), {
    type: "register",
    register: { lines, asks: [] },
  });
  const [, pupils] = findAll(registerCard(state, {}), "ul");
  assert.deepEqual(findAll(pupils, "li").map(textOf), [
    "BoHere",
    "CyMissing",
    "DiDropped out",
    "EdFinished",
  ]);
});

test("a pupil who only passes is stuck after thirty seconds, until they get further", () => {
  let state = pageState({ class: true, rows: [row("Bo")] });
  state = at(state, 5, row("Bo", { seq: 2, done: 1 }));
  state = at(state, 35, row("Bo", { seq: 9, done: 1, advanced_at: GO + 35_000 }));
  assert.equal(markOf(line("Bo"), state), "here");
  state = at(state, 36);
  assert.equal(markOf(line("Bo"), state), "stuck");
  assert.equal(markOf(line("Bo"), at(state, 37, row("Bo", { seq: 10, done: 2 }))), "here");
});
