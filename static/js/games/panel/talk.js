/** The line on a board that says what just happened. */

import { h } from "../../core/markup.js";
import { announce, mention } from "../../core/notices.js";
import { build, fill } from "../../core/patcher.js";
import { _ } from "../../core/text.js";

/** @import { Child } from "../../core/markup.js" */

/** @typedef {"" | "good" | "hint" | "bad"} Tone */

export class Talk {
  element = build(h("p", { class: "talk" }));
  /** Shown after the words, until it is taken away. @type {HTMLElement | null} */
  offer = null;
  #sending = build(h("span", { class: "waiting-for-answer" }, _("Sending…")));
  #isExplaining = false;

  /**
   * @param {string} text
   * @param {Tone} tone
   * @param {{picture?: Child, action?: HTMLElement | null}} extras Shown before and after the words.
   */
  show(text, tone = "", { picture, action = this.offer } = {}) {
    this.#isExplaining = tone === "hint" || tone === "bad";
    this.element.className = `talk ${tone}`;
    const isSending = this.element.contains(this.#sending);
    fill(
      this.element,
      picture,
      h("span", { "data-spoken": true }, text),
      action,
      isSending && this.#sending,
    );
  }

  /** Show a hint, and read it out too. @param {string} text */
  hint(text) {
    this.show(text, "hint", { action: null });
    announce(text);
  }

  /**
   * Answer a press that could do nothing. An explanation stays, since the press may be a second
   * tap on the button that brought it.
   * @param {string} text
   */
  remind(text) {
    announce(text);
    if (this.#isExplaining) return;
    this.show(text, "hint", { action: null });
    this.#isExplaining = false;
  }

  /** Cover the words while an answer is awaited, and say so. @param {boolean} isSending */
  showSending(isSending) {
    if (!isSending) return this.#sending.remove();
    this.element.append(this.#sending);
    mention(_("Sending…"));
  }
}
