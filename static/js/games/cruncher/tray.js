/** The dice on show, the roll before them, and the player's animal, who watches. */

import { animal } from "../../accounts/animals.js";
import { art, h } from "../../core/markup.js";
import { animate, shake } from "../../core/motion.js";
import { build, fill } from "../../core/patcher.js";
import { _, listOf } from "../../core/text.js";
import { CounterCard } from "../counters.js";
import { diceAsCounters } from "./counters.js";
import { diceInWords, needsCounters } from "./words.js";

/** @import { Pose, Someone } from "../../accounts/animals.js" */
/** @import { Child } from "../../core/markup.js" */
/** @import { CruncherGame } from "./words.js" */

const STORAGE_KEY = "last roll";

/** @type {Record<string, Pose>} */
const POSES = { crunched: "win", won: "win", good_pass: "run", slip: "slip", bad_pass: "slip" };

export class Tray {
  #owner;
  #dice = build(h("div", { class: "dice", role: "img" }));
  #companion = build(h("div", { class: "companion" }));
  #counters = new CounterCard();
  element = build(
    h("div", { class: "tray", dir: "ltr" }, this.#counters.element, this.#companion, this.#dice),
  );

  /** @param {Someone} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** @param {CruncherGame} game */
  show(game) {
    const { state, last } = game;
    const { dice, dice_count: count } = state;
    this.illustrate(dice && needsCounters(game) && diceAsCounters(dice));
    this.#dice.classList.toggle("unrolled", dice === null);
    this.#dice.setAttribute("aria-label", dice ? diceInWords(dice) : _("Dice, not rolled yet"));
    fill(this.#dice, ...(dice ?? Array(count).fill(0)).map((face) => art("die", face)));
    fill(this.#companion, animal(this.#owner, POSES[last?.outcome ?? ""] ?? "wait"));
  }

  /** @param {Child} picture Nothing puts the last one away. */
  illustrate(picture) {
    this.#counters.show(picture);
    this.element.classList.toggle("counting", Boolean(picture));
  }

  tumble() {
    for (const [index, die] of [...this.#dice.children].entries()) {
      const turn = index % 2 ? 1 : -1;
      const tumble = {
        rotate: [`${turn}turn`, "0turn"],
        translate: [`${turn * 26}px -22px`, "0 5px", "0 -4px", "0"],
        scale: [0.5, 1],
      };
      animate(die, tumble, 400 + index * 40);
    }
  }

  cheer() {
    animate(
      this.#companion.firstElementChild,
      { translate: ["0", "0 -22%", "0", "0 -8%", "0"] },
      480,
    );
  }

  wince() {
    shake(this.#companion);
  }
}

/** @param {number[]} dice */
export function smallDice(dice) {
  return h("span", { class: "small-dice" }, ...dice.map((face) => art("die", face)));
}

/** Picture the dice that a message is about, once new ones have replaced them. @param {number[]} dice */
export function lastRollPicture(dice) {
  const label = _("Last roll: %(dice)s.", { dice: listOf(dice) });
  return h(
    "span",
    { class: "last-roll", role: "img", "aria-label": label },
    h("small", {}, _("Last roll")),
    smallDice(dice),
  );
}

/**
 * Return the dice that the last move used up, or null if it used none or this tab never saw them.
 * The server sends them only with a bad pass, so the tab keeps them, through a reload too.
 * @param {CruncherGame} game
 * @param {CruncherGame} before What the board showed until now.
 * @returns {number[] | null}
 */
export function usedDice({ id, seq, last }, before) {
  if (last?.outcome === "bad_pass") return last.dice;
  if (last?.outcome !== "crunched" && last?.outcome !== "good_pass") return null;
  const seen = seq === before.seq + 1 ? before.state.dice : null;
  try {
    if (seen) sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ id, seq, dice: seen }));
    const kept = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}");
    return kept.id === id && kept.seq === seq ? kept.dice : null;
  } catch {
    return seen;
  }
}
