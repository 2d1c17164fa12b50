/** Bunny, as the panel needs it. */

import { art, h } from "../../core/dom.js";
import { _, ngettext } from "../../core/text.js";
import { BunnyBoard } from "./board.js";

/** @typedef {import("../../realtime/protocol.js").Kit} Kit */

/** @type {Kit["createBoard"]} */
export const createBoard = (panel, game) => new BunnyBoard(panel, game);

/** @type {Kit["countInWords"]} */
export const countInWords = (count) => ngettext("%(count)s round", "%(count)s rounds", count);

/** @type {Kit["liveFigures"]} */
export const liveFigures = (game, stats) => [
  [_("Goal"), game.state.goal],
  [_("Round"), game.count],
  [_("Points"), stats?.points?.today ?? "…"],
];

/** @type {Kit["finalFigures"]} */
export const finalFigures = (game) => [[_("Rounds"), game.count]];

/** @type {Kit["miniature"]} */
export function miniature({ state }) {
  const { goal, total, rolled, hops } = /** @type {import("./words.js").State} */ (state);
  const steps = hops.map((hop) => h("span", {}, art("shape", hop.die), h("b", {}, hop.value)));
  const sum = rolled
    ? `${total} + ${rolled.value} = ?`
    : _("%(total)s of %(goal)s", { total, goal });
  return h("div", { class: "mini-bunny" }, h("p", {}, sum), h("div", {}, ...steps));
}

/** Hops would mislead: it is the finished rounds that rank. @type {Kit["whereabouts"]} */
export const whereabouts = ({ count }) => _("round %(count)s", { count });

/** @type {Kit["isChoosing"]} */
export const isChoosing = ({ state }) => !state.rolled && !state.hopeless;

/** @type {Kit["positionInWords"]} */
export const positionInWords = ({ state: { total, goal } }) =>
  _("Total %(total)s. Goal %(goal)s.", { total, goal });

export const victory = () => _("Carrots!");

export const playAgain = () => _("New goal");
