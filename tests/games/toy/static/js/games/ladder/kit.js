import { h } from "../../core/markup.js";
import { build } from "../../core/patcher.js";

export function createBoard(panel) {
  const position = build(h("p", {}));
  const buttons = ["climb", "wait"].map((word) =>
    build(h("button", { onclick: () => panel.move({ do: word }) }, word)),
  );
  return {
    element: build(h("div", { class: "ladder" }, position, ...buttons, panel.talk.element)),
    show: (game) => position.replaceChildren(positionInWords(game)),
    mark() {},
    focus: () => buttons[0].focus(),
    key: () => false,
  };
}

export const countInWords = (count) => `${count} throws`;
export const liveFigures = (game) => [["Throws", game.count]];
export const finalFigures = liveFigures;
export const miniature = (game) => h("p", {}, positionInWords(game));
export const whereabouts = ({ done }) => `rung ${done}`;
export const isChoosing = () => true;
export const positionInWords = ({ state }) => `Rung ${state.rung}, with a ${state.face}.`;
export const aim = () => "Fewest throws wins";

export const victory = () => "At the top!";
export const playAgain = () => "Climb again";
