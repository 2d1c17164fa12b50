/** The teacher's dialogs for a line of the register, and for ending the lesson. */

import { confirm, menuAbout, showForm } from "../core/dialogs.js";
import { h } from "../core/markup.js";
import { toast } from "../core/notices.js";
import { build } from "../core/patcher.js";
import { _, ngettext, pgettext } from "../core/text.js";
import { report } from "../moderation/report.js";
import { openPersonMenu } from "../rooms/page/dialogs/people.js";
import { inListOrder } from "../rooms/room.js";

/** @import { Ask, Line } from "../realtime/protocol.js" */
/** @import { PageStore } from "../rooms/page/effects.js" */

/**
 * @param {PageStore} store
 * @param {Line} line
 * @returns {Promise<boolean>}
 */
export function openPupilMenu(store, line) {
  const { name, pupil, player, tap, visitor, removed } = line;
  if (player && !pupil && !removed) return openPersonMenu(store, { player, name });
  const page = `/r/${store.state.room.code}/pupils/${pupil}`;
  const mend = visitor ? _("This is someone on the list") : _("Wrong name");
  return menuAbout(name, [
    tap !== null && !removed && [mend, () => mendTap(store, line)],
    tap !== null && !removed && !visitor && [_("Move to a spare tablet"), () => move(store, line)],
    ...line.past_taps.map(({ id, games }) => {
      const label = ngettext(
        "Give %(count)s game from an earlier tablet to…",
        "Give %(count)s games from an earlier tablet to…",
        games,
      );
      return /** @type {[string, () => unknown]} */ ([label, () => giveGames(store, line, id)]);
    }),
    player !== null && removed && [_("Let back in"), () => store.act("room.readmit", { player })],
    player !== null &&
      !removed && [pgettext("tell a moderator", "Report"), () => report({ player, name })],
    player !== null && !removed && [_("Remove"), () => remove(store, player, name)],
    pupil !== null && !visitor && [_("Name, card and settings"), page, "_blank"],
  ]);
}

/**
 * Put the first device right, and then let the asker have the name.
 * @param {PageStore} store
 * @param {Ask} ask
 */
export async function mendForAsk(store, ask) {
  const line = store.state.register?.lines.find(({ pupil }) => pupil === ask.pupil);
  if (line?.tap && !(await mendTap(store, line))) return;
  await store.act("class.answer", { ask: ask.id, agree: true });
}

/** @param {PageStore} store */
export async function endLesson(store) {
  const consequence = _(
    "Every tablet goes back to whoever it was before, and the room is unlocked for next time. Results are kept.",
  );
  if (!(await confirm(_("End the lesson?"), consequence, _("End lesson")))) return;
  if (await store.act("class.end", {})) toast(_("The room is ready for the next class."));
}

/**
 * @param {PageStore} store
 * @param {Line} line
 */
function mendTap(store, line) {
  const { name, tap, player } = line;
  return choosePupil(store, line, {
    title: _("Who has the tablet that says %(name)s?", { name }),
    note: _(
      "It becomes theirs, with its games, apart from any on dice that they have played already. If they have another tablet, the two swap.",
    ),
    otherwise: _("Let them tap again"),
    send: (pupil) =>
      pupil
        ? store.act("class.mend", { tap: tap ?? 0, pupil })
        : store.act("class.undo", { player: player ?? "" }),
  });
}

/**
 * @param {PageStore} store
 * @param {Line} line
 * @param {number} tap
 */
function giveGames(store, line, tap) {
  return choosePupil(store, line, {
    title: _("Who played as %(name)s?", { name: line.name }),
    note: _("They get those games, apart from any on dice that they have played already."),
    send: (pupil) => store.act("class.mend", { tap, pupil }),
  });
}

/**
 * @param {PageStore} store
 * @param {Line} line
 * @param {{title: string, note: string, otherwise?: string, send: (pupil: string) => Promise<boolean>}} question
 */
function choosePupil({ state }, line, { title, note, otherwise, send }) {
  const listed = (state.register?.lines ?? []).filter((l) => l.pupil && !l.visitor);
  const options = inListOrder(state.room, listed)
    .filter(({ pupil }) => pupil !== line.pupil)
    .map(({ pupil, name }) => h("option", { value: pupil, translate: "no" }, name));
  const first = h("option", { value: "" }, otherwise ?? _("Choose a name"));
  const list = build(h("select", {}, first, ...options));
  const attempt = async () => {
    if (list.value || otherwise) return send(list.value);
    list.focus();
    return false;
  };
  const content = [h("label", {}, _("Pupil"), list), h("p", { class: "muted" }, note)];
  return showForm({ title, content, yes: _("Put it right"), no: _("Cancel"), attempt });
}

/**
 * @param {PageStore} store
 * @param {Line} line
 */
async function move(store, { name, pupil }) {
  if (await store.act("class.free", { pupil: pupil ?? "" }))
    toast(_("%(name)s can tap their name on any tablet now, and carry on.", { name }));
}

/**
 * @param {PageStore} store
 * @param {string} player
 * @param {string} name
 */
async function remove(store, player, name) {
  const consequence = _("They stay out until you let them back in, or the lesson ends.");
  if (await confirm(_("Remove %(name)s?", { name }), consequence, _("Remove")))
    await store.act("room.kick", { player });
}
