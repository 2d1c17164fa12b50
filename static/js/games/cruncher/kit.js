/** What the shared pages need from Number Cruncher. */

import { art, h } from "../../core/markup.js";
import { _, ngettext, pgettext } from "../../core/text.js";
import { CruncherBoard } from "./board.js";
import { stateInWords } from "./words.js";

/** @import { CruncherGame } from "./words.js" */
/** @import { Kit } from "../kit.js" */

/** @type {Kit<CruncherGame>["createBoard"]} */
export const createBoard = (panel, game) => new CruncherBoard(panel, game);

/** @type {Kit<CruncherGame>["countInWords"]} */
export const countInWords = (count) => ngettext("%(count)s roll", "%(count)s rolls", count);

/** @type {Kit<CruncherGame>["liveFigures"]} */
export const liveFigures = (game) => [
  [_("Rolls"), game.count],
  [pgettext("numbers still on the grid", "Left"), game.of - game.done],
];

/** @type {Kit<CruncherGame>["finalFigures"]} */
export const finalFigures = (game) => [
  [_("Rolls"), game.count],
  [_("Good passes"), game.state.good_passes],
  [_("Bad passes"), game.state.bad_passes],
];

/** @type {Kit<CruncherGame>["miniature"]} */
export function miniature({ state, of }) {
  const tiles = Array.from({ length: of }, (_tile, number) =>
    h("span", { class: !state.open.includes(number) && "gone" }, number),
  );
  const dice = (state.dice ?? []).map((face) => art("die", face));
  const label = { role: "img", "aria-label": stateInWords(state) };
  return h(
    "div",
    { class: "mini-cruncher", dir: "ltr", translate: "no", ...label },
    h("p", {}, ...dice),
    h("div", {}, ...tiles),
  );
}

/** @type {Kit<CruncherGame>["whereabouts"]} */
export const whereabouts = ({ done, of }) => _("%(done)s of %(of)s", { done, of });

/** @type {Kit<CruncherGame>["isChoosing"]} */
export const isChoosing = ({ state }) => state.dice !== null;

/** @type {Kit<CruncherGame>["positionInWords"]} */
export const positionInWords = ({ state }) => stateInWords(state);

export const aim = () => _("Fewest rolls wins");

export const victory = () => _("All crunched!");

export const playAgain = () => _("Play again");
