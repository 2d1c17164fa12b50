import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import { byLead, lanes } from "../../../../static/js/games/lanes/lanes.js";
import { findAll, kit, row, textOf } from "../../samples.js";

const runners = (names) => [...names].map((name, done) => row(name, { done }));
const namesIn = (markup) => findAll(markup, "bdi").map(textOf).join(" ");

test("winners lead by count and then time, and the rest by how far they are", () => {
  const won = (name, count, elapsed_ms) =>
    row(name, { status: "won", done: 10, count, elapsed_ms });
  const rows = [...runners("ED"), won("C", 6, 1), won("B", 5, null), won("A", 5, 9)];
  assert.equal(
    byLead(rows)
      .map(({ name }) => name)
      .join(""),
    "ABCDE",
  );
});

test("a few lanes keep their order", () => {
  assert.equal(namesIn(lanes(runners("ABCD"), { kit, me: "B" })), "A You C D");
});

test("a crowd is cut to its leaders and the player", () => {
  assert.equal(namesIn(lanes(runners("ABCDEF"), { kit, me: "A", most: 2 })), "F E You");
});

test("the strip has the leader, the player and their neighbours", () => {
  const items = findAll(lanes(runners("ABCDEFGH"), { kit, me: "C" }), "li");
  const near = items.filter(({ attributes }) => !attributes.class.includes("distant"));
  assert.equal(namesIn(near), "H D You B");
});

test("unnamed lanes look alike, and the player's own is first however far behind", () => {
  const rows = [
    row("A"),
    row("B", { presence: "away", online: false }),
    row("C", { status: "quit" }),
    row("D", { done: 9 }),
  ];
  const markup = lanes(rows, { kit, me: "A", named: ["D"] });
  assert.equal(namesIn(markup), "You D Racer Racer");
  const [b, c] = findAll(markup, "li")
    .slice(2)
    .map(({ attributes, children }) => [attributes.class, attributes.style, children]);
  assert.deepEqual(b, c);
});
