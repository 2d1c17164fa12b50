/** Small synthesised sounds, off until asked for. */

import { recall, remember } from "./preferences.js";

/**
 * @typedef {[multiple: number, level: number, seconds: number][]} Instrument
 *   The sine waves in one note: each a multiple of its pitch, with how long it rings.
 * @typedef {object} Phrase
 * @property {Instrument} on
 * @property {string} notes One word a step: a note such as "C5", a chord "C5+E5", or a rest ".".
 * @property {number} step In seconds.
 * @property {number} level
 * @typedef {{clock: AudioContext, out: GainNode}} Speaker
 */

/** As in a struck bar, the overtones die first. @type {Instrument} */
export const MARIMBA = [
  [1, 1, 0.9],
  [4, 0.3, 0.22],
  [9.2, 0.06, 0.07],
];
/** @type {Instrument} */
export const MUSIC_BOX = [
  [1, 1, 1.8],
  [2, 0.25, 0.9],
  [6.3, 0.06, 0.2],
];
/** @type {Instrument} */
export const WOOD = [
  [1, 1, 0.2],
  [2.6, 0.4, 0.08],
];

/** All in C major, like the big screen's tune. @satisfies {Record<string, Phrase>} */
const SOUNDS = {
  roll: { on: WOOD, notes: "A4 E5 C5 . G4", step: 0.045, level: 0.2 },
  good: { on: MARIMBA, notes: "C5 G5", step: 0.09, level: 0.2 },
  slip: { on: MARIMBA, notes: "F4 E4", step: 0.08, level: 0.16 },
  bad: { on: MARIMBA, notes: "F4 D4 A3", step: 0.13, level: 0.2 },
  tick: { on: MARIMBA, notes: "G4", step: 0, level: 0.26 },
  go: { on: MUSIC_BOX, notes: "C5+G5+C6", step: 0, level: 0.12 },
  last_call: { on: MUSIC_BOX, notes: "A5 F5 A5 F5 . D5+A5", step: 0.15, level: 0.15 },
  arrive: { on: MARIMBA, notes: "G4 D5", step: 0.06, level: 0.17 },
  home: { on: MUSIC_BOX, notes: "G5 C6 E6", step: 0.06, level: 0.13 },
  win: { on: MUSIC_BOX, notes: "C5 E5 G5 C6 . E6", step: 0.08, level: 0.15 },
  step: { on: MARIMBA, notes: "G3 G3 C4+G4+E5", step: 0.09, level: 0.13 },
  fanfare: {
    on: MUSIC_BOX,
    notes: "G4 C5 E5 C4+G5 . E5 F4+A5 . F5 G4+B5 . D6 C4+E5+G5+C6",
    step: 0.12,
    level: 0.12,
  },
};
/** @typedef {keyof typeof SOUNDS} SoundName */

/** A whole class can set these off at once, so each is heard at most once in so many seconds. */
const LEAST_GAP = new Map([
  ["arrive", 0.4],
  ["home", 0.6],
]);
/** A tap's own sound may wait this long for the audio to start. */
const LONGEST_WAIT_MS = 250;
/** A note that starts or stops at once is heard as a click. */
const ATTACK_SECONDS = 0.005;
const SILENCE = 0.00001;
/** Keeps a note's attack from being in the past when the audio thread gets it. */
const LEAD_SECONDS = 0.02;

let isOn = recall("sound");
let isRemembered = true;
/** @type {Speaker | undefined} */
let speaker;
/** @type {{name: SoundName, since: number} | undefined} */
let waiting;
/** @type {Map<SoundName, number>} */
const lastPlayed = new Map();

export const isSoundOn = () => isOn;

/** Turn it on from a tap, since a browser allows sound only then. @param {boolean} on */
export function setSound(on) {
  isOn = on;
  if (isRemembered) remember("sound", on);
  speaker?.out.gain.setTargetAtTime(Number(on), speaker.clock.currentTime, 0.02);
  playSound("good");
}

/** Start this page with its sound off, and keep its choice from the device's other pages. */
export function startSilent() {
  isOn = isRemembered = false;
}

/** @param {HTMLElement} toggle */
export function wireSoundToggle(toggle) {
  toggle.setAttribute("aria-pressed", String(isOn));
  toggle.addEventListener("click", () => {
    setSound(!isOn);
    toggle.setAttribute("aria-pressed", String(isOn));
  });
}

/** Play it now or never: a browser can keep audio suspended for minutes. @param {SoundName} name */
export function playSound(name) {
  if (!isOn) return;
  const { clock, out } = openSpeaker();
  if (clock.state !== "running") {
    waiting = { name, since: performance.now() };
    clock.resume().then(playWaiting, () => {});
    return;
  }
  const now = clock.currentTime;
  if (now - (lastPlayed.get(name) ?? -Infinity) < (LEAST_GAP.get(name) ?? 0)) return;
  lastPlayed.set(name, now);
  playPhrase(SOUNDS[name], now + LEAD_SECONDS, out);
}

function playWaiting() {
  const sound = waiting;
  waiting = undefined;
  if (sound && performance.now() - sound.since < LONGEST_WAIT_MS) playSound(sound.name);
}

/** @returns {Speaker} */
export function openSpeaker() {
  if (!speaker) {
    const clock = new AudioContext();
    speaker = { clock, out: new GainNode(clock) };
    speaker.out.connect(clock.destination);
  }
  return speaker;
}

/**
 * @param {Phrase} phrase
 * @param {number} start On the audio clock.
 * @param {AudioNode} out
 */
export function playPhrase({ on, notes, step, level }, start, out) {
  for (const [index, chord] of notes.split(" ").entries()) {
    for (const note of chord === "." ? [] : chord.split("+")) {
      for (const [multiple, share, seconds] of on) {
        ring(hertz(note) * multiple, level * share, start + index * step, seconds, out);
      }
    }
  }
}

/** @param {string} note A white key and its octave, such as "A4". */
function hertz([letter, octave]) {
  const semitones = "C D EF G A B".indexOf(letter) + 12 * Number(octave);
  return 440 * 2 ** ((semitones - 57) / 12);
}

/**
 * @param {number} frequency
 * @param {number} level
 * @param {number} at
 * @param {number} seconds
 * @param {AudioNode} out
 */
function ring(frequency, level, at, seconds, out) {
  const wave = new OscillatorNode(out.context, { frequency });
  const volume = new GainNode(out.context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(level, at + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, at + seconds);
  wave.connect(volume).connect(out);
  wave.start(at);
  wave.stop(at + seconds);
}
