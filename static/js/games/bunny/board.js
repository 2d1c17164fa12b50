/** Bunny's board: the meadow, the sum, and the card that follows a lost round. */

import { button, figures, h } from "../../core/markup.js";
import { confetti, DOUBLE_TAP_MS, pop } from "../../core/motion.js";
import { announce, mention } from "../../core/notices.js";
import { build, patch } from "../../core/patcher.js";
import { playSound } from "../../core/sound.js";
import { speakNext } from "../../core/speech/speaker.js";
import { _, parseWhole } from "../../core/text.js";
import { CounterCard } from "../counters.js";
import { pointsFigures, recordBanner, whyNoPoints } from "../panel/points.js";
import { sumAsCounters } from "./counters.js";
import { Field } from "./field.js";
import { Sum } from "./sum.js";
import {
  DICE,
  lostRound,
  lostRoundInWords,
  needsCounters,
  prompt,
  roundsPlayed,
  sumInWords,
} from "./words.js";

/** @import { GameStats } from "../../core/http.js" */
/** @import { BunnyGame, LostRound } from "./words.js" */
/** @import { Board, BoardOwner } from "../kit.js" */

export class BunnyBoard {
  #panel;
  #game;
  #field;
  #sum;
  #counters = new CounterCard();
  #moment = build(h("section", { class: "card moment", hidden: true }));
  #restart = build(button("primary", () => this.#panel.move({ do: "restart" }), _("Restart")));
  #lastDie = 0;
  #justMoved = false;
  #shownAt = -DOUBLE_TAP_MS;

  /**
   * @param {BoardOwner} panel
   * @param {BunnyGame} game
   */
  constructor(panel, game) {
    this.#panel = panel;
    this.#game = game;
    this.#field = new Field(game.state, panel.owner, (die) => this.#pick(die));
    this.#sum = new Sum(panel);
    this.element = build(
      h(
        "div",
        { class: "board bunny" },
        h("div", { class: "field-frame meadow" }, this.#field.element, this.#counters.element),
        this.#sum.element,
        this.#moment,
      ),
    );
  }

  /** The game is already at the next round while the lost one is still on show. */
  get countShown() {
    if (this.#game.status === "quit") return Math.max(1, roundsPlayed(this.#game));
    return this.#game.count - Number(!this.#moment.hidden);
  }

  /**
   * @param {BunnyGame} game
   * @param {boolean} justMoved
   */
  show(game, justMoved) {
    this.#game = game;
    this.#justMoved = justMoved;
    if (justMoved) this.#shownAt = performance.now();
    const lost = lostRound(game);
    this.#draw(lost);
    if (justMoved) this.#perform(lost);
  }

  /** @param {GameStats} stats */
  showStats(stats) {
    if (this.#moment.hidden) return;
    this.#drawMoment(stats);
    if (!this.#justMoved) return;
    const isRecord = recordBanner(this.#game, stats) !== null;
    const points = pointsFigures(this.#game, stats).map((figure) => `${figure.join(": ")}.`);
    const remark = isRecord ? _("New high score!") : whyNoPoints(this.#game, stats);
    mention([remark, ...points].join(" "));
    if (isRecord) {
      speakNext(remark);
      confetti();
      playSound("win");
    }
  }

  /** @type {Board["mark"]} */
  mark(best, played) {
    if (!this.#moment.hidden) this.#advance();
    const pick = (/** @type {unknown} */ die) => this.#field.picks[DICE.indexOf(Number(die))];
    pick(best?.die)?.classList.add("best");
    pick(played?.die)?.classList.add("chosen");
  }

  /** @type {NonNullable<Board["illustrate"]>} */
  illustrate(picture) {
    this.#counters.show(picture);
  }

  focus() {
    const { rolled, hopeless } = this.#game.state;
    if (!this.#moment.hidden) this.#moment.querySelector("button")?.focus({ preventScroll: true });
    else if (rolled) this.#sum.focus();
    else if (hopeless) this.#restart.focus({ preventScroll: true });
    else this.#field.picks[this.#lastDie]?.focus({ preventScroll: true });
  }

  /** @type {Board["key"]} */
  key({ name, inField }) {
    const { state } = this.#game;
    const digit = parseWhole(name);
    if (name === "r" && !inField) {
      announce(this.#placeInWords());
    } else if (state.rolled) {
      if (digit !== null || name === "Enter" || name === "Backspace") this.#sum.focus();
      if (digit === null) return false;
      this.#sum.type(digit);
    } else if (name === "Enter") {
      // The Enter that sent the total must not, pressed twice, pick a die or skip Game Over.
      return performance.now() - this.#shownAt < DOUBLE_TAP_MS;
    } else if (digit && digit <= DICE.length) {
      this.focus();
      this.#pick(DICE[digit - 1]);
    } else if (name === "ArrowDown" || name === "ArrowUp") {
      const step = name === "ArrowDown" ? 1 : DICE.length - 1;
      this.#lastDie = (this.#lastDie + step) % DICE.length;
      this.#field.picks[this.#lastDie]?.focus({ preventScroll: true });
    } else return false;
    return true;
  }

  #placeInWords() {
    const { state } = this.#game;
    const lost = this.#moment.hidden ? null : lostRound(this.#game);
    const place = _("Goal %(goal)s, round %(round)s.", {
      goal: state.goal,
      round: this.countShown,
    });
    const news = lost ? lostRoundInWords(state, lost)[1] : prompt(this.#game)[0];
    return `${place} ${sumInWords(state) || news}`;
  }

  /** Put away the lost round. */
  #advance() {
    this.#draw(null);
    this.#panel.onAdvance?.();
  }

  /** @param {number} die */
  #pick(die) {
    this.#lastDie = DICE.indexOf(die);
    this.#panel.move({ do: "pick", die });
  }

  /** @param {LostRound | null} lost A round to go on showing, though the game is past it. */
  #draw(lost) {
    const { state, status, last } = this.#game;
    const hadFocus =
      document.activeElement === document.body || this.element.contains(document.activeElement);
    if (lost) this.#field.draw(lost.hops, null, "lost");
    else this.#field.draw(state.hops, state.rolled, status === "quit" ? "lost" : status);
    if (last?.outcome === "slip") this.#field.pose("slip");
    const { total, rolled } = state;
    this.illustrate(rolled && needsCounters(this.#game) && sumAsCounters(total, rolled.value));

    this.#sum.show(state.total, status === "playing" ? state.rolled : null);
    const [text, tone] = lost ? ["", /** @type {const} */ ("")] : prompt(this.#game);
    this.#panel.talk.show(text, tone, state.hopeless ? { action: this.#restart } : {});
    this.#moment.hidden = !lost || status !== "playing";
    this.#sum.element.toggleAttribute("inert", !this.#moment.hidden);
    if (!this.#moment.hidden) this.#drawMoment(null);
    if (hadFocus) this.focus();
  }

  /** @param {GameStats | null} stats */
  #drawMoment(stats) {
    const lost = lostRound(this.#game);
    if (!lost) return;
    const [heading, detail] = lostRoundInWords(this.#game.state, lost);
    const noPoints = whyNoPoints(this.#game, stats);
    const next = () => {
      this.#advance();
      announce(prompt(this.#game)[0]);
    };
    patch(
      this.#moment,
      recordBanner(this.#game, stats),
      h("div", {}, h("h2", {}, heading), h("p", { class: "muted" }, detail)),
      figures(pointsFigures(this.#game, stats)),
      noPoints && h("p", { class: "muted no-points" }, noPoints),
      button("primary", next, _("Next round")),
    );
  }

  /** Give the latest move its motion, sound and announcement. @param {LostRound | null} lost */
  #perform(lost) {
    const { state, last, status } = this.#game;
    const outcome = last?.outcome;
    if (outcome === "picked" && state.rolled) {
      this.#field.roll(state.rolled.die);
      playSound("roll");
      announce(`${_("You rolled %(value)s.", { ...state.rolled })} ${sumInWords(state)}`);
    } else if (outcome === "slip") {
      this.#sum.shake();
      playSound("slip");
      announce(`${prompt(this.#game)[0]} ${sumInWords(state)}`);
    } else if (lost) {
      if (outcome === "bust" || lost.hops.length === state.columns) this.#field.hop();
      pop(this.#moment, 200);
      playSound("bad");
      announce(lostRoundInWords(state, lost).join(" "));
    } else if (outcome !== "quit") {
      this.#field.hop();
      playSound("good");
      if (status === "playing") announce(prompt(this.#game)[0]);
    }
  }
}
