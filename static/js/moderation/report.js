/** Telling the moderators about a name or a result. There is nothing to type. */

import { ask } from "../core/dialogs.js";
import { art, h, keyed } from "../core/dom.js";
import { post } from "../core/http.js";
import { toast } from "../core/notices.js";
import { _ } from "../core/text.js";

/**
 * A result is named by its `game`, or by a board's `mode` and perhaps its `day`.
 * @typedef {{player: string, name: string, game?: string | null, mode?: string, day?: string}} Subject
 */

/** @param {Subject} subject */
export function reportButton(subject) {
  const label = _("Report %(name)s", { name: subject.name });
  const attributes = { type: "button", class: "icon-button report", "aria-label": label };
  const button = h("button", { ...attributes, onclick: () => report(subject) }, art("more"));
  return keyed(button, `report-${subject.player}`);
}

/** @param {Subject} subject */
export async function report({ name, ...subject }) {
  const result = h("input", { type: "radio", name: "about" });
  const rude = h("input", { type: "radio", name: "about", checked: true });
  const content = [
    h("label", { class: "check" }, rude, _("The name is rude or unkind")),
    (subject.game || subject.mode) &&
      h("label", { class: "check" }, result, _("The result looks like cheating")),
  ];
  const title = _("Report %(name)s", { name });
  if (!(await ask({ title, content, yes: _("Send"), no: _("Cancel") }))) return;
  const reply = await post("/api/reports", {
    ...subject,
    name,
    about: result.checked ? "result" : "name",
  });
  toast(reply.ok ? _("Thank you. A moderator will look at it.") : (reply.message ?? ""));
}
