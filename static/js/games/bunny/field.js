/** The meadow: the player's animal, the columns of dice and the pillars they become, and the carrots. */

import { animal } from "../../accounts/animals.js";
import { art, h } from "../../core/markup.js";
import { animate, isStill } from "../../core/motion.js";
import { build, fill } from "../../core/patcher.js";
import { _ } from "../../core/text.js";
import { DICE, dieName } from "./words.js";

/** @import { Pose, Someone } from "../../accounts/animals.js" */
/** @import { Hop, State } from "./words.js" */

/** Each die's rolling animation. @type {Record<number, PropertyIndexedKeyframes>} */
const ROLLS = {
  20: { rotate: ["-2turn", "0turn"], scale: [0.6, 1.25, 1] },
  12: { rotate: ["1turn", "0turn"], translate: ["26px 0", "10px -14px", "0"] },
  8: { transform: ["scale(1.2) rotateY(3turn)", "scale(1.2) rotateY(0)"] },
  4: { rotate: ["-120deg", "35deg", "-18deg", "0deg"], translate: ["0 -16px", "0", "0 -5px", "0"] },
  2: {
    transform: ["scale(1.2) rotateX(4turn)", "scale(1.2) rotateX(0)"],
    translate: ["0", "0 -48px", "0"],
  },
};

/** @type {Record<"playing" | "won" | "lost", Pose>} */
const POSES = { playing: "wait", won: "win", lost: "slip" };
const HOP_MS = 480;
/** In pixels. */
const DIE_SIZES = { least: 44, comfortable: 60, most: 124 };

export class Field {
  #owner;
  #onPick;
  #goal;
  #columns;
  #hopper = build(h("div", { class: "hopper" }));
  #track = build(h("div", { class: "hops", translate: "no" }));
  element = build(
    h(
      "div",
      { class: "field", dir: "ltr", role: "group", "aria-label": _("Meadow"), tabindex: 0 },
      this.#track,
    ),
  );
  /** The dice of the current column. @type {HTMLButtonElement[]} */
  picks = [];

  /**
   * @param {State} state
   * @param {Someone} owner
   * @param {(die: number) => void} onPick
   */
  constructor({ goal, columns }, owner, onPick) {
    this.#owner = owner;
    this.#onPick = onPick;
    this.#columns = columns;
    this.#goal = h("div", { class: "goal", "aria-hidden": "true" }, h("b", {}, goal), art("patch"));
    this.#track.style.setProperty("--columns", String(columns));
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /**
   * @param {Hop[]} hops
   * @param {Hop | null} rolled
   * @param {keyof typeof POSES} mood
   */
  draw(hops, rolled, mood) {
    let total = 0;
    this.picks = [];
    const columns = Array.from({ length: this.#columns }, (_column, index) => {
      const hop = hops[index];
      if (!hop) return this.#diceColumn(index === hops.length && mood === "playing", rolled);
      total += hop.value;
      return h(
        "div",
        { class: "pillar", "aria-hidden": "true" },
        h("b", {}, total),
        `+${hop.value}`,
      );
    });
    const places = [h("div", { class: "start" }), ...columns, this.#goal].map(build);
    for (const [index, place] of places.entries()) place.style.gridColumn = String(index + 1);

    this.#hopper.style.gridColumn = String(hops.length + 1);
    this.#hopper.classList.toggle("aloft", hops.length > 0);
    this.pose(POSES[mood]);
    fill(this.#track, ...places, this.#hopper);
    this.#follow(isStill() ? "instant" : "smooth");
  }

  /** @param {Pose} pose */
  pose(pose) {
    fill(this.#hopper, animal(this.#owner, pose), animal(this.#owner, "run"));
  }

  /** @param {number} die */
  roll(die) {
    const pick = this.picks[DICE.indexOf(die)];
    animate(pick, ROLLS[die], 480);
    animate(pick?.querySelector("span"), { opacity: [0, 0, 1] }, 400);
  }

  /** Raise the newest pillar, and hop on to it. */
  hop() {
    const pillars = this.#track.querySelectorAll(".pillar");
    const pillar = /** @type {HTMLElement} */ (pillars[pillars.length - 1]);
    const from = /** @type {HTMLElement} */ (pillar.previousElementSibling);
    const across = from.offsetLeft - pillar.offsetLeft;
    const down = pillars.length === 1 ? pillar.offsetHeight : 0;
    animate(pillar, { scale: ["1 0", "1 1.08", "1"] }, 260);
    const lift = pillar.offsetHeight * 1.6;
    const arc = [0, 0.25, 0.5, 0.75, 1].map(
      (t) => `${across * (1 - t)}px ${down * (1 - t) - lift * t * (1 - t)}px`,
    );
    const rotate = ["-16deg", "-8deg", "0deg", "10deg", "0deg"];
    animate(this.#hopper, { translate: arc, rotate }, HOP_MS);
    const [landed, inTheAir] = this.#hopper.children;
    animate(landed, { opacity: [0, 0] }, HOP_MS);
    animate(inTheAir, { opacity: [1, 1] }, HOP_MS);
  }

  /**
   * @param {boolean} isCurrent
   * @param {Hop | null} rolled
   */
  #diceColumn(isCurrent, rolled) {
    if (!isCurrent) {
      const shapes = DICE.map((die) => h("div", { class: "pick" }, art("shape", die)));
      return h("div", { class: "dice-column" }, ...shapes);
    }
    this.picks = DICE.map((die) =>
      build(
        h(
          "button",
          {
            type: "button",
            class: die === rolled?.die ? "pick rolled" : "pick",
            "data-die": die,
            "aria-label": dieName(die),
            disabled: rolled !== null,
            onclick: () => this.#onPick(die),
          },
          art("shape", die),
          h("span", { "aria-hidden": "true" }, die === rolled?.die ? rolled.value : `1–${die}`),
        ),
      ),
    );
    return h("div", { class: "dice-column current" }, ...this.picks);
  }

  /** Make the dice as large as will keep the carrots in view, unless that would make them small. */
  #fit() {
    const { clientWidth: width, clientHeight: height } = this.element;
    const { least, comfortable, most } = DIE_SIZES;
    const allInView = width / (this.#columns + 2.5) - 4;
    const isComfortable = allInView >= Math.min(comfortable, width / 7.5);
    const byWidth = isComfortable ? allInView : Math.min(width / 5.6, comfortable * 1.4);
    const size = Math.max(least, Math.min(most, byWidth, height / (DICE.length + 0.4)));
    this.element.style.setProperty("--die", `${Math.floor(size)}px`);
    this.#follow("instant");
  }

  /** Keep the animal in view, with the way ahead. @param {ScrollBehavior} behavior */
  #follow(behavior) {
    const left = this.#hopper.offsetLeft - this.element.clientWidth * 0.3;
    this.element.scrollTo({ left, behavior });
  }
}
