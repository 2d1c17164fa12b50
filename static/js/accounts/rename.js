import { askForText } from "../core/dialogs.js";
import { post } from "../core/http.js";
import { _ } from "../core/text.js";

/** Let the player change their name. @param {import("../realtime/protocol.js").Player} player */
export function rename(player) {
  return askForText(_("What shall we call you?"), _("Your name"), player.name, async (name) => {
    const reply = await post("/api/session", { name });
    Object.assign(player, reply.player);
    return reply;
  });
}
