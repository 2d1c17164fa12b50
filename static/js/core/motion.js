/** Motion only decorates: the page is already in its new state, and takes input throughout. */

import { h } from "./markup.js";
import { build } from "./patcher.js";

/** A press this soon after the board changes is taken for the second half of a double tap. */
export const DOUBLE_TAP_MS = 450;

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function isStill() {
  return reduced.matches;
}

/**
 * @param {Element | null | undefined} element
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {number} duration
 * @param {number} delay
 */
export function animate(element, keyframes, duration, delay = 0) {
  if (isStill()) return;
  element?.animate(keyframes, { duration, delay, easing: "ease-out", fill: "backwards" });
}

/** @param {Element | null | undefined} element */
export function shake(element) {
  animate(element, { translate: ["0", "-6px", "6px", "-4px", "0"] }, 280);
}

/**
 * @param {Element} element
 * @param {number} delay
 */
export function pop(element, delay = 0) {
  animate(element, { scale: [0.85, 1.03, 1], opacity: [0, 1, 1] }, 260, delay);
}

/** @param {Element} parent A dialog, if one covers the page. */
export function confetti(parent = document.body) {
  if (isStill()) return;
  const duration = 1400;
  const bits = Array.from({ length: 48 }, () => build(h("i")));
  const layer = parent.appendChild(build(h("div", { class: "confetti" }, ...bits)));
  for (const bit of bits) {
    const [across, up] = [(Math.random() - 0.5) * 110, Math.random() * 34];
    const turns = (Math.random() - 0.5) * 6;
    const transform = [
      "translate(0, 0) rotate(0turn)",
      `translate(${across * 0.7}vw, ${-up}vh) rotate(${turns / 2}turn)`,
      `translate(${across}vw, ${80 - up}vh) rotate(${turns}turn)`,
    ];
    bit.animate(
      { transform, opacity: [1, 1, 0], easing: ["ease-out", "ease-in"] },
      { duration, fill: "forwards" },
    );
  }
  setTimeout(() => layer.remove(), duration);
}
