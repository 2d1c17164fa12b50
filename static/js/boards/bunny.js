/** Bunny, as the table needs it. */

import { _, ngettext } from "../ui/text.js";
import { BunnyBoard } from "./bunny/board.js";

/** @typedef {import("../types.js").BoardKit} Kit */

/** @type {Kit["createBoard"]} */
export const createBoard = (seat, game) => new BunnyBoard(seat, game);

/** @type {Kit["countInWords"]} */
export const countInWords = (count) => ngettext("%(count)s round", "%(count)s rounds", count);

/** @type {Kit["liveFigures"]} */
export const liveFigures = (game, summary) => [
  [_("Goal"), game.state.goal],
  [_("Round"), game.count],
  [_("Points"), summary?.points?.today ?? "…"],
];

/** @type {Kit["finalFigures"]} */
export const finalFigures = (game) => [[_("Rounds"), game.count]];

export const victory = () => _("Carrots!");

export const playAgain = () => _("New goal");
