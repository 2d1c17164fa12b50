/** The room page. */

import { signIn } from "../net/session.js";
import { followRoom } from "../room/live.js";
import { Stage } from "../room/stage.js";
import { nameOf } from "../room/state.js";
import { watchForTwins } from "../room/twins.js";
import { byId, fill, pageData } from "../ui/dom.js";
import { openHelp } from "../ui/help.js";
import { wireSoundToggle } from "../ui/sound.js";
import { _ } from "../ui/text.js";

/** @param {import("../types.js").Player} player */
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
