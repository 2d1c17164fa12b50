import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import {
  firstScreenState,
  msUntilDraw,
  questionUrl,
  reduceScreen,
  screenPhase,
} from "../../../../static/js/rooms/screen/state.js";
import { GO, roomEvent, roomState, row } from "../../samples.js";

const podium = firstScreenState(roomState({ phase: "finished", ended_at: GO }));
const question = { type: "question", url: questionUrl(podium), elements: [] };
const [ask, back] = ["question", "finished"].map((shows) => ({ type: "shows", shows }));
const phaseAfter = (...events) =>
  screenPhase(events.reduce((state, event) => reduceScreen(state, event, GO), podium));

test("the question replaces the podium until the podium is asked for", () => {
  assert.equal(phaseAfter(question), "finished");
  assert.equal(phaseAfter(question, ask, roomEvent({ phase: "finished", version: 2 })), "question");
  assert.equal(phaseAfter(question, ask, back), "finished");
});

test("a race with no question stays on its podium", () => {
  assert.equal(phaseAfter({ ...question, elements: null }, ask), "finished");
});

test("one race's question is never shown for the next, however late it comes", () => {
  const next = roomEvent({ phase: "finished", race: 2 });
  assert.equal(phaseAfter(question, ask, next, ask), "finished");
  assert.equal(phaseAfter(next, question, ask), "finished");
});

test("setting up the next race brings back the lobby, until that race has its own podium", () => {
  const inTeams = roomEvent({ phase: "finished", version: 2, teams: 2 });
  const next = roomEvent({ phase: "finished", version: 3, teams: 2, race: 2 });
  assert.equal(phaseAfter(question, ask, inTeams), "lobby");
  assert.equal(phaseAfter(inTeams, next), "finished");
});

test("yesterday's podium gives way to the lobby", () => {
  assert.equal(screenPhase({ ...podium, now: GO + 86_400_000 }), "lobby");
});

test("a crowd's moves wait for their batch, but a few racers, a finish and a tap do not", () => {
  const racing = (size) => {
    const rows = Array.from({ length: size }, (_, n) => row(`P${n}`));
    return { ...firstScreenState(roomState({ phase: "racing", rows })), now: GO };
  };
  const wait = (drawn, changes) => msUntilDraw({ ...drawn, now: GO + 100, ...changes }, drawn);
  assert.equal(wait(racing(35)), 400);
  assert.equal(wait(racing(35), { now: GO + 600 }), 0);
  assert.equal(wait(racing(8)), 0);
  assert.equal(wait(racing(35), { room: podium.room }), 0);
  assert.equal(wait(racing(35), { hasSound: true }), 0);
});
