/** The strip above a board: its figures, the timer, Hint and I Quit. */

import { art, button, figures, h } from "../../core/markup.js";
import { build, fill } from "../../core/patcher.js";
import { _, duration } from "../../core/text.js";
import { serverNow } from "../../realtime/clock.js";

/** @import { Figure } from "../../core/markup.js" */
/** @import { Game } from "../../realtime/protocol.js" */

export class Hud {
  #figures = build(h("div", { class: "figures" }));
  #time = build(h("span", { role: "timer", "aria-label": _("Time") }));
  #toggle;
  #hint;
  #ticker = 0;

  /** @param {{onTimer: () => void, onHint: () => void, onQuit: () => void}} actions */
  constructor({ onTimer, onHint, onQuit }) {
    this.#hint = build(button("quiet hint-button", onHint, _("Hint")));
    this.#toggle = build(button("", onTimer, art("tick"), _("Timer!")));
    this.element = build(
      h(
        "div",
        { class: "hud" },
        this.#figures,
        h("div", { class: "timer clock" }, this.#toggle, this.#time),
        this.#hint,
        button("quiet", onQuit, _("I Quit")),
      ),
    );
  }

  /**
   * @param {Game} game
   * @param {Figure[]} list
   * @param {boolean} isChoosing
   */
  show(game, list, isChoosing) {
    this.#hint.hidden = !game.solo;
    this.#hint.disabled = !isChoosing;
    fill(this.#figures, figures(list));
    this.#toggle.hidden = game.started_at !== null || game.homework;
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
