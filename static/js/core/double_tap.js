/**
 * Makes a double tap count as one. By the second tap the control may mean the opposite, or have
 * given way to another, so it is the place that is covered and not the control that is disabled.
 */

import { h } from "./markup.js";
import { DOUBLE_TAP_MS } from "./motion.js";
import { build } from "./patcher.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Place */

const STRAY_TAPS_MS = 1500;

/**
 * Guard the controls of `root` and of every dialog. One with `data-repeats` takes every tap.
 * @param {HTMLElement} root
 * @param {AbortSignal} [signal]
 */
export function ignoreSecondTaps(root, signal) {
  /** @type {HTMLElement[]} */
  let covers = [];
  /** @type {Place | null} */
  let tapped = null;
  let timer = 0;

  function uncover() {
    clearTimeout(timer);
    for (const element of covers) element.remove();
    covers = [];
  }

  /**
   * @param {Place} place
   * @param {number} ms
   */
  function cover({ x, y, width, height }, ms) {
    const style = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault(); // Keeps the focus.
    // A dialog is above everything in the body, and may open or close between the two taps.
    covers = [document.body, ...document.querySelectorAll("dialog[open]")].map((parent) =>
      parent.appendChild(build(h("div", { class: "tap-cover", style, onmousedown }))),
    );
    timer = setTimeout(uncover, ms);
  }

  /** Runs before the control acts, and perhaps moves. @param {MouseEvent} event */
  function measure({ target }) {
    tapped = null;
    if (!(target instanceof Element) || target.matches(".tap-cover")) return;
    uncover();
    const control = target.closest("button:not([data-repeats]), a[href]");
    if (control && (root.contains(control) || control.closest("dialog"))) {
      tapped = control.getBoundingClientRect();
    }
  }

  addEventListener("click", measure, { capture: true, signal });
  addEventListener("click", () => tapped && cover(tapped, DOUBLE_TAP_MS), { signal });
  // The first tap may have been on the link that opened this page.
  const left = DOUBLE_TAP_MS - performance.now();
  if (left > 0) cover({ x: 0, y: 0, width: innerWidth, height: innerHeight }, left);
}

/** Someone whose board has been taken away is still tapping where it was. */
export function ignoreStrayTaps() {
  const cover = build(h("div", { class: "tap-cover", style: { inset: 0 } }));
  document.body.append(cover);
  setTimeout(() => cover.remove(), STRAY_TAPS_MS);
}
