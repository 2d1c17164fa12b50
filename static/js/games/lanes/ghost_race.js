/** Racing the ghosts of the people in your rooms, when you play a daily by yourself. */

import { byId } from "../../core/dom.js";
import { patch } from "../../core/patcher.js";
import { serverNow } from "../../realtime/clock.js";
import { lanes, ROOMY_WINDOW } from "./lanes.js";
import { fetchGhosts, playedBack, rowFor } from "./playback.js";

/** @import { Player } from "../../core/http.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Connection } from "../../realtime/connection.js" */
/** @import { Game } from "../../realtime/protocol.js" */

/**
 * Resolve to a function that shows the lanes beside the game as it now is.
 * @param {Connection} connection
 * @param {Game} first
 * @param {Kit} kit
 * @param {Player} player
 * @returns {Promise<(game: Game) => void>}
 */
export async function ghostRace(connection, first, kit, { id: me, character }) {
  const ghosts = await fetchGhosts(connection, first);
  if (!ghosts.length) return () => {};

  const element = byId("lanes");
  const others = ghosts.map((ghost) => rowFor(ghost, ghost.standing, true));
  // Counts on different levels cannot be compared, and nobody's par is known here.
  const level = ghosts.some(({ mode }) => mode !== first.mode) ? "" : undefined;
  const roomy = matchMedia(ROOMY_WINDOW);
  let game = first;
  const draw = () => {
    const running = game.started_at === null ? -1 : serverNow() - game.started_at;
    const elapsed = game.status === "playing" ? running : Number.POSITIVE_INFINITY;
    const standing = { ...game, player: me, game: game.id, least: 0, advanced_at: null };
    const own = rowFor({ name: "", character }, standing, false);
    const runners = playedBack([own, ...others], ghosts, elapsed).map((each) => ({
      ...each,
      level,
    }));
    const form = roomy.matches ? "roomy" : "strip";
    patch(element, lanes(runners, { kit, form, now: serverNow(), me }));
  };
  element.hidden = false;
  setInterval(draw, 250);
  roomy.addEventListener("change", draw);
  return (latest) => {
    game = latest;
    draw();
  };
}
