/** A panel's requests: one of each kind at a time, with a word when one is slow or meets a bug. */

import { button, h } from "../../core/markup.js";
import { announce, toast } from "../../core/notices.js";
import { build } from "../../core/patcher.js";
import { _ } from "../../core/text.js";

/** @import { Refusal } from "../../core/http.js" */
/** @import { Talk } from "./talk.js" */

/** @typedef {"move" | "timer" | "hint"} Kind */

/** An answer that comes sooner than this feels instant, and a sign of waiting would only flicker. */
const INSTANT_MS = 150;

export class Outbox {
  #panel;
  #talk;
  /** @type {Map<Kind, Promise<void>>} */
  #underWay = new Map();
  #slowTimer = 0;
  #apology = _("Something went wrong on our side. Try another move, quit, or reload the page.");
  /** The panel places it. It is hidden except after a bug. */
  bugNote = build(
    h(
      "div",
      { class: "callout panel-note", hidden: true },
      h("p", {}, this.#apology),
      button("", () => location.reload(), _("Reload")),
    ),
  );

  /**
   * @param {HTMLElement} panel
   * @param {Talk} talk
   */
  constructor(panel, talk) {
    this.#panel = panel;
    this.#talk = talk;
  }

  /** Return a promise of the end of that kind of request, if one is under way. @param {Kind} kind */
  pending(kind) {
    return this.#underWay.get(kind);
  }

  /**
   * Do nothing if a request of this kind is under way.
   * @param {Kind} kind
   * @param {() => Promise<void>} exchange Sends the request, and shows its answer.
   */
  send(kind, exchange) {
    if (this.#underWay.has(kind)) return;
    if (!this.#underWay.size) this.#beginWaiting();
    const finish = () => {
      this.#underWay.delete(kind);
      if (!this.#underWay.size) this.#endWaiting();
    };
    this.#underWay.set(kind, exchange().finally(finish));
  }

  /** Tell the player of a refusal, or else take back the news of a bug. @param {{ok: true} | Refusal} reply */
  report(reply) {
    const isBug = !reply.ok && reply.error === "server.error";
    this.bugNote.hidden = !isBug;
    if (isBug) announce(this.#apology);
    else if (!reply.ok) toast(reply.message);
  }

  #beginWaiting() {
    this.#panel.setAttribute("aria-busy", "true");
    this.#slowTimer = setTimeout(() => this.#talk.showSending(true), INSTANT_MS);
  }

  #endWaiting() {
    this.#panel.removeAttribute("aria-busy");
    clearTimeout(this.#slowTimer);
    this.#talk.showSending(false);
  }
}
