import { post } from "../net/http.js";
import { askForText } from "./dialogs.js";
import { _ } from "./text.js";

/** Let the player change their name, and resolve to whether they did. @param {string} current */
export function rename(current) {
  return askForText(_("What shall we call you?"), _("Your name"), current, (name) =>
    post("/api/session", { name }),
  );
}
