/** The teacher's dialogs for the class list: pasting it, and checking it before it is saved. */

import { showForm } from "../core/dialogs.js";
import { post } from "../core/http.js";
import { h } from "../core/markup.js";
import { toast } from "../core/notices.js";
import { build, patch } from "../core/patcher.js";
import { _, ngettext } from "../core/text.js";
import { listPreview } from "./list_preview.js";

/** @import { ListPreview, PastedList } from "../core/http.js" */
/** @import { PageStore } from "../rooms/page/effects.js" */

/** @param {PageStore} store */
export async function editPupils(store) {
  const members = await store.ask("room.members", {});
  if (!members.ok) return toast(members.message);
  const send = (/** @type {PastedList} */ list) =>
    post(`/api/rooms/${store.state.room.code}/pupils`, list);
  const box = build(h("textarea", { rows: 8 }, members.pupils.join("\n")));
  const problem = build(h("p", { class: "problem", role: "alert" }));
  const attempt = async () => {
    const choices = { text: box.value, shorten: true };
    const preview = await send({ ...choices, preview: true });
    problem.textContent = preview.ok ? "" : preview.message;
    // Not awaited, so that "Next" does not look busy. Going back finds the text as it was.
    if (preview.ok) void check(choices, preview, send).then((isSaved) => isSaved && close());
    return false;
  };
  const close = () => box.closest("dialog")?.close();
  const content = [
    h("label", {}, _("Paste the names: one a line, or straight from a spreadsheet"), box),
    h("p", { class: "muted" }, _("You will see what we made of it before anything is saved.")),
    problem,
  ];
  await showForm({ title: _("Class list"), content, yes: _("Next"), no: _("Cancel"), attempt });
}

/**
 * Resolve to whether the list was saved.
 * @param {PastedList} choices
 * @param {ListPreview} preview
 * @param {(list: PastedList) => ReturnType<typeof post<`/api/rooms/${string}/pupils`>>} send
 */
function check(choices, preview, send) {
  const root = build(h("div", { class: "list-preview" }));
  const problem = build(h("p", { class: "problem", role: "alert" }));
  let previewed = choices;

  /** @param {Partial<PastedList>} changes */
  async function choose(changes) {
    const asked = { ...choices, ...changes };
    choices = asked;
    patch(root, ...listPreview(preview, choices, choose));
    const reply = await send({ ...asked, preview: true });
    if (asked !== choices) return;
    problem.textContent = reply.ok ? "" : reply.message;
    if (reply.ok) [preview, previewed] = [reply, asked];
    patch(root, ...listPreview(preview, choices, choose));
  }

  /** Only what the teacher has been shown is saved. */
  async function attempt() {
    if (previewed !== choices) return choose({}).then(() => false);
    const saved = await send(choices);
    problem.textContent = saved.ok ? "" : saved.message;
    if (saved.ok)
      toast(ngettext("%(count)s name saved", "%(count)s names saved", saved.pupils.length));
    return saved.ok;
  }

  patch(root, ...listPreview(preview, choices, choose));
  const content = [root, problem];
  return showForm({
    title: _("Check the list"),
    content,
    yes: _("Save"),
    no: _("Back"),
    attempt,
    isWide: true,
  });
}
