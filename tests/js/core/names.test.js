import assert from "node:assert/strict";
import test from "node:test";
import "../catalogue.js";
import { initialOf, parseWhole } from "../../../static/js/core/text.js";

test("a name's initial is a whole letter or a whole emoji", () => {
  const wales = "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";
  for (const first of ["Ọ\u0300", "👩🏽\u200d🚀", "🇳🇬", "❤\ufe0f", "葛\u{e0100}", wales, "मी"]) {
    assert.equal(initialOf(`${first}🇬🇭 Sam`), first);
  }
  assert.equal(initialOf("émile"), "É");
});

test("a selector after a digit does not spoil a number", () => {
  assert.equal(parseWhole("1\ufe0f7\ufe0f"), 17);
});
