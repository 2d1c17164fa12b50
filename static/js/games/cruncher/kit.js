/** Number Cruncher, as the panel needs it. */

import { art, h } from "../../core/dom.js";
import { _, ngettext } from "../../core/text.js";
import { CruncherBoard } from "./board.js";
import { positionInWords as stateInWords } from "./words.js";

/** @typedef {import("../../realtime/protocol.js").Kit} Kit */

/** @type {Kit["createBoard"]} */
export const createBoard = (panel, game) => new CruncherBoard(panel, game);

/** @type {Kit["countInWords"]} */
export const countInWords = (count) => ngettext("%(count)s roll", "%(count)s rolls", count);

/** @type {Kit["liveFigures"]} */
export const liveFigures = (game) => [
  [_("Rolls"), game.count],
  [_("Left"), game.of - game.done],
];

/** @type {Kit["finalFigures"]} */
export const finalFigures = (game) => [
  [_("Rolls"), game.count],
  [_("Good passes"), game.state.good_passes],
  [_("Bad passes"), game.state.bad_passes],
];

/** @type {Kit["miniature"]} */
export function miniature({ state, of }) {
  const tiles = Array.from({ length: of }, (_tile, number) =>
    h("span", { class: !state.open.includes(number) && "gone" }, number),
  );
  const dice = /** @type {number[]} */ (state.dice ?? []).map((face) => art("die", face));
  const label = { role: "img", "aria-label": stateInWords(state) };
  return h(
    "div",
    { class: "mini-cruncher", ...label },
    h("p", {}, ...dice),
    h("div", {}, ...tiles),
  );
}

/** @type {Kit["whereabouts"]} */
export const whereabouts = ({ done, of }) => _("%(done)s of %(of)s", { done, of });

/** @type {Kit["isChoosing"]} */
export const isChoosing = ({ state }) => state.dice !== null;

/** @type {Kit["positionInWords"]} */
export const positionInWords = ({ state }) => stateInWords(state);

export const victory = () => _("All crunched!");

export const playAgain = () => _("Play again");
