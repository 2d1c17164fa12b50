/** The host's dialogs for the room itself. */

import { ask, askForText, confirm, menu } from "../../core/dialogs.js";
import { h } from "../../core/dom.js";
import { post } from "../../core/http.js";
import { toast } from "../../core/notices.js";
import { _, ngettext } from "../../core/text.js";
import { memberMenu } from "./views/people.js";

/**
 * @typedef {import("../store.js").Scene} Scene
 * @typedef {{player: string, name: string, role: string, online: boolean}} Member
 */

/** @param {Scene} scene */
export function openSettings(scene) {
  const { room, act } = scene;
  const name = () =>
    askForText(_("Name this room"), _("Room name"), room.name, (typed) =>
      scene.ask("room.set", { name: typed }),
    );
  const newCode = async () => {
    const consequence = _("Everyone here stays. Nobody new can get in with the old one.");
    if (await confirm(_("Change the code?"), consequence, _("Change it")))
      await act("room.new_code");
  };
  const close = async () => {
    const consequence = _("Its code, its races and its table of wins will be gone for good.");
    if (
      (await confirm(_("Close this room?"), consequence, _("Close it"))) &&
      (await act("room.close"))
    ) {
      location.assign("/");
    }
  };
  return menu(
    _("Room settings"),
    [
      [_("Name this room"), name],
      [_("All members"), () => openMembers(scene)],
      [_("Change the code"), newCode],
      [_("Close the room"), close],
    ],
    toggle(scene, "locked", _("Locked: nobody new can join")),
    toggle(scene, "reactions", _("Allow reactions")),
  );
}

/**
 * @param {Scene} scene
 * @param {"locked" | "reactions"} setting
 * @param {string} label
 */
function toggle({ room, act }, setting, label) {
  const box = h("input", { type: "checkbox", checked: room[setting] });
  box.addEventListener("change", async () => {
    if (!(await act("room.set", { [setting]: box.checked }))) box.checked = !box.checked;
  });
  return h("label", { class: "check" }, box, label);
}

/** Everyone with a seat, including those who are away or were removed. @param {Scene} scene */
export async function openMembers(scene) {
  const reply = await scene.ask("room.members");
  if (!reply.ok) return toast(reply.message ?? "");
  const others = /** @type {Member[]} */ (reply.members).filter(
    ({ player }) => player !== scene.me,
  );
  await menu(
    _("All members"),
    others.map((member) =>
      member.role === "removed"
        ? [
            _("Let %(name)s back in", { name: member.name }),
            () => scene.act("room.readmit", { player: member.player }),
          ]
        : [
            member.online ? member.name : _("%(name)s (away)", { name: member.name }),
            () => memberMenu(member, scene),
          ],
    ),
    others.length === 0 && h("p", { class: "muted" }, _("Nobody else has joined yet.")),
  );
}

/** @param {Scene} scene */
export async function editPupils(scene) {
  const reply = await scene.ask("room.members");
  if (!reply.ok) return toast(reply.message ?? "");
  const list = h("textarea", { rows: 8 }, reply.pupils.join("\n"));
  const problem = h("p", { class: "problem", role: "alert" });
  const attempt = async () => {
    const saved = await post(`/api/rooms/${scene.room.code}/pupils`, { text: list.value });
    problem.textContent = saved.message ?? "";
    if (saved.ok)
      toast(ngettext("%(count)s name saved", "%(count)s names saved", saved.pupils.length));
    return saved.ok;
  };
  const advice = _("Anyone with the code can see this list, so first names are best.");
  const content = [
    h("label", {}, _("Paste one name a line, or a spreadsheet column"), list),
    h("p", { class: "muted" }, advice),
    problem,
  ];
  await ask({ title: _("Class list"), content, yes: _("Save"), no: _("Cancel"), attempt });
}

/** @param {Scene} scene */
export async function endLesson({ act }) {
  const consequence = _(
    "Every seat is freed, the pupils' devices are signed out, and the room is unlocked for the next class. Results are kept.",
  );
  if (
    (await confirm(_("End the lesson?"), consequence, _("End lesson"))) &&
    (await act("class.end"))
  ) {
    toast(_("The room is ready for the next class."));
  }
}
