/** The dialog in which a host puts a match together by hand. */

import { showForm } from "../../../core/dialogs.js";
import { art, button, h } from "../../../core/markup.js";
import { build, patch } from "../../../core/patcher.js";
import { _ } from "../../../core/text.js";
import { dropDown, minuteChoices } from "./choices.js";

/** @import { PageStore } from "../effects.js" */
/** @import { Choice } from "./choices.js" */

/** It opens on the last match, or else on the first ready-made one. @param {PageStore} store */
export async function makeMatch(store) {
  const { state } = store;
  const [fewest, most] = state.offers.races;
  let { modes, minutes } = state.room.match ?? state.offers.matches[0];
  /** The level comes first, since a narrow list cuts off its end. @type {Choice[]} */
  const choices = Object.entries(state.setup.modes).map(([key, { label, game }]) => [
    key,
    `${label} · ${state.setup.games[game].title}`,
  ]);
  const root = build(h("div", { class: "match-maker" }));

  /** @param {string[]} changed */
  function show(changed) {
    modes = changed;
    const onMinutes = (/** @type {string} */ value) => {
      minutes = Number(value);
    };
    patch(
      root,
      h("ol", {}, ...modes.map(race)),
      modes.length < most &&
        button("", () => show([...modes, ...modes.slice(-1)]), _("Add a race")),
      dropDown(_("Time for each race"), minuteChoices(state), String(minutes), onMinutes),
    );
  }

  /**
   * @param {string} mode
   * @param {number} index
   */
  function race(mode, index) {
    const values = { number: index + 1 };
    const label =
      index + 1 < modes.length
        ? _("Race %(number)s", values)
        : _("Race %(number)s: double points", values);
    const remove = {
      type: "button",
      class: "icon-button",
      "aria-label": _("Remove race %(number)s", values),
      onclick: () => show(modes.filter((_mode, at) => at !== index)),
    };
    return h(
      "li",
      {},
      dropDown(label, choices, mode, (chosen) =>
        show(modes.map((each, at) => (at === index ? chosen : each))),
      ),
      modes.length > fewest && h("button", remove, art("cross")),
    );
  }

  show(modes);
  const form = { title: _("Make a match"), content: [root], yes: _("Start"), no: _("Cancel") };
  if (await showForm(form)) await store.startMatch({ modes, minutes });
}
