/** The big screen's debrief, which follows the podium by itself, or at the press of a button. */

import { fill } from "../../core/dom.js";
import { _ } from "../../core/text.js";

const PODIUM_MS = 20_000;

export class ScreenDebrief {
  isShowing = false;
  #element;
  #button;
  #redraw;
  /** Where the debrief of the race that has just finished is, if one has. */
  #url = "";
  #timer = 0;

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} button
   * @param {() => void} redraw
   */
  constructor(element, button, redraw) {
    this.#element = element;
    this.#button = button;
    this.#redraw = redraw;
    button.addEventListener("click", () => this.#turnPage());
  }

  /** @param {import("../../realtime/protocol.js").Room} room */
  follow({ phase, code, race }) {
    const url = phase === "finished" ? `/r/${code}/debrief/${race}?screen` : "";
    if (url !== this.#url) {
      this.#url = url;
      this.isShowing = false;
      clearTimeout(this.#timer);
      if (url) this.#timer = setTimeout(() => this.#turnPage(), PODIUM_MS);
    }
    this.#button.hidden = !url;
    fill(this.#button, this.isShowing ? _("Podium") : _("Debrief"));
  }

  async #turnPage() {
    clearTimeout(this.#timer);
    this.isShowing = !this.isShowing && (await this.#fetch());
    this.#redraw();
  }

  async #fetch() {
    const url = this.#url;
    try {
      const response = await fetch(url);
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (!response.ok || url !== this.#url) return false;
      fill(this.#element, ...page.body.children);
      return true;
    } catch {
      return false;
    }
  }
}
