import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import { resultCard } from "../../../../static/js/games/panel/result.js";
import { findAll, row, textOf } from "../../samples.js";

Object.assign(document, { cookie: "" });
document.documentElement.dataset = {};

const kit = {
  victory: () => "Carrots!",
  playAgain: () => "New goal",
  countInWords: (count) => `${count} rounds`,
  finalFigures: () => [],
  whereabouts: () => "round 2",
};
const daily = {
  id: "own",
  mode: "bunny-1",
  date: "2027-05-01",
  status: "won",
  count: 3,
  ranked: true,
  par: null,
  elapsed_ms: null,
  last: { points: 17 },
};
const placed = { place: 6, winners: 10, streak: 2, points: { earning: true, today: 17 } };

function card(game = {}, stats = {}, racing = false) {
  const setting = { player: { id: "me", character: "fox" }, kit, racing };
  return resultCard({ ...daily, ...game }, { ...placed, ...stats }, setting, false);
}

function figuresOf(markup) {
  const values = findAll(markup, "dd").map(textOf);
  return Object.fromEntries(findAll(markup, "dt").map((dt, i) => [textOf(dt), values[i]]));
}

test("a daily's place says that it is server-wide, and is left out if there is none", () => {
  assert.equal(figuresOf(card())["Place on this server"], "6 of 10");
  assert.ok(!("Place on this server" in figuresOf(card({}, { place: null }))));
});

test("a voided win shows no victory, points, place or challenge", () => {
  assert.match(textOf(card()), /Carrots!.*\+17.*Challenge a friend/s);
  const voided = card({ void: true });
  assert.deepEqual(figuresOf(voided), {});
  assert.doesNotMatch(textOf(voided), /Carrots!|You did it|Challenge/);
  assert.match(textOf(voided), /no points/);
});

test("a raced game leads back to its room, and not to a new one", () => {
  const raced = card({}, { room: "/r/BCDFGH" });
  assert.ok(findAll(raced, "a").some(({ attributes }) => attributes.href === "/r/BCDFGH"));
  assert.deepEqual(findAll(raced, "form"), []);
});

test("a result has one main action, which depends on where the game came from", () => {
  const main = (markup) =>
    [...findAll(markup, "a"), ...findAll(markup, "button")]
      .filter(({ attributes }) => attributes.class.includes("primary"))
      .map((control) => textOf(control).trim());
  assert.deepEqual(main(card()), ["Share"]);
  assert.deepEqual(main(card({ date: null })), ["New goal"]);
  assert.deepEqual(main(card({ ranked: false })), ["Today's daily"]);
  assert.deepEqual(main(card({}, { room: "/r/BCDFGH" })), ["Back to the room"]);
});

test("in a race a result leaves out its figures, and offers only the review", () => {
  const compact = card({}, {}, true);
  assert.deepEqual(figuresOf(compact), {});
  assert.deepEqual([...findAll(compact, "a"), ...findAll(compact, "button")].map(textOf), [
    "Review",
  ]);
});

test("a rival who ran out of time in a race is not said to be playing", () => {
  const standing = row("Bo", { status: "playing", seq: 4 });
  const said = (place) => textOf(card({}, { rivals: [{ name: "Bo", place, standing }] }));
  assert.match(said(2), /Got to round 2/);
  assert.match(said(null), /Playing: round 2/);
});
