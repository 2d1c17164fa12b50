/** Questions that wait for an answer. */

import { button, h } from "./dom.js";
import { _ } from "./text.js";

/**
 * Show a modal form, and resolve to whether it was confirmed.
 * @param {object} form
 * @param {string} form.title
 * @param {import("./dom.js").Child[]} form.content
 * @param {string} form.yes
 * @param {string} [form.no]
 * @param {() => Promise<boolean>} [form.attempt] The dialog stays open until this succeeds.
 * @returns {Promise<boolean>}
 */
export function ask({ title, content, yes, no, attempt = async () => true }) {
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (await attempt()) dialog.close("yes");
  };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h(
      "form",
      { class: "dialog-body", novalidate: true, onsubmit: submit },
      h("h2", {}, title),
      ...content,
      h(
        "div",
        { class: "cluster" },
        no && button("", () => dialog.close(), no),
        h("button", { class: "button primary" }, yes),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector(/** @type {"input"} */ ("input, textarea"))?.select();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/**
 * @param {string} title
 * @param {string} consequence
 * @param {string} yes
 */
export function confirm(title, consequence, yes) {
  return ask({ title, content: [h("p", {}, consequence)], yes, no: _("Cancel") });
}

/**
 * Offer a few things to do, and do the one chosen.
 * @param {string} title
 * @param {([label: string, action: () => unknown] | false)[]} choices
 * @param {import("./dom.js").Child[]} above
 */
export function menu(title, choices, ...above) {
  const buttons = choices.map((choice) => {
    if (!choice) return null;
    const item = button(
      "",
      () => {
        item.closest("dialog")?.close();
        choice[1]();
      },
      choice[0],
    );
    return item;
  });
  return ask({ title, content: [...above, ...buttons], yes: _("Done") });
}

/**
 * Ask for one line of text, until `save` accepts it or the player gives up.
 * @param {string} title
 * @param {string} label
 * @param {string} value
 * @param {(typed: string) => Promise<import("../realtime/protocol.js").Reply>} save
 */
export function askForText(title, label, value, save) {
  const input = h("input", { value, autocomplete: "off", "aria-describedby": "text-problem" });
  const problem = h("p", { id: "text-problem", class: "problem", role: "alert" });
  const attempt = async () => {
    const reply = await save(input.value);
    problem.textContent = reply.message ?? "";
    return reply.ok;
  };
  const content = [h("label", {}, label, input), problem];
  return ask({ title, content, yes: _("Save"), no: _("Cancel"), attempt });
}
