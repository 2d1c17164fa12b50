/** The strip above a board: its figures, the timer, Hint and I Quit. */

import { art, button, figures, fill, h } from "../../core/dom.js";
import { _, duration } from "../../core/text.js";
import { serverNow } from "../../realtime/clock.js";

/** @typedef {import("../../realtime/protocol.js").Game} Game */

export class Hud {
  #figures = h("div", { class: "figures" });
  #time = h("span", { role: "timer", "aria-label": _("Time") });
  #toggle;
  #hint;
  #ticker = 0;

  /** @param {{onTimer: () => void, onHint: () => void, onQuit: () => void}} actions */
  constructor({ onTimer, onHint, onQuit }) {
    this.#hint = button("quiet hint-button", onHint, _("Hint"));
    this.#toggle = button("", onTimer, art("tick"), _("Timer!"));
    this.element = h(
      "div",
      { class: "hud" },
      this.#figures,
      h("div", { class: "timer" }, this.#toggle, this.#time),
      this.#hint,
      button("quiet", onQuit, _("I Quit")),
    );
  }

  /**
   * @param {Game} game
   * @param {import("../../realtime/protocol.js").Figure[]} list
   * @param {boolean} isChoosing
   */
  show(game, list, isChoosing) {
    this.#hint.hidden = !game.solo;
    this.#hint.disabled = !isChoosing;
    fill(this.#figures, figures(list));
    this.#toggle.hidden = game.started_at !== null;
    this.#toggle.setAttribute("aria-pressed", String(game.timed));
    this.#time.hidden = !game.timed || game.started_at === null;

    this.stop();
    const { started_at: startedAt } = game;
    if (game.status !== "playing") {
      this.#time.textContent = duration(game.elapsed_ms ?? 0);
    } else if (game.timed && startedAt !== null) {
      const tick = () => fill(this.#time, duration(serverNow() - startedAt));
      this.#ticker = setInterval(tick, 200);
      tick();
    }
  }

  stop() {
    clearInterval(this.#ticker);
  }
}
