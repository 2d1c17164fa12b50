/** Takes a seat and keeps a copy of the room current, for the room page and the big screen. */

import { h, pageData } from "../core/dom.js";
import { deadEnd, toast } from "../core/notices.js";
import { _ } from "../core/text.js";
import { loadKit } from "../games/kit.js";
import { connect, persist } from "../realtime/session.js";
import { withRoom, withRows } from "./room.js";

/**
 * @typedef {import("../realtime/protocol.js").Room} Room
 * @typedef {import("../realtime/protocol.js").Reply} Reply
 *
 * @typedef {object} Scene All that drawing needs.
 * @property {Room} room
 * @property {import("../realtime/protocol.js").Player} player
 * @property {string} me
 * @property {string} link
 * @property {Record<string, import("../realtime/protocol.js").Mode>} modes
 * @property {import("../realtime/protocol.js").Kit} kit For the race that is, or was last, run.
 * @property {import("../realtime/connection.js").Connection} connection
 * @property {(op: string, fields?: object) => Promise<Reply>} ask
 * @property {(op: string, fields?: object) => Promise<boolean>} act Tells the player of a refusal.
 */

/** @type {{code: string, origin: string, modes: Scene["modes"]}} */
const { code, origin, modes } = pageData();

/**
 * @param {import("../realtime/protocol.js").Player} player
 * @param {object} page
 * @param {(scene: Scene) => void} page.show
 * @param {(push: import("../realtime/protocol.js").Push) => void} page.onPush For pushes that are not the room.
 * @param {() => void} [page.onJoin]
 * @param {boolean} [page.isScreen]
 */
export function followRoom(player, page) {
  /** @type {Room | null} */
  let room = null;
  const connection = connect(player, { onOpen: join, onPush: hear });

  async function join() {
    const reply = await persist(() =>
      connection.ask("room.join", { code: room?.code ?? code, screen: page.isScreen ?? false }),
    );
    if (reply.ok) {
      page.onJoin?.();
      await hold(reply.room);
    } else if (reply.error !== "offline") leave(_("You can't join this room"), reply.message);
  }

  /** @param {import("../realtime/protocol.js").Push} push */
  function hear(push) {
    if (push.push === "room") void hold(withRoom(room, push.room));
    else if (push.push === "removed") {
      const again = h("a", { class: "button primary", href: location.pathname }, _("Join again"));
      leave(_("You are no longer in this room"), push.message, push.reason === "unseated" && again);
    } else if (push.push !== "rows") page.onPush(push);
    else if (room && push.race === room.race) void hold(withRows(room, push.rows));
  }

  /** @type {Scene["ask"]} */
  async function ask(op, fields) {
    const reply = await connection.ask(op, fields);
    if (room) await hold(reply.room ? withRoom(room, reply.room) : room);
    return reply;
  }

  /** @type {Scene["act"]} */
  async function act(op, fields) {
    const reply = await ask(op, fields);
    if (!reply.ok) toast(reply.message ?? "");
    return reply.ok;
  }

  /** @param {Room} next */
  async function hold(next) {
    room = next;
    const path = location.pathname.replace(/^\/r\/[^/]+/, `/r/${room.code}`);
    if (path !== location.pathname) history.replaceState(null, "", path);
    // The next race's board loads now, so that the countdown never waits for it.
    const keys = [next.race_mode ?? next.mode, next.mode];
    const [kit] = await Promise.all(keys.map((key) => loadKit(modes[key])));
    const link = `${origin}/r/${next.code}`;
    if (room === next)
      page.show({ room, player, me: player.id, link, modes, kit, connection, ask, act });
  }

  /**
   * @param {string} heading
   * @param {string} explanation
   * @param {HTMLElement | false} offer
   */
  function leave(heading, explanation = "", offer = false) {
    connection.stop();
    deadEnd(heading, explanation, offer);
  }
}
