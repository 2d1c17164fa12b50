import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import { debriefUrl, reduceScreen, screenPhase } from "../../../../static/js/rooms/screen/state.js";
import { GO, roomEvent, roomState } from "../../samples.js";

const podium = { ...roomState({ phase: "finished" }), debrief: null };
const debrief = { type: "debrief", url: debriefUrl(podium), elements: [] };
const phaseAfter = (...events) =>
  screenPhase(events.reduce((state, event) => reduceScreen(state, event, GO), podium));

test("the debrief replaces the podium until the podium is asked for", () => {
  assert.equal(phaseAfter(debrief, roomEvent({ phase: "finished", version: 2 })), "debrief");
  assert.equal(phaseAfter(debrief, { type: "podium" }), "finished");
});

test("one race's debrief is never shown for the next, however late it comes", () => {
  const next = roomEvent({ phase: "finished", race: 2 });
  assert.equal(phaseAfter(debrief, next), "finished");
  assert.equal(phaseAfter(next, debrief), "finished");
});
