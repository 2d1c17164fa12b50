/** Everything that a player can do on the room page. The views call these, and nothing else. */

import { showPlayer } from "../../accounts/handover.js";
import { renamePlayer } from "../../accounts/rename.js";
import { confirm } from "../../core/dialogs.js";
import { toast } from "../../core/notices.js";
import { onceAtATime, showSending } from "../../core/sending.js";
import { copy, share } from "../../core/share.js";
import { _ } from "../../core/text.js";
import { loadKit } from "../../games/kit.js";
import { report } from "../../moderation/report.js";
import { nameOf, raceModeOf } from "../room.js";
import { leavingInWords } from "./commentary.js";
import { openPanel } from "./effects.js";
import { openMembers, openPersonMenu, openSettings } from "./menus.js";
import { entryOf } from "./state.js";

/** @import { Player } from "../../core/http.js" */
/** @import { Ask, Fields, Line, RaceChoices, Reaction } from "../../realtime/protocol.js" */
/** @import { PageStore } from "./effects.js" */
/** @import { Person } from "../room.js" */

/** @typedef {ReturnType<typeof pageActions>} Actions */

const BOTS_FOR_A_MATCH = [1, 2];

/** @param {PageStore} store */
export function pageActions(store) {
  const once = onceAtATime;
  return {
    /** @param {RaceChoices} choices */
    choose: (choices) => store.act("room.choose", choices),
    start: once(() => store.start()),
    startMatch: once(async (/** @type {Fields<"match.start">} */ match, needsBots = false) => {
      if (!needsBots || (await store.act("room.choose", { bots: BOTS_FOR_A_MATCH })))
        await store.start(match);
    }),
    makeMatch: once(async () => (await import("./match_maker.js")).makeMatch(store)),
    pauseMatch: once((/** @type {boolean} */ paused) => store.act("match.pause", { paused })),
    endMatch: once(() => endMatch(store)),
    /** @param {number} teams */
    setTeams: (teams) => store.act("room.set", { teams }),
    openLineUp: once(async () => (await import("./line_up.js")).openLineUp(store)),
    finishGame: once((/** @type {string} */ game) => finishGame(store, game)),
    extend: once((/** @type {number} */ minutes) => store.act("room.extend", { minutes })),
    endRace: once(() => endRace(store)),
    practise: once(() => practise(store)),
    /** @param {boolean} playsOn */
    playOn: (playsOn) => store.dispatch({ type: "plays_on", playsOn }),
    react: once((/** @type {Reaction} */ reaction) => store.act("room.react", { reaction })),

    setWatching: once((/** @type {boolean} */ watch) =>
      store.act("room.join", { code: store.state.room.code, watch }),
    ),
    leave: once(() => leave(store)),
    rename: () => rename(store),
    copyLink: () => copy(`${store.state.setup.origin}/r/${store.state.room.code}`),
    share,
    report,

    openSettings: () => openSettings(store),
    openMembers: once(() => openMembers(store)),
    /** @param {Person} person */
    openPersonMenu: (person) => openPersonMenu(store, person),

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
    becomeProjector: once(() => leaveFor(store, `/r/${store.state.room.code}/screen`)),
  };
}

/** @param {PageStore} store */
async function endRace(store) {
  const { race } = store.state.room;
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
function rename(store) {
  const { room, me, player } = store.state;
  const note = room.renamed.includes(me)
    ? _(
        "The host has named you %(name)s in this room, and only the host can change that. Your own name shows everywhere else.",
        { name: nameOf(room, me) ?? "" },
      )
    : "";
  const onSave = (/** @type {Player} */ saved) =>
    store.dispatch({ type: "renamed", player: saved });
  return renamePlayer(player, onSave, note);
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
async function leave(store) {
  const consequence = leavingInWords(store.state.room, store.state.me);
  if (!(await confirm(_("Leave this room?"), consequence, _("Leave")))) return;
  await leaveFor(store, "/");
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
