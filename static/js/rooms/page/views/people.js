/** Who is in the room. */

import { rename } from "../../../accounts/rename.js";
import { askForText, confirm, menu } from "../../../core/dialogs.js";
import { art, button, h, keyed, refill, tinted } from "../../../core/dom.js";
import { _, listOf, ngettext } from "../../../core/text.js";
import { report } from "../../../moderation/report.js";
import { isPupil, runsRaces } from "../../room.js";

/**
 * @typedef {import("../../store.js").Scene} Scene
 * @typedef {{player: string, name: string, presence?: string}} Member
 */

/** A member keeps their colour when the standings reorder the rows. @type {Map<string, number>} */
const tints = new Map();

/** Those who are here, or were a moment ago. @param {import("../../../realtime/protocol.js").Room} room */
export function peopleIn(room) {
  const around = room.rows.filter(
    (row) => !row.bot && (row.online || row.presence === "reconnecting"),
  );
  return /** @type {Member[]} */ ([...around, ...room.others]);
}

/** @param {import("../../../realtime/protocol.js").Room} room */
export function racersIn(room) {
  return peopleIn(room).filter(({ player }) => !room.watchers.includes(player));
}

/**
 * @param {HTMLElement} element
 * @param {Scene} scene
 */
export function drawPeople(element, scene) {
  const { room, me, act } = scene;
  const members = peopleIn(room);
  const count = members.filter((member) => member.presence !== "reconnecting").length;
  const watching = room.watchers.includes(me);
  const swap = () => act("room.join", { code: room.code, watch: !watching });
  const facts = [
    room.free_names,
    room.code,
    room.host,
    members.map((m) => [m.player, m.name, notesOn(m, scene)]),
  ];
  refill(element, facts, () => [
    h("h2", {}, ngettext("%(count)s person is here", "%(count)s people are here", count)),
    me === room.host &&
      room.free_names.length > 0 &&
      h("p", { class: "muted" }, _("Not here yet: %(names)s", { names: listOf(room.free_names) })),
    h("ul", {}, ...members.map((member) => person(member, scene))),
    h(
      "div",
      { class: "cluster" },
      keyed(button("quiet", swap, watching ? _("Race next time") : _("Just watch")), "watch"),
      keyed(
        button("quiet", () => leave(scene), _("Leave the room")),
        "leave",
      ),
    ),
  ]);
}

/**
 * @param {Member} member
 * @param {Scene} scene
 */
function notesOn({ player, presence }, { room, me }) {
  const daily = room.deal === "fresh" ? undefined : room.played[player];
  return [
    player === me && _("you"),
    player === room.host && (room.class ? _("teacher") : _("host")),
    player !== room.host && runsRaces(room, player) && _("standing in"),
    room.watchers.includes(player) && _("watching"),
    room.free_names.length > 0 &&
      !room.named.includes(player) &&
      !room.watchers.includes(player) &&
      _("has not tapped a name"),
    presence === "reconnecting" && _("reconnecting"),
    daily && (daily === "playing" ? _("began today's daily") : _("played today's daily")),
  ].filter(Boolean);
}

/**
 * @param {Member} member
 * @param {Scene} scene
 */
function person(member, scene) {
  const { player, name } = member;
  const { room, me } = scene;
  const notes = notesOn(member, scene);
  const label = _("More about %(name)s", { name });
  const onclick = () => memberMenu(member, scene);
  const more = h(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, onclick },
    art("more"),
  );
  if (!tints.has(player)) tints.set(player, tints.size);
  return h(
    "li",
    { class: member.presence === "reconnecting" && "offline" },
    tinted(
      h("span", { class: "avatar", "aria-hidden": "true" }, [...name][0].toUpperCase()),
      tints.get(player) ?? 0,
    ),
    h(
      "span",
      { class: "name" },
      h("bdi", {}, name),
      notes.length > 0 && h("small", {}, ` (${notes.join(", ")})`),
    ),
    player !== me && keyed(more, `more-${player}`),
    player === me &&
      !isPupil(room, me) &&
      keyed(
        button("quiet", () => rename(scene.player), _("Change name")),
        "rename",
      ),
  );
}

/**
 * @param {Member} member
 * @param {Scene} scene
 */
export function memberMenu({ player, name }, { room, me, act, ask }) {
  const hosting = me === room.host;
  const renameHere = () =>
    askForText(_("Rename %(name)s", { name }), _("Their name in this room"), name, (typed) =>
      ask("room.rename", { player, name: typed }),
    );
  const handOver = async () => {
    const title = _("Make %(name)s the host?", { name });
    if (await confirm(title, _("You won't be the host any more."), _("Make host"))) {
      await act("room.hand_over", { player });
    }
  };
  const remove = async () => {
    const consequence = _("They can't come back in unless you let them.");
    if (await confirm(_("Remove %(name)s?", { name }), consequence, _("Remove"))) {
      await act("room.kick", { player });
    }
  };
  return menu(name, [
    hosting &&
      room.named.includes(player) && [_("Wrong name: undo"), () => act("class.undo", { player })],
    hosting && [_("Rename"), renameHere],
    hosting && (!room.class || room.watchers.includes(player)) && [_("Make host"), handOver],
    hosting && [_("Remove"), remove],
    [_("Report"), () => report({ player, name })],
  ]);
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
