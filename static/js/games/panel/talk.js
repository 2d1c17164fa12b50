/** The line on a board that says what just happened. */

import { h } from "../../core/markup.js";
import { announce } from "../../core/notices.js";
import { build, fill } from "../../core/patcher.js";

/** @typedef {"" | "good" | "hint" | "bad"} Tone */

export class Talk {
  element = build(h("p", { class: "talk" }));
  /** Shown after the words, until it is taken away. @type {HTMLElement | null} */
  offer = null;

  /**
   * @param {string} text
   * @param {Tone} tone
   * @param {HTMLElement | null} action
   */
  show(text, tone = "", action = this.offer) {
    this.element.className = `talk ${tone}`;
    fill(this.element, h("span", {}, text), action);
  }

  /** Show a hint, and read it out too. @param {string} text */
  hint(text) {
    this.show(text, "hint", null);
    announce(text);
  }
}
