import { post } from "../net/http.js";
import { askForText } from "./dialogs.js";
import { _ } from "./text.js";

/** Let the player change their name. @param {import("../types.js").Player} player */
export function rename(player) {
  return askForText(_("What shall we call you?"), _("Your name"), player.name, async (name) => {
    const reply = await post("/api/session", { name });
    Object.assign(player, reply.player);
    return reply;
  });
}
