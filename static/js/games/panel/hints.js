/** Asking the coach what to do, in solo practice. */

import { confirm } from "../../core/dialogs.js";
import { toast } from "../../core/notices.js";
import { _ } from "../../core/text.js";
import { loadCoach } from "../kit.js";

/**
 * Resolve to the server's reply and the hint in words, or to null if there is none.
 * @param {import("../../realtime/connection.js").Connection} connection
 * @param {import("../../realtime/protocol.js").Mode} mode
 * @param {import("../../realtime/protocol.js").Game} game
 */
export async function askForHint(connection, mode, game) {
  const price = _("A game with hints earns no points and sets no record.");
  if (!game.hinted && !(await confirm(_("Ask the coach?"), price, _("Give me a hint"))))
    return null;
  const [reply, coach] = await Promise.all([
    connection.ask("game.hint", { game: game.id }),
    loadCoach(mode),
  ]);
  if (!reply.ok) {
    toast(reply.message ?? "");
    return null;
  }
  const { best, why } = reply;
  return { reply, words: coach.hint({ move: best, best, cost: 0, why }) };
}
