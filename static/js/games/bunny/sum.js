/** The message and "12 + 7 = ?", with its own keypad so that no phone's keyboard ever covers the sum. */

import { art, button, h } from "../../core/markup.js";
import { shake } from "../../core/motion.js";
import { build, fill } from "../../core/patcher.js";
import { _, parseWhole } from "../../core/text.js";

/** @import { Child } from "../../core/markup.js" */
/** @import { Hop } from "./words.js" */
/** @import { BoardOwner } from "../kit.js" */

const HIGHEST_TOTAL = 999;

export class Sum {
  #panel;
  #label = build(h("label"));
  #input = build(h("input", { inputmode: "none", autocomplete: "off", maxlength: 12 }));
  #asking = false;

  /** @param {BoardOwner} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#input.id = this.#label.htmlFor = panel.isGuided ? "guided-total" : "total";
    this.#input.readOnly = panel.isGuided === true;
    const digit = (/** @type {number} */ n) => {
      const key = this.#key(() => `${this.#input.value}${n}`, n);
      key.dataset.digit = String(n);
      return key;
    };
    const erase = this.#key(() => this.#input.value.slice(0, -1), art("erase"));
    erase.setAttribute("aria-label", _("Erase"));
    const hop = h("button", { class: "button primary", dir: "auto" }, _("Hop!"));
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      this.#submit();
    };
    this.element = build(
      h(
        "form",
        { class: "sum", onsubmit },
        panel.talk.element,
        h("div", { class: "sum-line", dir: "ltr", translate: "no" }, this.#label, this.#input),
        h(
          "div",
          { class: "keypad", dir: "ltr" },
          ...[1, 2, 3, 4, 5].map(digit),
          erase,
          ...[6, 7, 8, 9, 0].map(digit),
          hop,
        ),
      ),
    );
  }

  /**
   * @param {number} total
   * @param {Hop | null} rolled
   */
  show(total, rolled) {
    this.#asking = rolled !== null;
    this.element.classList.toggle("resting", !this.#asking);
    fill(this.#label, `${total} + ${rolled?.value ?? "…"} =`);
    this.#input.value = "";
    this.#input.disabled = !this.#asking;
    this.#input.placeholder = this.#asking ? "?" : "";
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /** Type at the caret, since the key itself may type something else on this layout. @param {number} digit */
  type(digit) {
    const { value, maxLength, selectionStart: start, selectionEnd: end } = this.#input;
    if (value.length >= maxLength && start === end) return;
    this.#input.setRangeText(String(digit), start ?? 0, end ?? 0, "end");
  }

  shake() {
    shake(this.#input);
  }

  /**
   * @param {() => string} edit
   * @param {Child} face
   */
  #key(edit, face) {
    const press = () => {
      if (!this.#asking) this.#panel.talk.remind(_("Pick a die from the yellow column first."));
      else if (edit().length <= String(HIGHEST_TOTAL).length) this.#input.value = edit();
    };
    const key = build(button("", press, face));
    key.toggleAttribute("data-repeats");
    key.tabIndex = -1; // A keyboard has digits of its own.
    return key;
  }

  #submit() {
    if (!this.#asking) return;
    const total = parseWhole(this.#input.value);
    if (total !== null && total <= HIGHEST_TOTAL) return this.#panel.move({ do: "sum", total });
    const { talk } = this.#panel;
    if (total !== null) talk.hint(_("That is far too big. Try again."));
    else if (this.#input.value) talk.hint(_("Type the total as a number, like 17."));
    else talk.remind(_("Type your new total first."));
    this.#input.value = "";
    this.focus();
  }
}
