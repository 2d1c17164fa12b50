/** Who is in the room. */

import { confirm } from "../ui/dialogs.js";
import { button, fill, h, keyed } from "../ui/dom.js";
import { rename } from "../ui/rename.js";
import { _, ngettext } from "../ui/text.js";
import { tinted } from "./state.js";

/**
 * @typedef {import("./stage.js").Scene} Scene
 * @typedef {{player: string, name: string, online?: boolean, watching?: boolean}} Member
 */

/**
 * @param {HTMLElement} element
 * @param {Scene} scene
 */
export function drawPeople(element, scene) {
  const { room, me, act } = scene;
  /** @type {Member[]} */
  const members = [...room.rows.filter((row) => row.online || !room.race), ...room.others];
  const count = members.filter((member) => member.online !== false).length;
  const watching = room.others.some((other) => other.player === me && other.watching);
  const swap = () => act("room.join", { code: room.code, watch: !watching });
  fill(
    element,
    h("h2", {}, ngettext("%(count)s person is here", "%(count)s people are here", count)),
    h("ul", {}, ...members.map((member, index) => person(member, index, scene))),
    h(
      "div",
      { class: "row" },
      keyed(button("quiet", swap, watching ? _("Race next time") : _("Just watch")), "watch"),
      keyed(
        button("quiet", () => leave(scene), _("Leave the room")),
        "leave",
      ),
    ),
  );
}

/**
 * @param {Member} member
 * @param {number} index
 * @param {Scene} scene
 */
function person(member, index, { room, me, act }) {
  const { player, name } = member;
  const notes = [
    player === me && _("you"),
    player === room.host && _("host"),
    player === room.stand_in && _("standing in"),
    member.watching && _("watching"),
    member.online === false && _("reconnecting"),
  ].filter(Boolean);
  const remove = async () => {
    const title = _("Remove %(name)s?", { name });
    if (await confirm(title, _("They won't be able to come back in."), _("Remove"))) {
      await act("room.kick", { player });
    }
  };
  const removal = keyed(button("quiet", remove, _("Remove")), `remove-${player}`);
  removal.setAttribute("aria-label", _("Remove %(name)s", { name }));
  return h(
    "li",
    { class: member.online === false && "offline" },
    tinted(
      h("span", { class: "avatar", "aria-hidden": "true" }, [...name][0].toUpperCase()),
      index,
    ),
    h(
      "span",
      { class: "name" },
      h("bdi", {}, name),
      notes.length > 0 && h("small", {}, ` (${notes.join(", ")})`),
    ),
    player === me
      ? keyed(
          button("quiet", () => rename(name), _("Change name")),
          "rename",
        )
      : me === room.host && removal,
  );
}

/** @param {Scene} scene */
async function leave({ act }) {
  const consequence = _("You can come back with the code.");
  if (
    (await confirm(_("Leave this room?"), consequence, _("Leave"))) &&
    (await act("room.leave"))
  ) {
    location.assign("/");
  }
}
