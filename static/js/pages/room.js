/** The room page: takes a seat, keeps its copy of the room current, and hands it to the stage. */

import { connect, persist, signIn } from "../net/session.js";
import { wireBetween } from "../room/between.js";
import { Stage } from "../room/stage.js";
import { nameOf, withRoom, withRows } from "../room/state.js";
import { watchForTwins } from "../room/twins.js";
import { loadKit } from "../table/table.js";
import { byId, fill, pageData } from "../ui/dom.js";
import { openHelp } from "../ui/help.js";
import { deadEnd, toast } from "../ui/notices.js";
import { copy } from "../ui/share.js";
import { wireSoundToggle } from "../ui/sound.js";
import { _ } from "../ui/text.js";

/** @typedef {import("../types.js").Room} Room */

/** @type {{code: string, link: string, modes: Record<string, import("../types.js").Mode>}} */
const { code, link, modes } = pageData();

/** @param {import("../types.js").Player} player */
function enterRoom(player) {
  /** @type {Room | null} */
  let room = null;
  const connection = connect(player, { onOpen: join, onPush: hear });
  const stage = new Stage(connection);

  async function join() {
    const reply = await persist(() => connection.ask("room.join", { code }));
    if (reply.ok) await hold(reply.room);
    else if (reply.error !== "offline") leave(_("You can't join this room"), reply.message);
  }

  /** @param {import("../types.js").Push} push */
  function hear(push) {
    if (push.push === "room") void hold(withRoom(room, push.room));
    else if (push.push === "rows" && room && push.race === room.race)
      void hold(withRows(room, push.rows));
    else if (push.push === "removed") leave(_("You are no longer in this room"), push.message);
  }

  /** @type {import("../room/stage.js").Scene["act"]} */
  async function act(op, fields) {
    const reply = await connection.ask(op, fields);
    if (!reply.ok) toast(reply.message ?? "");
    if (room) await hold(reply.room ? withRoom(room, reply.room) : room);
    return reply.ok;
  }

  /** @param {Room} next */
  async function hold(next) {
    room = next;
    // The next race's board loads now, so that the countdown never waits for it.
    const [kit] = await Promise.all(
      [next.race_mode ?? next.mode, next.mode].map((key) => loadKit(modes[key])),
    );
    if (room === next) stage.show({ room, me: player.id, modes, kit, act });
  }

  /**
   * @param {string} heading
   * @param {string} explanation
   */
  function leave(heading, explanation = "") {
    connection.stop();
    deadEnd(heading, explanation);
  }

  wireBetween(act);
  byId("open-help").addEventListener("click", () => {
    if (room) openHelp(modes[room.mode].game);
  });
  watchForTwins(code, () => {
    const name = (room && nameOf(room, player.id)) ?? player.name;
    const advice = _("To be a second player on this device, open the link in a private window.");
    fill(byId("twin"), `${_("You are already here as %(name)s.", { name })} ${advice}`);
    byId("twin").hidden = false;
  });
}

wireSoundToggle(byId("sound"));
byId("copy-link").addEventListener("click", () => copy(link));
void signIn().then((player) => player && enterRoom(player));
