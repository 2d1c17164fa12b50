import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeAudio, isHeard } from "./fake_audio.js";

let pages = 0;
const ASKED_FOR = () => ({ sound: "yes" });

/** The module keeps a page's state, so each test loads its own. */
async function openPage(options) {
  const audio = fakeAudio(options);
  return { audio, ...(await import(`../../../static/js/core/sound.js?${pages++}`)) };
}

test("a page is silent until asked, and the device remembers the answer", async () => {
  const { audio, playSound, setSound } = await openPage();
  playSound("win");
  assert.equal(audio.waves.length, 0);
  setSound(true);
  assert.ok(audio.waves.length);
  assert.ok((await openPage({ stored: audio.stored })).isSoundOn());
});

test("a page that starts silent neither follows nor changes the device's choice", async () => {
  const { audio, isSoundOn, setSound, startSilent } = await openPage({ stored: ASKED_FOR() });
  startSilent();
  assert.equal(isSoundOn(), false);
  setSound(true);
  assert.equal(isSoundOn(), true);
  setSound(false);
  assert.deepEqual(audio.stored, ASKED_FOR());
});

test("turning sound off cuts short what is ringing", async () => {
  const { audio, playSound, setSound } = await openPage({ stored: ASKED_FOR() });
  playSound("fanfare");
  assert.ok(audio.waves.every(isHeard));
  setSound(false);
  assert.ok(!audio.waves.some(isHeard));
});

for (const name of ["home", "arrive"]) {
  test(`thirty of "${name}" at once sound as one, and a later one is heard`, async () => {
    const { audio, playSound } = await openPage({ stored: ASKED_FOR() });
    playSound(name);
    const one = audio.waves.length;
    for (let pupil = 1; pupil < 30; pupil++) playSound(name);
    assert.equal(audio.waves.length, one);
    audio.currentTime += 1;
    playSound(name);
    assert.equal(audio.waves.length, 2 * one);
  });
}

test("sounds asked for while the audio is suspended are dropped", async (t) => {
  const now = t.mock.method(performance, "now", () => 0);
  const { audio, playSound } = await openPage({ stored: ASKED_FOR(), state: "suspended" });
  for (const name of ["tick", "go", "fanfare"]) playSound(name);
  now.mock.mockImplementation(() => 1000);
  await audio.allow();
  assert.equal(audio.waves.length, 0);
});

test("the tap that wakes the audio has its own sound, and no earlier one", async (t) => {
  t.mock.method(performance, "now", () => 0);
  const { audio, playSound } = await openPage({ stored: ASKED_FOR(), state: "suspended" });
  playSound("fanfare");
  playSound("tick");
  await audio.allow();
  const woken = audio.waves.splice(0).map((wave) => wave.frequency);
  playSound("tick");
  assert.deepEqual(
    woken,
    audio.waves.map((wave) => wave.frequency),
  );
});
