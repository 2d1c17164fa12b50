/** The room page. */

import { byId, fill, pageData } from "../../core/dom.js";
import { wireSoundToggle } from "../../core/sound.js";
import { _ } from "../../core/text.js";
import { openHelp } from "../../games/panel/help.js";
import { signIn } from "../../realtime/session.js";
import { nameOf } from "../room.js";
import { followRoom } from "../store.js";
import { Stage } from "./effects.js";
import { watchForTwins } from "./twins.js";

/** @param {import("../../realtime/protocol.js").Player} player */
function enterRoom(player) {
  const stage = new Stage();
  followRoom(player, {
    show: (scene) => stage.show(scene),
    onPush: (push) => stage.hear(push),
    onJoin: () => stage.rejoined(),
  });

  byId("open-help").addEventListener("click", () => {
    if (stage.scene) openHelp(stage.scene.modes[stage.scene.room.mode].game);
  });
  watchForTwins(pageData().code, () => {
    const name = (stage.scene && nameOf(stage.scene.room, player.id)) ?? player.name;
    const advice = _("To be a second player on this device, open the link in a private window.");
    fill(byId("twin"), `${_("You are already here as %(name)s.", { name })} ${advice}`);
    byId("twin").hidden = false;
  });
}

wireSoundToggle(byId("sound"));
void signIn().then((player) => player && enterRoom(player));
