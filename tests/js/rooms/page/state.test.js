import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import { firstPageState, ownRow, sceneOf } from "../../../../static/js/rooms/page/state.js";
import { after, GO, pageState, roomEvent, roomState, row } from "../../samples.js";

const game = (changes) => ({ id: "Ann's", seq: 0, status: "playing", done: 0, ...changes });
const opened = (changes) => ({ type: "panel", panel: {}, game: game(changes) });
const rivals = (...done) => done.map((count, index) => row(`R${index}`, { done: count }));
const won = row("Ann", { status: "won" });

test("the player's own lane follows the reply to a move, before any push", () => {
  const state = after(pageState(), opened(), { type: "game", game: game({ seq: 1, done: 2 }) });
  assert.equal(ownRow(state).done, 2);
});

test("a new race drops the last one's game", () => {
  const playing = after(pageState(), opened());
  assert.equal(sceneOf(playing), "panel");
  const next = after(playing, roomEvent({ race: 2 }));
  assert.deepEqual([next.game, next.panel, sceneOf(next)], [null, null, "lanes"]);
});

test("no board is asked for while the player is racing or only watching", () => {
  assert.deepEqual(pageState().spectated, []);
  assert.deepEqual(pageState({}, "Watcher").spectated, []);
});

test("a finisher watches the leading four, and keeps each until it ends", () => {
  const first = pageState({ rows: [won, ...rivals(5, 4, 3, 2, 1)] });
  assert.deepEqual(first.spectated, ["R0's", "R1's", "R2's", "R3's"]);
  const rows = [won, ...rivals(5, 4, 3, 2, 9)];
  assert.deepEqual(after(first, roomEvent({ rows })).spectated, first.spectated);
  rows[1].status = "quit";
  assert.deepEqual(after(first, roomEvent({ rows })).spectated, ["R1's", "R2's", "R3's", "R4's"]);
});

test("practice puts the boards away, and leaves the race's game as it ended", () => {
  const ended = after(pageState({ rows: [won, row("Bo")] }), opened({ status: "won" }));
  const practising = after(ended, opened({ id: "practice" }));
  assert.deepEqual([ended.spectated, practising.spectated], [["Bo's"], []]);
  assert.equal(practising.game, ended.game);
});

test("a rival's board never goes backwards", () => {
  const boards = (seq) => ({ type: "boards", games: [{ id: "Bo's", seq }] });
  assert.equal(after(pageState(), boards(3), boards(2)).boards["Bo's"].seq, 3);
});

test("the notice about a second window goes when a game begins", () => {
  const told = after(pageState(), { type: "twin" });
  assert.deepEqual([told.hasTwin, after(told, opened()).hasTwin], [true, false]);
});

test("the room opens on its day, unless the player raced a moment ago", () => {
  const opening = (changes, me) => {
    const over = { phase: "finished", ended_at: GO - 60_000, ...changes };
    return sceneOf(firstPageState(roomState(over, me), {}));
  };
  assert.equal(opening({}, "Ann"), "finished");
  assert.equal(opening({}, "Gran"), "lobby");
  assert.equal(opening({ ended_at: GO - 3_600_000 }, "Ann"), "lobby");
  assert.equal(opening({ rows: [row("Ann", { earlier: true })] }, "Ann"), "lobby");
});

test("whoever has gone back to the room is shown the next race's finish", () => {
  const over = (race) => roomEvent({ phase: "finished", race });
  const back = after(pageState(), over(1), { type: "shows_finish", showsFinish: false }, over(1));
  assert.equal(sceneOf(back), "lobby");
  assert.equal(sceneOf(after(back, roomEvent({ race: 2 }), over(2))), "finished");
});
