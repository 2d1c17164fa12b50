/** The menus for the room's settings, for all its members, and for one person. */

import { askForText, confirm, menu } from "../../core/dialogs.js";
import { h } from "../../core/markup.js";
import { toast } from "../../core/notices.js";
import { build } from "../../core/patcher.js";
import { _ } from "../../core/text.js";
import { report } from "../../moderation/report.js";
import { isHost } from "../room.js";
import { removalInWords } from "./commentary.js";

/** @import { PageStore } from "./effects.js" */
/** @import { Person } from "../room.js" */

/** @param {PageStore} store */
export function openSettings(store) {
  const { room, me } = store.state;
  const nameRoom = () =>
    askForText(_("Name this room"), _("Room name"), store.state.room.name, (name) =>
      store.ask("room.set", { name }),
    );
  const newCode = async () => {
    const consequence = _("Everyone here stays. Nobody new can get in with the old one.");
    if (await confirm(_("Change the code?"), consequence, _("Change it"))) {
      await store.act("room.new_code", {});
    }
  };
  const close = async () => {
    const consequence = room.class
      ? _("Its pupils will be deleted for good, with their cards and all their results.")
      : _("Its code, its races and its table of wins will be gone for good.");
    if (!(await confirm(_("Close this room?"), consequence, _("Close it")))) return;
    if (await store.act("room.close", {})) location.assign("/");
  };
  return menu(
    _("Room settings"),
    [
      [_("Name this room"), nameRoom],
      [_("All members"), () => openMembers(store)],
      [_("Change the code"), newCode],
      room.class && [_("Teachers"), () => location.assign(`/r/${room.code}/teachers`)],
      me === room.host && [_("Close the room"), close],
    ],
    toggle(store, "locked", _("Locked: nobody new can join")),
    toggle(store, "last_call", _("Last call: a short clock once half have won")),
    toggle(store, "reactions", _("Allow reactions")),
    room.class && toggle(store, "private_list", _("Show the names only while a teacher is here")),
    room.class && toggle(store, "lanes", _("Show pupils the lanes")),
    room.class && toggle(store, "clocks", _("Show pupils clocks and times")),
  );
}

/**
 * @param {PageStore} store
 * @param {"locked" | "last_call" | "reactions" | "private_list" | "lanes" | "clocks"} setting
 * @param {string} label
 */
function toggle(store, setting, label) {
  const box = build(h("input", { type: "checkbox", checked: store.state.room[setting] }));
  box.addEventListener("change", async () => {
    if (!(await store.act("room.set", { [setting]: box.checked }))) box.checked = !box.checked;
  });
  return h("label", { class: "check" }, box, label);
}

/** List everyone with a seat, including those who are away or were removed. @param {PageStore} store */
export async function openMembers(store) {
  const reply = await store.ask("room.members", {});
  if (!reply.ok) return toast(reply.message);
  const others = reply.members.filter(({ player }) => player !== store.state.me);
  await menu(
    _("All members"),
    others.map(({ player, name, role, online }) =>
      role === "removed"
        ? [_("Let %(name)s back in", { name }), () => readmit(store, { player, name })]
        : [
            online ? name : _("%(name)s (away)", { name }),
            () => openPersonMenu(store, { player, name }),
          ],
    ),
    others.length === 0 && h("p", { class: "muted" }, _("Nobody else has joined yet.")),
  );
}

/**
 * @param {PageStore} store
 * @param {Person} person
 */
async function readmit(store, { player, name }) {
  if (await store.act("room.readmit", { player })) toast(_("%(name)s can come back in.", { name }));
}

/**
 * Rename a member, and offer to keep a name that the host may insist on.
 * @param {PageStore} store
 * @param {string} player
 * @param {string} name
 */
async function renameMember(store, player, name) {
  const send = (/** @type {boolean} */ allow) => store.ask("room.rename", { player, name, allow });
  const reply = await send(false);
  if (reply.ok || !("may_allow" in reply && reply.may_allow)) return reply;
  const why = _("It looks like a word that is not allowed here. You can keep it, for this room.");
  return (await confirm(_("Is this a real name?"), why, _("Keep it"))) ? send(true) : reply;
}

/**
 * @param {PageStore} store
 * @param {Person} person
 */
export function openPersonMenu(store, { player, name }) {
  const { room, me } = store.state;
  const hosting = me === room.host || (isHost(room, me) && !isHost(room, player));
  const renameHere = () =>
    askForText(
      _("Rename %(name)s", { name }),
      _("Their name in this room"),
      name,
      (typed) => renameMember(store, player, typed),
      room.renamed.includes(player) ? _("Leave it empty to give them their own name back.") : "",
    );
  const handOver = async () => {
    const title = _("Make %(name)s the host?", { name });
    if (await confirm(title, _("You won't be the host any more."), _("Make host"))) {
      await store.act("room.hand_over", { player });
    }
  };
  const remove = async () => {
    if (await confirm(_("Remove %(name)s?", { name }), removalInWords(room, player), _("Remove"))) {
      await store.act("room.kick", { player });
    }
  };
  return menu(name, [
    hosting && [_("Rename"), renameHere],
    hosting && !room.class && [_("Make host"), handOver],
    hosting && [_("Remove"), remove],
    [_("Report"), () => report({ player, name })],
  ]);
}
