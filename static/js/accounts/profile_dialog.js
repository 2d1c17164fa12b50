/** The dialog in which a player chooses their name and their animal. */

import { showForm } from "../core/dialogs.js";
import { post } from "../core/http.js";
import { h } from "../core/markup.js";
import { build } from "../core/patcher.js";
import { _ } from "../core/text.js";
import { animal } from "./animals.js";

/** @import { Player } from "../core/http.js" */

/**
 * In a lesson the teacher looks after the name, so there is only the animal.
 * @param {Player} player
 * @param {[character: string, label: string][]} characters
 * @param {(changed: Player) => void} onSave
 * @param {string} [note]
 */
export function chooseProfile(player, characters, onSave, note) {
  const field = { autocomplete: "off", "aria-describedby": "name-problem" };
  const name = build(h("input", { value: player.name, ...field }));
  const problem = build(h("p", { id: "name-problem", class: "problem", role: "alert" }));
  let { character } = player;

  const choices = characters.map(([value, label]) => {
    const onchange = () => {
      character = value;
    };
    const radio = { type: "radio", name: "character", checked: value === character, onchange };
    return h(
      "label",
      {},
      h("input", { ...radio, class: "visually-hidden" }),
      animal({ player: player.id, character: value }, "wait"),
      h("span", {}, label),
    );
  });

  async function attempt() {
    const reply = await post("/api/session", {
      character,
      ...(!player.lesson && { name: name.value }),
    });
    problem.textContent = reply.ok ? "" : reply.message;
    if (reply.ok) onSave(reply.player);
    else problem.scrollIntoView({ block: "nearest" });
    return reply.ok;
  }

  const content = [
    !player.lesson && h("label", {}, _("Your name"), name),
    note && h("p", { class: "muted" }, note),
    problem,
    h("fieldset", { class: "animal-picker" }, h("legend", {}, _("Your animal")), ...choices),
  ];
  return showForm({ title: _("Who are you?"), content, yes: _("Save"), no: _("Cancel"), attempt });
}
