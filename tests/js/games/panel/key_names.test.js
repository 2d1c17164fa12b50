import assert from "node:assert/strict";
import test from "node:test";
import "../../catalogue.js";
import { keyName } from "../../../../static/js/games/panel/key_names.js";

for (const [layout, key, code, shiftKey, name] of [
  ["Caps Lock", "P", "KeyP", false, "p"],
  ["Dvorak's P", "p", "KeyR", false, "p"],
  ["Dvorak's L", "l", "KeyP", false, "l"],
  ["Turkish F", "ı", "KeyR", false, "ı"],
  ["Russian", "з", "KeyP", false, "p"],
  ["Thai", "้", "KeyH", false, "h"],
  ["AZERTY", "é", "Digit2", false, "2"],
  ["AZERTY with Shift", "2", "Digit2", true, "2"],
  ["AZERTY's comma", ",", "KeyM", false, ","],
  ["QWERTY with Shift", "!", "Digit1", true, "!"],
  ["Arabic", "٧", "Digit7", false, "7"],
  ["a pad without Num Lock", "Home", "Numpad7", false, "7"],
  ["the pad's Enter", "Enter", "NumpadEnter", false, "Enter"],
]) {
  test(`${layout} gives ${name}`, () => assert.equal(keyName({ key, code, shiftKey }), name));
}
