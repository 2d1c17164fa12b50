/** Puts the coach's verdicts on Bunny into words that a child can read. */

import { _, ngettext } from "../../core/text.js";

/** @import { Values } from "../../core/text.js" */
/** @import { Coaching } from "../kit.js" */
/** @import { Move } from "../../realtime/protocol.js" */

/**
 * @typedef {object} Why
 * @property {"hopeless" | "gave_up" | "last_hop" | "best_chance" | "too_small" | "too_big"} reason
 * @property {number} chance
 * @property {number} best_chance
 * @property {number} need
 * @property {number} hops
 * @property {number} [ruinous_faces]
 */

/** @param {Move} move */
const nameOf = ({ die }) => (die === 2 ? _("coin") : _("1–%(die)s die", { die: Number(die) }));

/** "34 in 100". @param {number} chance */
function inAHundred(chance) {
  if (chance > 0 && chance < 0.005) return _("less than 1 in 100");
  return _("%(times)s in 100", { times: Math.round(chance * 100) });
}

/** @type {Coaching<Why>["place"]} */
export const place = ({ round, column }) =>
  _("Round %(round)s, column %(column)s", { round, column });

/** @type {Coaching<Why>["moveInWords"]} */
export const moveInWords = (move) =>
  move.do === "pick" ? _("Pick the %(die)s", { die: nameOf(move) }) : _("Restart");

/** @type {Coaching<Why>["costInWords"]} */
export function costInWords({ why }) {
  const [best, taken] = [inAHundred(why.best_chance), inAHundred(why.chance)];
  return best === taken
    ? _("It made winning the round only a tiny bit less likely.")
    : _("The chance of winning the round fell from %(best)s to %(taken)s.", { best, taken });
}

/** @type {Coaching<Why>["hint"]} */
export function hint({ best, why }) {
  const values = { move: moveInWords(best), chance: inAHundred(why.best_chance) };
  return _("%(move)s. It has the best chance of winning this round: %(chance)s.", values);
}

/** @type {Coaching<Why>["explain"]} */
export function explain({ move, best, why, cost }) {
  if (why.reason === "hopeless") return _("The goal was already out of reach in this round.");
  const { need, hops } = why;
  const position = ngettext(
    "Still %(need)s to go in %(count)s hop.",
    "Still %(need)s to go in %(count)s hops.",
    hops,
    { need },
  );
  const values = { need, die: nameOf(move), best: nameOf(best), sides: Number(best.die) };
  switch (why.reason) {
    case "gave_up":
      return `${position} ${_("That could still be done.")}`;
    case "last_hop":
      return `${position} ${lastHop(values, cost ? Number(move.die) : null)}`;
    case "too_small":
      return `${position} ${_("The %(die)s leaves too much for later.", values)}`;
    case "too_big":
      return `${position} ${tooBig(values.die, why.ruinous_faces ?? 0)}`;
    default:
      return `${position} ${_("The chance of winning the round was %(chance)s.", { chance: inAHundred(why.best_chance) })}`;
  }
}

/**
 * @param {Values} values
 * @param {number | null} worse The sides of the die that was picked instead.
 */
function lastHop(values, worse) {
  const odds = _("The %(best)s rolls that 1 time in %(sides)s.", values);
  if (!worse) return odds;
  return worse < Number(values.need)
    ? `${odds} ${_("The %(die)s can't roll it at all.", values)}`
    : `${odds} ${_("The %(die)s rolls it only 1 time in %(worse)s.", { ...values, worse })}`;
}

/**
 * @param {string} die
 * @param {number} ruinous
 */
function tooBig(die, ruinous) {
  if (!ruinous) return _("A big roll on the %(die)s leaves little room for later hops.", { die });
  return ngettext(
    "On the %(die)s, %(count)s number is too big.",
    "On the %(die)s, %(count)s numbers are too big.",
    ruinous,
    { die },
  );
}
