/** Number Cruncher's dice, grid and buttons. */

import { button, h, scenery } from "../../core/markup.js";
import { animate, DOUBLE_TAP_MS, shake } from "../../core/motion.js";
import { announce } from "../../core/notices.js";
import { build, fill } from "../../core/patcher.js";
import { playSound } from "../../core/sound.js";
import { _, listOf, parseWhole } from "../../core/text.js";
import { Selection } from "./selection.js";
import { lastRollPicture, smallDice, Tray, usedDice } from "./tray.js";
import { diceInWords, stateInWords, verdict, working } from "./words.js";

/** @import { CruncherGame } from "./words.js" */
/** @import { Board, BoardOwner } from "../kit.js" */

/** Make three rows, of no fewer than three tiles and no more than fit on a phone. @param {number} tiles */
const tilesPerRow = (tiles) => Math.max(3, Math.min(6, Math.ceil(tiles / 3)));

export class CruncherBoard {
  #panel;
  #game;
  #selection;
  #tiles;
  #tray;
  #missed = build(h("section", { class: "missed", tabindex: 0, "aria-label": _("Missed moves") }));
  #roll = build(button("primary", () => this.#panel.move({ do: "roll" }), _("Roll Dice")));
  #pass = build(button("", () => this.#tryPass(), _("Pass!")));
  #crunch = build(button("primary", () => this.#tryCrunch(), _("Crunch!")));
  #rolledAt = -DOUBLE_TAP_MS;

  /**
   * @param {BoardOwner} panel
   * @param {CruncherGame} game
   */
  constructor(panel, game) {
    this.#panel = panel;
    this.#game = game;
    this.#tray = new Tray(panel.owner);
    this.#selection = new Selection(game.of - 1);
    this.#tiles = Array.from({ length: game.of }, (_tile, number) =>
      build(
        h("button", { type: "button", class: "tile", onclick: () => this.#toggle(number) }, number),
      ),
    );
    const perRow = tilesPerRow(game.of);
    const style = { "--per-row": perRow, "--rows": Math.ceil(game.of / perRow) };
    const grid = h(
      "div",
      {
        class: "tiles",
        role: "group",
        "aria-label": _("Grid"),
        "data-size": game.of,
        style,
        dir: "ltr",
        translate: "no",
      },
      ...this.#tiles,
    );
    const flowers = scenery("flowers");
    const scene = h(
      "div",
      { class: "scene meadow" },
      flowers,
      flowers,
      this.#tray.element,
      panel.talk.element,
      this.#missed,
    );
    this.element = build(
      h(
        "div",
        {
          class: "board cruncher",
          tabindex: -1,
          role: "group",
          "aria-label": _("Number Cruncher"),
        },
        scene,
        grid,
        h("div", { class: "moves" }, this.#roll, this.#pass, this.#crunch),
      ),
    );
  }

  /**
   * @param {CruncherGame} game
   * @param {boolean} justMoved
   */
  show(game, justMoved) {
    const chosen = this.#selection.numbers;
    const hadFocus = this.element.contains(document.activeElement);
    const used = usedDice(game, this.#game);
    this.#game = game;
    this.#selection.clear();
    for (const tile of this.#tiles) tile.classList.remove("best");
    this.#tray.show(game);
    this.#drawGrid();
    this.#drawMissed();
    this.#roll.hidden = game.state.dice !== null;
    this.#pass.hidden = this.#crunch.hidden = game.state.dice === null;
    if (hadFocus && document.activeElement?.matches("body, [hidden], :disabled")) this.focus();

    const [text, tone] = verdict(game, used);
    this.#panel.talk.show(text, tone, { picture: used && lastRollPicture(used) });
    if (justMoved) this.#perform(text, chosen);
  }

  /** @type {Board["mark"]} */
  mark(best, played) {
    const numbers = (/** @type {unknown} */ list) => /** @type {number[]} */ (list ?? []);
    for (const number of numbers(best?.numbers)) this.#tiles[number].classList.add("best");
    for (const number of numbers(played?.numbers)) this.#tiles[number].classList.add("chosen");
  }

  /** @type {NonNullable<Board["illustrate"]>} */
  illustrate(picture) {
    this.#tray.illustrate(picture);
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }

  /** @type {Board["key"]} */
  key({ name, onControl }) {
    const rolled = this.#game.state.dice !== null;
    const digit = parseWhole(name);
    if (onControl && (name === "Enter" || name === " ")) return false;
    if (name === "Enter") {
      if (rolled) this.#tryCrunch();
      else this.#panel.move({ do: "roll" });
    } else if (name === "r") announce(stateInWords(this.#game.state));
    else if (!rolled) return false;
    else if (name === "p") this.#tryPass();
    else if (digit !== null) this.#edit(() => this.#selection.type(digit));
    else if (name === "Backspace") this.#edit(() => this.#selection.undo());
    else if (name === "Escape") this.#edit(() => this.#selection.clear());
    else if (name === "," || name === " ") this.#selection.typing = false;
    else return false;
    return true;
  }

  /** @param {number} number */
  #toggle(number) {
    if (this.#game.state.dice === null) return this.#panel.talk.remind(_("Roll the dice first."));
    this.#selection.toggle(number);
    this.#drawGrid();
  }

  /** @param {() => void} change */
  #edit(change) {
    // Enter after a typed number must crunch it, and not press whatever had the focus.
    this.focus();
    change();
    this.#drawGrid();
    const numbers = listOf(this.#selection.numbers);
    announce(numbers ? _("Chosen: %(numbers)s", { numbers }) : _("Nothing chosen"));
  }

  #tryCrunch() {
    const { numbers } = this.#selection;
    const gone = numbers.filter((number) => !this.#game.state.open.includes(number));
    if (gone.length) {
      this.#selection.clear();
      this.#drawGrid();
      this.#panel.talk.hint(_("You have already crunched %(gone)s.", { gone: listOf(gone) }));
    } else if (numbers.length) {
      this.#panel.move({ do: "crunch", numbers });
    } else if (!this.#justRolled() && this.#game.status === "playing") {
      this.#panel.talk.remind(_("Choose a number on the grid first."));
    }
  }

  #tryPass() {
    if (!this.#justRolled()) this.#panel.move({ do: "pass" });
  }

  #justRolled() {
    return performance.now() - this.#rolledAt < DOUBLE_TAP_MS;
  }

  #drawGrid() {
    const { numbers } = this.#selection;
    for (const [number, tile] of this.#tiles.entries()) {
      tile.disabled = !this.#game.state.open.includes(number);
      const chosen = numbers.includes(number) && !tile.disabled;
      tile.classList.toggle("chosen", chosen);
      tile.setAttribute("aria-pressed", String(chosen));
    }
  }

  /** The list stays until the next bad pass, to be read while later dice are played. */
  #drawMissed() {
    const { last } = this.#game;
    if (last?.outcome !== "bad_pass") return;
    const { missed, dice } = last;
    fill(
      this.#missed,
      h(
        "h2",
        {},
        h("span", {}, _("Missed")),
        h("span", { class: "visually-hidden" }, diceInWords(dice)),
        smallDice(dice),
      ),
      h("ul", {}, ...missed.map((option) => h("li", { dir: "auto" }, working(option)))),
    );
  }

  /**
   * Give the latest move its motion, sound and announcement.
   * @param {string} text
   * @param {number[]} chosen
   */
  #perform(text, chosen) {
    const { last, state, status } = this.#game;
    if (last?.outcome === "slip") {
      for (const number of chosen) shake(this.#tiles[number]);
      this.#tray.wince();
      playSound("slip");
      return announce(text);
    }
    const made = last && "made" in last ? last.made : [];
    for (const option of made) {
      const squash = {
        scale: ["1", "1.2 0.55", "0.9 1.1", "1"],
        backgroundColor: [...Array(3).fill("var(--meadow)"), "transparent"],
      };
      for (const number of option.numbers) animate(this.#tiles[number], squash, 420);
    }
    if (made.length) this.#tray.cheer();
    if (last?.outcome === "bad_pass") this.#tray.wince();
    if (status !== "playing") return announce(text);

    this.#tray.tumble();
    playSound(made.length ? "good" : last?.outcome === "bad_pass" ? "bad" : "roll");
    const dice = diceInWords(state.dice ?? []);
    announce(
      last?.outcome === "rolled"
        ? dice
        : `${text.replace(/\P{Sentence_Terminal}$/u, "$&.")} ${dice}`,
    );

    this.#rolledAt = performance.now();
    this.#pass.setAttribute("aria-disabled", "true");
    setTimeout(
      () => this.#pass.setAttribute("aria-disabled", String(this.#justRolled())),
      DOUBLE_TAP_MS + 5,
    );
  }
}
