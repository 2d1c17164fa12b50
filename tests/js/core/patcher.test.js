import assert from "node:assert/strict";
import test from "node:test";
import { h } from "../../../static/js/core/markup.js";
import { fill, patch } from "../../../static/js/core/patcher.js";
import { FakeElement } from "./fake_dom.js";

const items = (keys) => [...keys].map((key) => h("li", { key }, key));

function drawn(...children) {
  const root = new FakeElement();
  patch(root, ...children);
  return root;
}

/** Every order of every subset of the letters. */
function arrangements(letters) {
  const longer = [...letters].flatMap((first) =>
    arrangements(letters.replace(first, "")).map((rest) => first + rest),
  );
  return ["", ...longer];
}

test("zero is drawn, and other falsy children are not", () => {
  assert.equal(drawn(0, false, null, undefined, "", "a").textContent, "0a");
});

test("an element outlives a sibling that comes and goes before it", () => {
  const root = drawn(false, h("p", {}, "stays"));
  const kept = root.firstChild;
  patch(root, h("p", {}, "new "), h("p", {}, "changed"));
  assert.equal(root.textContent, "new changed");
  assert.equal(root.childNodes[1], kept);
  assert.equal(kept.insertions, 1);
});

test("any list becomes any other, and the focused or pressed item is never moved", () => {
  for (const keys of arrangements("abcde")) {
    for (const index of [0, 1, 2, 3]) {
      for (const isPressed of [false, true]) {
        const root = drawn(...items("abcd"));
        const inUse = Object.assign(root.childNodes[index], { isPressed });
        document.activeElement = isPressed ? null : inUse.firstChild;
        patch(root, ...items(keys));
        assert.equal(root.textContent, keys);
        assert.equal(inUse.insertions, 1);
        assert.equal(root.contains(inUse), keys.includes(inUse.textContent));
      }
    }
  }
});

test("the order is right even when one item has the focus and another is pressed", () => {
  for (const keys of arrangements("abcde")) {
    const root = drawn(...items("abcd"));
    document.activeElement = root.childNodes[1];
    root.childNodes[3].isPressed = true;
    patch(root, ...items(keys));
    assert.equal(root.textContent, keys);
  }
});

test("items with the same key are all drawn, and all removed", () => {
  const root = drawn(...items("aab"));
  assert.equal(root.textContent, "aab");
  patch(root, ...items("b"));
  assert.equal(root.textContent, "b");
});

test("attributes and styles are set, changed and removed", () => {
  const root = drawn(h("p", { id: "a", hidden: true, title: "t", style: { "--a": 1, "--b": 2 } }));
  patch(root, h("p", { id: "b", hidden: false, tabindex: 0, style: { "--a": 0 } }));
  assert.deepEqual(root.firstChild.attributes, { id: "b", tabindex: "0" });
  assert.deepEqual(root.firstChild.properties, { "--a": "0", "--b": "" });
});

test("an event goes to the latest handler, whose result cannot cancel it", () => {
  const calls = [];
  const root = drawn(h("button", { onclick: () => calls.push("old") }));
  patch(root, h("button", { onclick: () => calls.push("new") && false }));
  assert.equal(root.firstChild.onclick(), undefined);
  assert.deepEqual(calls, ["new"]);
});

test("typed text is left alone, and a list is put back to its value", () => {
  const form = () => [h("input", { value: "first" }), h("select", { value: "a" })];
  const root = drawn(...form());
  for (const field of root.childNodes) field.value = "changed";
  patch(root, ...form());
  assert.equal(root.childNodes[0].value, "changed");
  assert.equal(root.childNodes[1].value, "a");
});

test("a mounted node keeps its contents, and can go to another parent", () => {
  const board = drawn("board");
  const root = drawn(h("p", {}), h("div", {}, board));
  patch(root, h("p", {}, board), h("div", {}));
  assert.equal(root.firstChild.textContent, "board");
});

test("fill makes new elements", () => {
  const root = drawn(h("p"));
  const old = root.firstChild;
  fill(root, h("p"));
  assert.equal(root.childNodes.length, 1);
  assert.notEqual(root.firstChild, old);
});

test("a cue plays when its value changes, and not when it is first drawn", () => {
  const played = [];
  const cued = (value) => h("p", { cue: [value, () => played.push(value)] });
  const root = drawn(cued(1));
  for (const value of [1, 4, 4, 2]) patch(root, cued(value));
  assert.deepEqual(played, [4, 2]);
});
