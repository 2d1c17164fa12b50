/** What Bunny's guided game points at, says and shows. */

import { _ } from "../../core/text.js";
import { sumAsCounters } from "./counters.js";
import { DICE, prompt } from "./words.js";

/** @import { Guiding } from "../guide/guide.js" */
/** @import { BunnyGame } from "./words.js" */

/** @type {Guiding<BunnyGame>["explain"]} */
export function explain({ before, move }) {
  const { goal, total, rolled, hops } = before.state;
  if (!rolled) {
    const words = hops.length
      ? _("You need %(need)s more. Pick a smaller die.", { need: goal - total })
      : prompt(before)[0];
    const key = String(DICE.indexOf(Number(move.die)) + 1);
    return { taps: [{ target: `[data-die="${move.die}"]`, words, key }] };
  }
  const digits = [...String(move.total)].map((digit) => ({
    target: `[data-digit="${digit}"]`,
    words: _("Tap %(number)s.", { number: digit }),
    key: digit,
  }));
  return {
    picture: sumAsCounters(total, rolled.value, Number(move.total)),
    sum: `${total} + ${rolled.value} = ${move.total}`,
    taps: [...digits, { target: ".keypad .primary", words: _("Now press Hop!") }],
  };
}
