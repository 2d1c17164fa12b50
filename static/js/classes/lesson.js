/** The teacher's dialogs: the class list, and ending the lesson. */

import { confirm, showForm } from "../core/dialogs.js";
import { post } from "../core/http.js";
import { h } from "../core/markup.js";
import { toast } from "../core/notices.js";
import { build } from "../core/patcher.js";
import { _, ngettext } from "../core/text.js";

/** @import { RoomState } from "../rooms/state.js" */
/** @import { RoomStore } from "../rooms/store.js" */

/** @typedef {Pick<RoomStore<RoomState, never>, "state" | "ask" | "act">} TeacherStore */

/** @param {TeacherStore} store */
export async function editPupils(store) {
  const reply = await store.ask("room.members", {});
  if (!reply.ok) return toast(reply.message);
  const list = build(h("textarea", { rows: 8 }, reply.pupils.join("\n")));
  const problem = build(h("p", { class: "problem", role: "alert" }));
  const attempt = async () => {
    const saved = await post(`/api/rooms/${store.state.room.code}/pupils`, { text: list.value });
    problem.textContent = saved.ok ? "" : saved.message;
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
  await showForm({ title: _("Class list"), content, yes: _("Save"), no: _("Cancel"), attempt });
}

/** @param {TeacherStore} store */
export async function endLesson(store) {
  const consequence = _(
    "Every seat is freed and the room is unlocked for the next class. Results are kept. Guests who are seated are signed out, unless they host a room or played elsewhere before today.",
  );
  if (!(await confirm(_("End the lesson?"), consequence, _("End lesson")))) return;
  if (await store.act("class.end", {})) toast(_("The room is ready for the next class."));
}
