import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { playMusic } from "../../../static/js/core/music.js";
import { setSound } from "../../../static/js/core/sound.js";
import { fakeAudio, isHeard } from "./fake_audio.js";

const audio = fakeAudio();

beforeEach(() => {
  mock.timers.enable({ apis: ["setInterval", "setTimeout"] });
  setSound(true);
  audio.waves.length = 0;
});

afterEach(() => {
  playMusic(null);
  mock.timers.reset();
});

/** Return the waves that are set while the clock runs on, with a timer every `gap` seconds. */
function listen(seconds, gap = 0.5) {
  const before = audio.waves.length;
  for (let passed = 0; passed < seconds; passed += gap) {
    audio.currentTime += gap;
    mock.timers.tick(500);
  }
  return audio.waves.slice(before);
}

test("asking again for the same mood starts nothing", () => {
  playMusic("lobby");
  const set = audio.waves.length;
  playMusic("lobby");
  assert.ok(set);
  assert.equal(audio.waves.length, set);
});

test("a new mood silences the notes that the last had set ahead", () => {
  playMusic("lobby");
  const lobby = audio.waves.splice(0);
  playMusic("hurry");
  assert.ok(!lobby.some(isHeard));
  assert.ok(listen(10).every(isHeard));
});

test("the tune stops with the sound, and comes back with it", () => {
  playMusic("race");
  setSound(false);
  playMusic("race");
  assert.equal(listen(10).length, 0);
  setSound(true);
  playMusic("race");
  assert.ok(listen(10).length);
});

test("a background tab's slow timers lose no note, even as the tune comes round again", () => {
  const [front, back] = [0.5, 2].map((gap) => {
    playMusic(null);
    playMusic("hurry");
    return listen(60, gap).map((wave) => wave.frequency);
  });
  assert.ok(front.length && front.every(Number.isFinite));
  assert.deepEqual(back, front);
});

test("after a minute with no timers, the missed bars are not played", () => {
  playMusic("race");
  const waves = listen(60, 60);
  assert.ok(waves.length);
  assert.ok(waves.every((wave) => wave.at >= audio.currentTime));
});
