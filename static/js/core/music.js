/** The big screen's tune. Its notes are set ahead on the audio clock, so late timers do no harm. */

import { isSoundOn, MARIMBA, MUSIC_BOX, openSpeaker, playPhrase, WOOD } from "./sound.js";

/** @import { Instrument } from "./sound.js" */
/** @typedef {keyof typeof MOODS} Mood */

/** Each bar is eight steps of melody, then the root and the fifth of its chord. */
const VERSE = [
  ["E5 . G5 E5 . C5 D5 .", "C3", "G3"],
  ["E5 . . . A4 . C5 .", "A2", "E3"],
  ["A4 . C5 F5 . E5 C5 .", "F2", "C3"],
  ["D5 . . . . . G4 .", "G2", "D3"],
  ["E5 . G5 E5 . C5 D5 .", "C3", "G3"],
  ["E5 . A5 . . G5 E5 .", "A2", "E3"],
  ["D5 . G4 B4 . E5 D5 .", "G2", "D3"],
  ["C5 . . . . . . .", "C3", "G2"],
];
const HILL = [
  ["A5 . . F5 . . A5 .", "F2", "C3"],
  ["G5 . . E5 . . C5 .", "C3", "G3"],
  ["F5 . E5 D5 . A4 D5 .", "D3", "A2"],
  ["E5 . . . C5 . . .", "A2", "E3"],
  ["A5 . . F5 . A5 C6 .", "F2", "C3"],
  ["B5 . G5 . . E5 G5 .", "E3", "B2"],
  ["F5 . D5 . A4 . F5 E5", "D3", "A2"],
  ["D5 . . . B4 . . .", "G2", "D3"],
];
const VALLEY = [
  [". . A4 C5 E5 . . .", "A2", "E3"],
  [". . G4 B4 E5 . . .", "E3", "B2"],
  [". . A4 C5 F5 . E5 .", "F2", "C3"],
  ["G4 . . . . . . .", "C3", "G2"],
  [". . F4 A4 D5 . . .", "D3", "A2"],
  [". . A4 C5 E5 . C5 .", "A2", "E3"],
  ["A4 . C5 . F5 . A5 .", "F2", "C3"],
  ["G5 . . D5 . B4 G4 .", "G2", "D3"],
];
const TUNE = [...VERSE, ...HILL, ...VERSE, ...VALLEY];
const STEPS_IN_A_BAR = 8;

/** Its overtones carry it on a laptop's small speakers. @type {Instrument} */
const BASS = [
  [1, 1, 1.4],
  [2, 0.5, 0.9],
  [3, 0.2, 0.5],
];

/** `step` is in seconds. In `bass`, 1 stands for the bar's root and 5 for its fifth. */
const MOODS = {
  lobby: { step: 0.36, lead: MUSIC_BOX, bass: "1 . . . 5 . . .", beat: ". . . . G5 . . ." },
  race: { step: 0.26, lead: MARIMBA, bass: "1 . . 1 5 . . .", beat: "C4 . G5 . C4 . G5 ." },
  hurry: { step: 0.19, lead: MARIMBA, bass: "1 . 5 . 1 . 5 .", beat: "C4 G5 C6 G5 C4 G5 C6 G5" },
};

/** A background tab's timers run only once a second. */
const AHEAD_SECONDS = 3;
const TOP_UP_MS = 500;
const FADE_SECONDS = 0.3;

/** @type {{mood: Mood, stop: () => void} | undefined} */
let playing;

/** Play the tune in a mood, or stop it. Asking again changes nothing. @param {Mood | null} mood */
export function playMusic(mood) {
  const wanted = isSoundOn() ? mood : null;
  if (wanted === (playing?.mood ?? null)) return;
  playing?.stop();
  playing = wanted ? { mood: wanted, stop: start(wanted) } : undefined;
}

/** Return a function that stops it. @param {Mood} mood */
function start(mood) {
  const { clock, out } = openSpeaker();
  const volume = new GainNode(clock);
  volume.connect(out);
  let [bar, at] = [0, clock.currentTime + FADE_SECONDS];

  function topUp() {
    // Bars whose time has passed are left out, or they would all sound at once.
    for (; at < clock.currentTime + AHEAD_SECONDS; at += STEPS_IN_A_BAR * MOODS[mood].step) {
      if (at >= clock.currentTime) playBar(TUNE[bar], mood, at, volume);
      bar = (bar + 1) % TUNE.length;
    }
  }

  topUp();
  const timer = setInterval(topUp, TOP_UP_MS);
  return () => {
    clearInterval(timer);
    const now = clock.currentTime;
    volume.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE_SECONDS);
    setTimeout(() => volume.disconnect(), 2000 * FADE_SECONDS);
  };
}

/**
 * @param {string[]} bar
 * @param {Mood} mood
 * @param {number} at
 * @param {AudioNode} out
 */
function playBar([melody, root, fifth], mood, at, out) {
  const { step, lead, bass, beat } = MOODS[mood];
  const bassLine = bass.replace(/[15]/g, (degree) => (degree === "1" ? root : fifth));
  playPhrase({ on: lead, notes: melody, step, level: 0.045 }, at, out);
  playPhrase({ on: BASS, notes: bassLine, step, level: 0.03 }, at, out);
  playPhrase({ on: WOOD, notes: beat, step, level: 0.014 }, at, out);
}
