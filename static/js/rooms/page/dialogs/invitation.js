/** The dialog with the ways into a room: its code, its link and its QR code. */

import { showForm } from "../../../core/dialogs.js";
import { art, button, h, sentenceWith } from "../../../core/markup.js";
import { share } from "../../../core/share.js";
import { _ } from "../../../core/text.js";

/** @import { PageState } from "../state.js" */

/** @param {PageState} state */
export function invite({ room, setup }) {
  const where = sentenceWith(
    (address) => _("Or type this code at %(address)s", { address }),
    h("strong", { dir: "ltr", translate: "no" }, setup.origin),
  );
  const qr = { src: `/r/${room.code}/qr.svg`, alt: _("QR code of the link to this room") };
  const ways = h(
    "div",
    { class: "ways-in" },
    room.locked && h("p", { class: "callout" }, _("The room is locked, so nobody new can join.")),
    button(
      "primary",
      () => share(`${setup.origin}/r/${room.code}`),
      art("link"),
      _("Share the link"),
    ),
    h("img", { width: 160, height: 160, ...qr }),
    h("p", { class: "muted" }, ...where),
    h("p", { class: "code big-code", translate: "no" }, room.code),
  );
  return showForm({ title: _("Invite people"), content: [ways], yes: _("Done") });
}
