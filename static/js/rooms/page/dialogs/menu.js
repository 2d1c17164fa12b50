/** The room's one menu. It is in the bar, away from the game's buttons. */

import { confirm, menuItems, showForm } from "../../../core/dialogs.js";
import { h } from "../../../core/markup.js";
import { toast } from "../../../core/notices.js";
import { isSoundOn, setSound } from "../../../core/sound.js";
import { canSpeak, isSpeechOn } from "../../../core/speech/speaker.js";
import { turnSpeech } from "../../../core/speech/toggles.js";
import { _, ngettext } from "../../../core/text.js";
import { isHost, isPupil, isRunning, isTeacher, liveMatch, runsRaces } from "../../room.js";

/** @import { MenuItem } from "../../../core/dialogs.js" */
/** @import { Actions } from "../actions.js" */
/** @import { PageStore } from "../effects.js" */

const EXTRA_MINUTES = 2;
const EXTRA_MINUTES_AT_LAST_CALL = 1;

/**
 * @param {PageStore} store
 * @param {Actions} actions
 */
export function openMenu(store, actions) {
  const content = [
    checkbox(_("Sounds"), isSoundOn(), setSound),
    canSpeak() && checkbox(_("Read aloud"), isSpeechOn(), (on) => turnSpeech(on, document)),
    ...[forTheRace(store), forTheRoom(store, actions), forOneself(store, actions)].map(menuItems),
  ];
  return showForm({ title: _("Menu"), content, yes: _("Done") });
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => void} set
 */
function checkbox(label, checked, set) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.checked);
  return h("label", { class: "check" }, h("input", { type: "checkbox", checked, onchange }), label);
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
 * @param {Actions} actions
 * @returns {(MenuItem | false)[]}
 */
function forTheRoom(store, actions) {
  const { room, me } = store.state;
  if (isPupil(room, me)) {
    return [!isRunning(room) && room.named.includes(me) && [_("My homework"), "/homework"]];
  }
  const [teaching, hosting, running] = [isTeacher(room, me), isHost(room, me), isRunning(room)];
  const page = `/r/${room.code}`;
  // A projector leaves and joins again, which a lock would refuse.
  const mayProject = !hosting && !running && !room.locked;
  return [
    [_("Big screen"), `${page}/screen`, "_blank"],
    mayProject && [_("This is the projector"), actions.becomeProjector],
    teaching && !running && [_("Homework"), `${page}/homework`],
    teaching && !running && [_("Report"), `${page}/report`],
    !running && [_("Results"), `${page}/results`],
    !running && [hosting ? _("Levels and teams") : _("My level"), actions.openLineUp],
    teaching && !running && [_("Class list"), actions.editPupils],
    teaching && !running && [_("Pupils and cards"), `${page}/pupils`],
    hosting && [_("All members"), actions.openMembers],
    hosting && [_("Settings"), actions.openSettings],
    teaching && !running && [_("End lesson"), actions.endLesson],
  ];
}

/**
 * @param {PageStore} store
 * @param {Actions} actions
 * @returns {(MenuItem | false)[]}
 */
function forOneself(store, actions) {
  const { room, me, player } = store.state;
  const watch = !room.watchers.includes(me);
  return [
    !player.lesson && [_("My name and animal"), actions.chooseProfile],
    (!isRunning(room) || !watch) && [
      watch ? _("Just watch") : _("Race next time"),
      () => actions.setWatching(watch),
    ],
    !isTeacher(room, me) && [_("Leave the room"), actions.leave],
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
