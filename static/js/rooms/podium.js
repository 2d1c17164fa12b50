/** The top three of a finished race, and its headline. */

import { art, h } from "../core/markup.js";
import { _, listOf } from "../core/text.js";
import { resultInWords } from "../games/ranking.js";
import { podiumRows, winnersOf } from "./room.js";

/** @import { Room } from "../realtime/protocol.js" */
/** @import { RoomState } from "./state.js" */

/**
 * @param {Room} room
 * @param {string} [me]
 */
export function headline(room, me) {
  const winners = winnersOf(room);
  if (!winners.length) return _("The race is over");
  if (winners.length > 3) return _("It's a tie!");
  if (winners.length > 1)
    return _("%(names)s win!", { names: listOf(winners.map((row) => row.name)) });
  return winners[0].player === me ? _("You win!") : _("%(name)s wins!", { name: winners[0].name });
}

/** Screen readers skip it, since the standings say the same. @param {RoomState} state */
export function podium({ room, kit }) {
  const steps = podiumRows(room).map((row) =>
    h(
      "div",
      { "data-place": row.place },
      art(row.bot ? "bot" : "bunny"),
      h("bdi", {}, row.name),
      h("p", {}, h("b", {}, row.place), h("small", {}, resultInWords(row, kit, true))),
    ),
  );
  return steps.length > 0 && h("div", { class: "podium", "aria-hidden": "true" }, ...steps);
}
