/** Everything that a player can do on the room page. The views call these, and nothing else. */

import { showPlayer } from "../../accounts/handover.js";
import { confirm } from "../../core/dialogs.js";
import { toast } from "../../core/notices.js";
import { onceAtATime, showSending } from "../../core/sending.js";
import { share } from "../../core/share.js";
import { _ } from "../../core/text.js";
import { openGuide } from "../../games/guide/offer.js";
import { loadKit } from "../../games/kit.js";
import { nameOf, raceModeOf } from "../room.js";
import { leavingInWords } from "./commentary.js";
import { openPanel } from "./effects.js";
import { entryOf, ownAnimal, ownMode } from "./state.js";

/** @import { ReportSubject } from "../../core/http.js" */
/** @import { Ask, Fields, Line, RaceChoices, Reaction } from "../../realtime/protocol.js" */
/** @import { PageStore } from "./effects.js" */

/** @typedef {ReturnType<typeof pageActions>} Actions */

/** @param {PageStore} store */
export function pageActions(store) {
  const once = onceAtATime;
  return {
    startRace: once((/** @type {RaceChoices} */ choices) => store.startRace(choices)),
    startMatch: once(
      (/** @type {Fields<"match.start">} */ match, /** @type {RaceChoices} */ choices = {}) =>
        store.startMatch(match, choices),
    ),
    pauseMatch: once((/** @type {boolean} */ paused) => store.act("match.pause", { paused })),
    finishGame: once((/** @type {string} */ game) => finishGame(store, game)),
    practise: once(() => practise(store)),
    learn: once(() => learn(store)),
    /** @param {boolean} playsOn */
    playOn: (playsOn) => store.dispatch({ type: "plays_on", playsOn }),
    /** @param {boolean} showsFinish */
    showFinish: (showsFinish) => store.dispatch({ type: "shows_finish", showsFinish }),
    react: once((/** @type {Reaction} */ reaction) => store.act("room.react", { reaction })),

    setWatching: once((/** @type {boolean} */ watch) =>
      store.act("room.join", { code: store.state.room.code, watch }),
    ),
    chooseProfile: once(async () => (await import("./dialogs/people.js")).openOwnProfile(store)),
    share,

    leave: once(() => leave(store)),

    openLineUp: once(async () => (await import("./dialogs/line_up.js")).openLineUp(store)),
    openMembers: once(async () => (await import("./dialogs/people.js")).openMembers(store)),
    openSettings: once(async () => (await import("./dialogs/settings.js")).openSettings(store)),
    invite: once(async () => (await import("./dialogs/invitation.js")).invite(store.state)),
    openPerson: once(async (/** @type {ReportSubject} */ person) =>
      (await import("./dialogs/people.js")).openPersonMenu(store, person),
    ),

    editPupils: once(async () => (await import("../../classes/class_list.js")).editPupils(store)),
    endLesson: once(async () => (await registerMenus()).endLesson(store)),
    openPupilMenu: once(async (/** @type {Line} */ line) =>
      (await registerMenus()).openPupilMenu(store, line),
    ),
    mendForAsk: once(async (/** @type {Ask} */ ask) =>
      (await registerMenus()).mendForAsk(store, ask),
    ),
    answerAsk: once((/** @type {number} */ ask, /** @type {boolean} */ agree) =>
      store.act("class.answer", { ask, agree }),
    ),
    makeListPrivate: once(() => store.act("room.set", { private_list: true })),
    giveNameBack: once(() => giveNameBack(store)),
    becomeProjector: once(() => becomeProjector(store)),
  };
}

/**
 * Go on alone with a game that an earlier race of the match cut off.
 * @param {PageStore} store
 * @param {string} id
 */
async function finishGame(store, id) {
  const { state } = store;
  const reply = await store.ask("game.get", { game: id });
  if (!reply.ok) return toast(reply.message);
  const kit = await loadKit(state.setup.modes[reply.game.mode]);
  if (entryOf(store.state) !== entryOf(state)) return;
  openPanel(store, reply.game, kit);
  store.dispatch({ type: "plays_on", playsOn: true });
}

/** @param {PageStore} store */
async function practise(store) {
  const { state } = store;
  const mode = state.game?.mode ?? raceModeOf(state.room);
  const reply = await showSending(store.connection.ask("game.start", { mode, deal: "fresh" }));
  if (!reply.ok) toast(reply.message);
  else if (entryOf(store.state) === entryOf(state)) openPanel(store, reply.game);
}

/** @param {PageStore} store */
async function learn({ state }) {
  await openGuide(ownMode(state), ownAnimal(state));
  // The offer that opened the dialog has gone, so the focus could not return to it.
  document.getElementById("lobby")?.focus({ preventScroll: true });
}

/** @param {PageStore} store */
async function leave(store) {
  const consequence = leavingInWords(store.state.room, store.state.me);
  if (!(await confirm(_("Leave this room?"), consequence, _("Leave")))) return;
  await leaveFor(store, "/");
}

/** A class's visitor has no place there to lose, so only a friend is asked. @param {PageStore} store */
async function becomeProjector(store) {
  const { room } = store.state;
  const consequence = _(
    "This device will only show the races, and will no longer be a player here.",
  );
  if (room.class || (await confirm(_("This is the projector"), consequence, _("Big screen"))))
    await leaveFor(store, `/r/${room.code}/screen`);
}

/** @param {PageStore} store */
async function giveNameBack(store) {
  const { room, me } = store.state;
  const title = _("Not %(name)s?", { name: nameOf(room, me) ?? "" });
  const consequence = _("You can tap another name. If you have played already, tell your teacher.");
  if (await confirm(title, consequence, _("Show the names")))
    await leaveFor(store, `/r/${room.code}`);
}

/**
 * @param {PageStore} store
 * @param {string} address
 */
async function leaveFor(store, address) {
  if (!(await store.act("room.leave", {}))) return;
  showPlayer(store.state.me, address); // Leaving a lesson ends the session, which also leads away.
  location.assign(address);
}

/** Only a teacher's page loads these. */
function registerMenus() {
  return import("../../classes/register_menus.js");
}
