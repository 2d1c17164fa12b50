import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as later } from "node:timers/promises";
import "../catalogue.js";
import * as speaker from "../../../static/js/core/speech/speaker.js";
import { chooseVoice, speakable } from "../../../static/js/core/speech/voices.js";

const voice = (lang, localService = true) => ({ lang, localService, default: false });
const chosen = (language, ...voices) => chooseVoice(voices, language)?.lang;

test("a voice is found for the page's language, however its tag is written", () => {
  assert.equal(chosen("pt-br", voice("pt-PT"), voice("pt_BR")), "pt_BR");
  assert.equal(chosen("en-gb", voice("de-DE"), voice("en-US")), "en-US");
  assert.equal(chosen("ar", voice("arn-CL"), voice("ar-001")), "ar-001");
  for (const tag of ["zh-CN", "zh_CN_#Hans", "cmn-Hans-CN"]) {
    assert.equal(chosen("zh-hans", voice("zh-TW"), voice(tag)), tag);
  }
});

test("no voice is better than one of another language", () => {
  assert.equal(chosen("es", voice("en-US"), voice("et-EE")), undefined);
  assert.equal(chosen("zh-hans", voice("zh-HK"), voice("yue-HK")), undefined);
});

test("a voice on the device comes before a better accent from elsewhere", () => {
  assert.equal(chosen("en-gb", voice("en-GB", false), voice("en-US")), "en-US");
  assert.equal(chosen("en-gb", voice("en-GB", false)), "en-GB");
});

test("signs and ranges are put into words", () => {
  assert.equal(speakable("6\u00a0−\u00a02 = 4"), "6 minus 2 equals 4");
  assert.equal(speakable("(6 ÷ 3) × 4 +1"), "(6 divided by 3) multiplied by 4 plus 1");
  assert.equal(speakable("1–20"), "1 to 20");
});

test("a page speaks once it is asked to, and drops what has become stale", async () => {
  const [saying, page] = [[], new EventTarget()];
  globalThis.addEventListener = page.addEventListener.bind(page);
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  globalThis.speechSynthesis = {
    getVoices: () => [voice("en_GB")],
    speak: ({ text, lang }) => saying.push(`${lang}:${text}`),
    cancel: () => saying.splice(0),
  };
  speaker.startSpeech(() => {});
  page.dispatchEvent(new Event("click"));
  speaker.speak("Unasked");
  assert.deepEqual(saying, []);

  speaker.setSpeech(true);
  page.dispatchEvent(new Event("click"));
  page.dispatchEvent(new Event("click"));
  assert.deepEqual(saying, ["en-GB: "], "the first tap lets iOS speak");

  speaker.speak("Go!");
  speaker.speak("Roll.");
  await later(5);
  speaker.speakNext("One\n\nTwo");
  assert.deepEqual(saying, ["en-GB:Go!", "en-GB:Roll.", "en-GB:One", "en-GB:Two"]);

  await later(5);
  speaker.speak("News");
  assert.deepEqual(saying, ["en-GB:News"]);
  speaker.setSpeech(false);
  assert.deepEqual(saying, []);
});
