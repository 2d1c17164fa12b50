/** Getting a text out of the page. On plain http there is no share sheet and no clipboard API. */

import { showForm } from "./dialogs.js";
import { h } from "./markup.js";
import { toast } from "./notices.js";
import { build } from "./patcher.js";
import { _ } from "./text.js";

/** Use the device's share sheet, else copy. @param {string} text */
export async function share(text) {
  if (navigator.share) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      // The player closed the sheet, or it is still open from an earlier tap.
      const isDealtWith = ["AbortError", "InvalidStateError"];
      if (error instanceof DOMException && isDealtWith.includes(error.name)) return;
    }
  }
  await copy(text);
}

/** Use the clipboard, else show the text selected. @param {string} text */
export async function copy(text) {
  if ((await copyWithApi(text)) || copyBySelecting(text)) {
    toast(_("Copied"));
  } else {
    const box = h("textarea", { readonly: true, rows: text.split("\n").length + 1 }, text);
    const content = [h("label", {}, _("Copy this, then paste it to your friends."), box)];
    await showForm({ title: _("Share"), content, yes: _("Done") });
  }
}

/** @param {string} text */
async function copyWithApi(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const box = build(h("textarea", { class: "visually-hidden", readonly: true }, text));
  (focused?.parentElement ?? document.body).append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
