/** Racing the ghosts of the people in your rooms, when you play a daily by yourself. */

import { byId } from "../../core/dom.js";
import { patch } from "../../core/patcher.js";
import { serverNow } from "../../realtime/clock.js";
import { lanes } from "./lanes.js";
import { fetchGhosts, playedBack, rowFor } from "./playback.js";

/** @import { Kit } from "../kit.js" */
/** @import { Connection } from "../../realtime/connection.js" */
/** @import { Game } from "../../realtime/protocol.js" */

const ME = "me";

/**
 * Resolve to a function that shows the lanes beside the game as it now is.
 * @param {Connection} connection
 * @param {Game} first
 * @param {Kit} kit
 * @returns {Promise<(game: Game) => void>}
 */
export async function ghostRace(connection, first, kit) {
  const ghosts = await fetchGhosts(connection, first);
  if (!ghosts.length) return () => {};

  const element = byId("lanes");
  const others = ghosts.map(({ name, standing }) => rowFor(name, standing, true));
  let game = first;
  const draw = () => {
    const running = game.started_at === null ? -1 : serverNow() - game.started_at;
    const elapsed = game.status === "playing" ? running : Number.POSITIVE_INFINITY;
    const own = rowFor(
      "",
      { ...game, player: ME, game: game.id, least: 0, advanced_at: null },
      false,
    );
    patch(element, lanes(playedBack([own, ...others], ghosts, elapsed), { kit, me: ME }));
  };
  element.hidden = false;
  setInterval(draw, 250);
  return (latest) => {
    game = latest;
    draw();
  };
}
