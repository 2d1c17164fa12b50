/**
 * A guided first game, in a dialog over the page. It shows the server's positions on the game's own
 * board, and lets through only the tap that leads to the next.
 */

import { animal } from "../../accounts/animals.js";
import { art, button, h } from "../../core/markup.js";
import { confetti, pop } from "../../core/motion.js";
import { build, fill } from "../../core/patcher.js";
import { playSound } from "../../core/sound.js";
import { hush, speak } from "../../core/speech/speaker.js";
import { speechToggle } from "../../core/speech/toggles.js";
import { _, sentences } from "../../core/text.js";
import { keyName } from "../panel/key_names.js";
import { Talk } from "../panel/talk.js";
import { Pointer } from "./pointer.js";

/** @import { Someone } from "../../accounts/animals.js" */
/** @import { Child } from "../../core/markup.js" */
/** @import { Game, Move } from "../../realtime/protocol.js" */
/** @import { Kit, Mode } from "../kit.js" */

/**
 * @template [G=Game]
 * @typedef {{before: G, move: Move, after: G}} Step
 */

/**
 * How one move is taught.
 * @typedef {object} Lesson
 * @property {{target: string, words: string, key?: string}[]} taps Each has a selector within the
 *   board, and perhaps a key that does the same. The last makes the move.
 * @property {Child} [picture]
 * @property {string} [sum] What the picture shows, for those who listen.
 */

/**
 * What games/SLUG/guide.js exports.
 * @template [G=Game]
 * @typedef {{explain: (step: Step<G>) => Lesson}} Guiding
 */

/** @typedef {{mode: Mode, kit: Kit, guiding: Guiding, steps: Step[], owner: Someone}} Setting */

/** Long enough to see the winning move land. */
const LAST_MOVE_MS = 900;

/**
 * Resolve once it has closed.
 * @param {Setting} setting
 * @param {AbortSignal} signal Closes it.
 */
export function runGuide(setting, signal) {
  const { dialog } = new Guide(setting);
  signal.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

class Guide {
  dialog = build(h("dialog", { class: "guide", "aria-label": _("How to Play") }));
  #setting;
  #board;
  #talk = new Talk();
  #pointer = new Pointer();
  #progress = build(h("div", { class: "guide-progress", "aria-hidden": "true" }));
  /** It describes the control that has the focus, so a screen reader says it with each move of that. */
  #spoken = build(h("p", { id: "guide-words", class: "visually-hidden", "data-spoken": true }));
  #step = 0;
  #tap = 0;
  /** Whether the tap that is being handled is the right one, and is not the move itself. */
  #isOnTheWay = false;
  /** @type {Lesson} */
  #lesson = { taps: [] };

  /** @param {Setting} setting */
  constructor(setting) {
    this.#setting = setting;
    const { kit, owner, steps } = setting;
    const holder = { move: () => this.#move(), talk: this.#talk, owner, isGuided: true };
    this.#board = kit.createBoard(holder, steps[0].before);
    const skip = button("quiet", () => this.dialog.close(), _("Skip"));
    const head = h("div", { class: "hud" }, this.#progress, speechToggle(), skip);
    const panel = h("div", { class: "panel" }, head, this.#board.element);
    fill(this.dialog, this.#spoken, panel, this.#pointer.element);

    this.#board.element.addEventListener("click", (event) => this.#filter(event), true);
    this.#board.element.addEventListener("click", () => this.#noteTap());
    this.dialog.addEventListener("keydown", (event) => this.#key(event));
    this.dialog.addEventListener("close", () => {
      this.#pointer.pointAt(null);
      this.dialog.remove();
    });
    document.body.append(this.dialog);
    this.dialog.showModal();
    this.#board.show(steps[0].before, false);
    this.#teach();
  }

  /** @param {MouseEvent} event */
  #filter(event) {
    const { target } = this.#pointer;
    const isWanted = target !== null && event.composedPath().includes(target);
    this.#isOnTheWay = isWanted && this.#tap < this.#lesson.taps.length - 1;
    if (isWanted) return;
    event.preventDefault();
    event.stopPropagation();
    if (!target) return;
    this.#pointer.insist();
    target.focus({ preventScroll: true });
    speak(this.#spoken.textContent ?? "");
  }

  #noteTap() {
    if (!this.#isOnTheWay) return;
    this.#tap += 1;
    this.#point();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const name = keyName(event);
    // A held Enter would rush through it.
    if (event.repeat && name === "Enter") event.preventDefault();
    if (name !== this.#lesson.taps[this.#tap]?.key) return;
    event.preventDefault();
    this.#pointer.target?.click();
  }

  #move() {
    this.#board.show(this.#setting.steps[this.#step].after, true);
    this.#step += 1;
    this.#teach();
  }

  #teach() {
    const { steps, guiding } = this.#setting;
    const carrots = steps.map((_step, index) =>
      h("span", { class: index < this.#step && "earned" }, art("carrot")),
    );
    fill(this.#progress, ...carrots);
    const step = steps[this.#step];
    this.#lesson = step ? guiding.explain(step) : { taps: [] };
    this.#tap = 0;
    this.#board.illustrate?.(this.#lesson.picture);
    if (step) return this.#point();
    this.#pointer.pointAt(null);
    setTimeout(() => this.dialog.open && this.#celebrate(), LAST_MOVE_MS);
  }

  #point() {
    const { sum, taps } = this.#lesson;
    const { target, words } = taps[this.#tap];
    this.#talk.show(words, "hint");
    this.#say(sentences(sum && !this.#tap && `${sum}.`, words));
    this.#leadTo(/** @type {HTMLElement} */ (this.#board.element.querySelector(target)));
  }

  #celebrate() {
    const { kit, owner } = this.#setting;
    const done = build(button("primary", () => this.dialog.close(), _("Got it!")));
    const [heading, words] = [kit.victory(), _("Now you know how to play.")];
    const scene = h("div", { class: "meadow" }, animal(owner, "win"), art("patch"));
    const card = build(
      h("div", { class: "guide-end" }, scene, h("h2", {}, heading), h("p", {}, words), done),
    );
    fill(this.dialog, this.#spoken, card, this.#pointer.element);
    this.#say(sentences(heading, words));
    this.#leadTo(done);
    pop(card);
    confetti(this.dialog);
    playSound("win");
  }

  /** @param {HTMLElement} control */
  #leadTo(control) {
    this.#pointer.target?.removeAttribute("aria-describedby");
    control.setAttribute("aria-describedby", this.#spoken.id);
    this.#pointer.pointAt(control);
    control.focus();
  }

  /** It takes the place of what the board has just said. @param {string} text */
  #say(text) {
    fill(this.#spoken, text);
    hush();
    speak(text);
  }
}
