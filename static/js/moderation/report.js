/** Telling the moderators about a name or a result. There is nothing to type. */

import { menuAbout, showForm } from "../core/dialogs.js";
import { post } from "../core/http.js";
import { h } from "../core/markup.js";
import { toast } from "../core/notices.js";
import { build } from "../core/patcher.js";
import { _, pgettext } from "../core/text.js";

/** @import { ReportSubject } from "../core/http.js" */

/** @param {ReportSubject} subject */
export async function report({ name, ...subject }) {
  const result = build(h("input", { type: "radio", name: "about" }));
  const rude = h("input", { type: "radio", name: "about", checked: true });
  const content = [
    h("label", { class: "check" }, rude, _("The name is rude or unkind")),
    (subject.game || subject.mode) &&
      h("label", { class: "check" }, result, _("The result looks like cheating")),
  ];
  const title = _("Report %(name)s", { name });
  if (!(await showForm({ title, content, yes: _("Send"), no: _("Cancel") }))) return;
  const reply = await post("/api/reports", {
    ...subject,
    name,
    about: result.checked ? "result" : "name",
  });
  toast(reply.ok ? _("Thank you. A moderator will look at it.") : reply.message);
}

/** A person's menu outside a room, where there is nothing else to do about them. @param {ReportSubject} subject */
export function offerReport(subject) {
  return menuAbout(subject.name, [[pgettext("tell a moderator", "Report"), () => report(subject)]]);
}
