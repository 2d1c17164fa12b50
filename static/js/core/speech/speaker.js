/** Reading aloud by the browser's own voices, off until asked for. */

import { recall, remember } from "../preferences.js";
import { chooseVoice, speakable } from "./voices.js";

/** A little slower than for an adult. */
const RATE = 0.9;

let isOn = recall("read aloud");
/** @type {SpeechSynthesisVoice | undefined} */
let voice;
/** What is said in one task belongs together, and so does not cut itself short. */
let isMidSpeech = false;

export const canSpeak = () => voice !== undefined;

export const isSpeechOn = () => isOn;

/**
 * Let this page speak. One that never calls this, such as the big screen, stays silent.
 * @param {() => void} onVoices Called now, and again if voices arrive late.
 */
export function startSpeech(onVoices) {
  if (!globalThis.speechSynthesis) return;
  const findVoice = () => {
    voice = chooseVoice(speechSynthesis.getVoices(), document.documentElement.lang);
    onVoices();
  };
  // Before Safari 16 it has no events, and its voices are there from the start.
  speechSynthesis.addEventListener?.("voiceschanged", findVoice);
  findVoice();
  addEventListener("pagehide", hush);

  // iOS lets a page speak only once it has done so during a tap, and a move's answer comes later.
  const unlocked = new AbortController();
  const unlock = () => {
    if (!isOn || !voice) return;
    utter(" ", voice);
    unlocked.abort();
  };
  for (const type of ["click", "keydown"]) {
    addEventListener(type, unlock, { capture: true, signal: unlocked.signal });
  }
}

/** Turn it on from a tap, and say something in that tap. @param {boolean} on */
export function setSpeech(on) {
  hush();
  isOn = on;
  remember("read aloud", on);
}

/** Say this in place of whatever is being said, which is now stale. @param {string} text */
export function speak(text) {
  if (!isMidSpeech) hush();
  speakNext(text);
}

/** Say this after whatever is being said. @param {string} text */
export function speakNext(text) {
  if (!isOn || !voice) return;
  // Line by line, since Chrome gives up on a long utterance.
  for (const line of text.split("\n").map(speakable)) if (line) utter(line, voice);
  isMidSpeech = true;
  setTimeout(() => {
    isMidSpeech = false;
  });
}

export function hush() {
  if (isOn && voice) speechSynthesis.cancel();
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} by
 */
function utter(text, by) {
  const utterance = new SpeechSynthesisUtterance(text);
  // Android goes by the language alone.
  Object.assign(utterance, { voice: by, lang: by.lang.replace(/_/g, "-"), rate: RATE });
  speechSynthesis.speak(utterance);
}
