/** The hand that points at the one thing to tap next. */

import { art, h } from "../../core/markup.js";
import { shake } from "../../core/motion.js";
import { build } from "../../core/patcher.js";

export class Pointer {
  element = build(h("div", { class: "guide-hand", hidden: true }, art("hand")));
  /** @type {HTMLElement | null} */
  target = null;
  #frame = 0;

  /** @param {HTMLElement | null} target */
  pointAt(target) {
    this.target?.classList.remove("wanted");
    this.target = target;
    this.element.hidden = !target;
    cancelAnimationFrame(this.#frame);
    if (!target) return;
    target.classList.add("wanted");
    this.#follow(target);
  }

  /** Draw the eye back, after a tap on something else. */
  insist() {
    shake(this.element.firstElementChild);
    shake(this.target);
  }

  /** A board sizes and scrolls itself, so the place is measured for each frame. @param {HTMLElement} target */
  #follow(target) {
    const { left, top, bottom, width, height } = target.getBoundingClientRect();
    const isAbove = bottom + this.element.offsetHeight > innerHeight;
    // Off centre, so as not to hide what the control says.
    const x = left + width * 0.75;
    const y = isAbove ? top + height * 0.2 : bottom - height * 0.25;
    this.element.classList.toggle("above", isAbove);
    this.element.style.transform = `translate(${x}px, ${y}px)`;
    this.#frame = requestAnimationFrame(() => this.#follow(target));
  }
}
