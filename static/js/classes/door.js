/** Waiting at a class's door until this device may go in. It has no seat, and so no socket. */

import { confirm } from "../core/dialogs.js";
import { get, post } from "../core/http.js";
import { deadEnd, showTrouble, toast } from "../core/notices.js";
import { patch } from "../core/patcher.js";
import { onceAtATime, showSending } from "../core/sending.js";
import { _ } from "../core/text.js";
import { isTemporary, troubleIn } from "../realtime/session.js";
import { doorView } from "./door_view.js";

/** @import { Door, Player, Refusal } from "../core/http.js" */

const LOOK_EVERY_MS = 2000;

/**
 * Resolve to the teacher or pupil who this device is.
 * @param {HTMLElement} root
 * @param {string} code
 * @returns {Promise<Player>}
 */
export function passDoor(root, code) {
  const address = /** @type {const} */ (`/api/rooms/${code}`);
  let [isOver, isSending, hasShownNames] = [false, false, false];
  /** Counts what was sent, so that a look from before a tap is not drawn after it. */
  let sent = 0;

  return new Promise((enter) => {
    /** @param {Pick<Door, "player"> & Partial<Door>} door */
    function show(door) {
      isOver = door.player !== null;
      if (door.player) enter(door.player);
      else patch(root, doorView(/** @type {Door} */ (door), code, actions));
    }

    /** @param {() => Promise<({ok: true} & Pick<Door, "player">) | Refusal>} request */
    async function send(request) {
      if (isSending || isOver) return;
      isSending = true;
      const reply = await showSending(request());
      [isSending, sent] = [false, sent + 1];
      if (reply.ok) show(reply);
      else toast(reply.message);
    }

    const actions = {
      tap: (/** @type {string} */ name) => send(() => post(`${address}/claim`, { name })),
      visit: () => send(() => post(`${address}/ask`, {})),
      withdraw: () => send(() => post(`${address}/ask`, { withdraw: true })),
      askForName: onceAtATime(async (/** @type {string} */ name) => {
        const why = _(
          "Another device has this name. If it is yours, your teacher can move it here.",
        );
        if (await confirm(_("Are you %(name)s?", { name }), why, _("Ask my teacher")))
          await send(() => post(`${address}/ask`, { name }));
      }),
    };

    async function look() {
      const before = sent;
      const door = await get(`${address}/door`);
      if (isOver) return;
      if (!door.ok && !isTemporary(door))
        return deadEnd(_("You can't join this room"), door.message);
      showTrouble(door.ok ? "" : troubleIn(door));
      if (door.ok && !isSending && sent === before) {
        // With no list there is nothing to choose, unless joining would log someone out.
        const goesStraightIn = door.open && !door.names.length && !door.logs_out;
        if (goesStraightIn && !hasShownNames) await actions.visit();
        hasShownNames ||= door.open;
        if (!isOver) show(door);
      }
      if (!isOver) setTimeout(lookWhenSeen, LOOK_EVERY_MS);
    }

    function lookWhenSeen() {
      if (document.hidden) setTimeout(lookWhenSeen, LOOK_EVERY_MS);
      else if (!isOver) void look();
    }

    void look();
  });
}
