/** Small synthesised sounds, off until asked for. */

import { recall, remember } from "./preferences.js";

/** Each tune is its notes, in hertz. */
const TUNES = {
  roll: [220, 294, 247],
  good: [523, 784],
  slip: [311],
  bad: [294, 220, 165],
  tick: [660],
  win: [523, 659, 784, 1047, 1319],
};
const NOTE_SECONDS = 0.08;

let enabled = recall("sound");
/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function playSound(tune) {
  if (!enabled) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const at = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.18, at).exponentialRampToValueAtTime(0.001, at + 2 * NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + 2 * NOTE_SECONDS);
  }
}

/** @param {HTMLElement} toggle */
export function wireSoundToggle(toggle) {
  toggle.setAttribute("aria-pressed", String(enabled));
  toggle.addEventListener("click", () => {
    enabled = !enabled;
    remember("sound", enabled);
    toggle.setAttribute("aria-pressed", String(enabled));
    playSound("good");
  });
}
