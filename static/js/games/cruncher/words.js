/** Puts the server's verdicts into words that a child can read. */

import { _, listOf } from "../../core/text.js";
import { MISTAKES_BEFORE_COUNTERS } from "../counters.js";

/** @import { Tone } from "../panel/talk.js" */
/** @import { Game } from "../../realtime/protocol.js" */

/**
 * @typedef {object} State
 * @property {number[] | null} dice
 * @property {number} dice_count
 * @property {string} signs
 * @property {boolean} combo
 * @property {number[]} open
 * @property {number} good_passes
 * @property {number} bad_passes
 * @property {number} slips
 *
 * @typedef {{numbers: number[], how: string, faces: boolean}} Option
 * @typedef {{outcome: "rolled" | "good_pass" | "quit"}
 *   | {outcome: "crunched" | "won", made: Option[]}
 *   | {outcome: "bad_pass", dice: number[], missed: Option[]}
 *   | {outcome: "slip", reason: string, numbers: number[]}} Last
 * @typedef {Game<State, Last>} CruncherGame
 */

/** "4 + 5 = 9", or "the faces 4 and 5". @param {Option} option */
export function working({ numbers, how, faces }) {
  if (!faces) return `${how} = ${numbers[0]}`.replaceAll(" ", "\u00a0");
  return numbers.length > 1
    ? _("the faces %(numbers)s", { numbers: listOf(numbers) })
    : _("the face %(number)s", { number: how });
}

/**
 * Only Starter has them. A bad pass counts as a slip does, since a child who is stuck may only pass.
 * The game alone decides, so it is the same after a reload and for every racer.
 * @param {CruncherGame} game
 */
export function needsCounters({ state, last }) {
  const isMistake = last?.outcome === "slip" || last?.outcome === "bad_pass";
  const mistakes = state.slips + state.bad_passes;
  return state.signs === "+−" && isMistake && mistakes >= MISTAKES_BEFORE_COUNTERS;
}

/**
 * @param {CruncherGame} game
 * @param {number[] | null} used The dice of the last move, if they are known.
 * @returns {[text: string, tone: Tone]}
 */
export function verdict(game, used) {
  const { last, state } = game;
  switch (last?.outcome) {
    case "rolled":
      return state.combo
        ? [_("Choose every number that the dice make or show, then Crunch! them all at once."), ""]
        : [_("What do the dice make? Choose it, then Crunch!"), ""];
    case "crunched":
    case "won": {
      const how = listOf(last.made.map(working));
      return state.combo && last.made.length === 1 && state.open.length > 1
        ? [_("Crunched %(how)s. In Combo, you can crunch several at once.", { how }), "good"]
        : [_("Crunched %(how)s", { how }), "good"];
    }
    case "good_pass":
      return used
        ? [_("Good pass! %(dice)s had no move.", { dice: listOf(used) }), "good"]
        : [_("Good pass! The last roll had no move."), "good"];
    case "bad_pass":
      return [badPass(last.missed), "bad"];
    case "slip":
      return last.reason === "not_made" && needsCounters(game)
        ? [counting(state.dice ?? []), "hint"]
        : [slip(last.reason, last.numbers, state), "hint"];
    case "quit":
      return ["", ""];
    default:
      return state.combo
        ? [_("Roll the dice. In Combo, one roll can crunch several numbers."), ""]
        : [_("Roll the dice to begin."), ""];
  }
}

/** It mentions Pass! for every roll, so as not to say whether this one has a move. @param {number[]} dice */
function counting(dice) {
  const values = { larger: Math.max(...dice), smaller: Math.min(...dice) };
  return _(
    "Count %(larger)s plus %(smaller)s, or %(larger)s take away %(smaller)s. No move on the grid? Pass!",
    values,
  );
}

/** @param {Option[]} missed */
function badPass(missed) {
  const [how, more] = [working(missed[0]), missed.length - 1];
  return more
    ? _("Bad pass: +1 roll. You missed %(how)s, and %(more)s more.", { how, more })
    : _("Bad pass: +1 roll. You missed %(how)s.", { how });
}

/**
 * @param {string} reason
 * @param {number[]} numbers
 * @param {State} state
 */
function slip(reason, numbers, { dice, signs }) {
  const values = {
    dice: listOf(dice ?? []),
    all: listOf(numbers),
    any: listOf(numbers, "disjunction"),
    signs: [...signs.slice(0, -1)].join(" "),
    last: signs.slice(-1),
  };
  switch (reason) {
    case "one_move":
      return _(
        "One move a roll: one answer, or all the faces. Only Combo lets you crunch several answers.",
      );
    case "part_of_faces":
      return _("The faces only go together. Choose all of %(all)s, or one answer.", values);
    case "face_crunched":
      return _("The faces only go together, and you have already crunched %(all)s.", values);
    default:
      return _(
        "%(dice)s can't make %(any)s. Use every die once, with %(signs)s or %(last)s.",
        values,
      );
  }
}

/** @param {number[]} dice */
export function diceInWords(dice) {
  return _("Dice: %(dice)s.", { dice: listOf(dice) });
}

/** @param {State} state */
export function stateInWords({ dice, open }) {
  return `${dice ? diceInWords(dice) : ""} ${_("Left: %(open)s.", { open: listOf(open) })}`;
}
