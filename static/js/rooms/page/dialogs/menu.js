/** The room's one menu. It is in the bar, away from the game's buttons. */

import { confirm, menuItems, showForm } from "../../../core/dialogs.js";
import { h } from "../../../core/markup.js";
import { toast } from "../../../core/notices.js";
import { isSoundOn, setSound } from "../../../core/sound.js";
import { _, ngettext } from "../../../core/text.js";
import { isHost, isPupil, isRunning, isTeacher, liveMatch, runsRaces } from "../../room.js";
import { leaveFor } from "../actions.js";
import { leavingInWords } from "../commentary.js";
import { openLineUp } from "./line_up.js";
import { openMembers, openOwnProfile } from "./people.js";
import { openSettings } from "./settings.js";

/** @import { MenuItem } from "../../../core/dialogs.js" */
/** @import { PageStore } from "../effects.js" */

const EXTRA_MINUTES = 2;
const EXTRA_MINUTES_AT_LAST_CALL = 1;

/** @param {PageStore} store */
export function openMenu(store) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    setSound(target.checked);
  const box = h("input", { type: "checkbox", checked: isSoundOn(), onchange });
  const content = [
    h("label", { class: "check" }, box, _("Sounds")),
    ...[forTheRace, forTheRoom, forOneself].map((items) => menuItems(items(store))),
  ];
  return showForm({ title: _("Menu"), content, yes: _("Done") });
}

/**
 * @param {PageStore} store
 * @returns {(MenuItem | false)[]}
 */
function forTheRace(store) {
  const { room, me } = store.state;
  if (!runsRaces(room, me)) return [];
  const [running, match] = [isRunning(room), liveMatch(room)];
  const minutes = room.last_call_at ? EXTRA_MINUTES_AT_LAST_CALL : EXTRA_MINUTES;
  const extend = ngettext("Add %(count)s minute", "Add %(count)s minutes", minutes);
  const pause = match?.paused ? _("Don't pause after this race") : _("Pause after this race");
  const mayPause = running && match !== null && match.race < match.of;
  return [
    running && [extend, () => store.act("room.extend", { minutes })],
    mayPause && [pause, () => store.act("match.pause", { paused: !match.paused })],
    running && [_("End race"), () => endRace(store, room.race)],
    match !== null && [_("End match"), () => endMatch(store)],
  ];
}

/**
 * @param {PageStore} store
 * @returns {(MenuItem | false)[]}
 */
function forTheRoom(store) {
  const { room, me } = store.state;
  if (isPupil(room, me)) return [];
  const [teaching, hosting, running] = [isTeacher(room, me), isHost(room, me), isRunning(room)];
  const editPupils = async () => (await import("../../../classes/class_list.js")).editPupils(store);
  const endLesson = async () =>
    (await import("../../../classes/register_menus.js")).endLesson(store);
  const page = `/r/${room.code}`;
  return [
    [_("Big screen"), `${page}/screen`, "_blank"],
    !running && [_("Results"), `${page}/results`],
    !running && [hosting ? _("Levels and teams") : _("My level"), () => openLineUp(store)],
    teaching && !running && [_("Class list"), editPupils],
    teaching && !running && [_("Pupils and cards"), `${page}/pupils`],
    hosting && [_("All members"), () => openMembers(store)],
    hosting && [_("Settings"), () => openSettings(store)],
    teaching && !running && [_("End lesson"), endLesson],
  ];
}

/**
 * @param {PageStore} store
 * @returns {(MenuItem | false)[]}
 */
function forOneself(store) {
  const { room, me, player } = store.state;
  const watch = !room.watchers.includes(me);
  const swap = () => store.act("room.join", { code: store.state.room.code, watch });
  const isIdle = !isRunning(room);
  return [
    !player.lesson && [_("My name and animal"), () => openOwnProfile(store)],
    (isIdle || !watch) && [watch ? _("Just watch") : _("Race next time"), swap],
    isIdle && !isTeacher(room, me) && [_("Leave the room"), () => leave(store)],
  ];
}

/**
 * @param {PageStore} store
 * @param {number} race The one that was running when the menu opened.
 */
async function endRace(store, race) {
  const consequence = _("The standings will be fixed as they are now.");
  if (!(await confirm(_("End the race for everyone?"), consequence, _("End race")))) return;
  if (store.state.room.race === race) await store.act("room.end", {});
  else toast(_("That race had ended already. This is a new one."));
}

/** @param {PageStore} store */
async function endMatch(store) {
  const racesBefore = () => store.state.room.race - (store.state.room.match?.race ?? 0);
  const asked = racesBefore();
  const consequence = _("The scores will be final as they are now, with no double points.");
  if (!(await confirm(_("End the match for everyone?"), consequence, _("End match")))) return;
  if (racesBefore() === asked) await store.act("match.end", {});
  else toast(_("That match had ended already."));
}

/** @param {PageStore} store */
async function leave(store) {
  const consequence = leavingInWords(store.state.room, store.state.me);
  if (!(await confirm(_("Leave this room?"), consequence, _("Leave")))) return;
  await leaveFor(store, "/");
}
