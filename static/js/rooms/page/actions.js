/** Everything that a player can do on the room page. The views call these, and nothing else. */

import { renamePlayer } from "../../accounts/rename.js";
import { editPupils, endLesson } from "../../classes/lesson.js";
import { confirm } from "../../core/dialogs.js";
import { toast } from "../../core/notices.js";
import { copy, share } from "../../core/share.js";
import { _ } from "../../core/text.js";
import { report } from "../../moderation/report.js";
import { raceModeOf } from "../room.js";
import { openPanel } from "./effects.js";
import { openMembers, openPersonMenu, openSettings } from "./menus.js";
import { entryOf } from "./state.js";

/** @import { RaceChoices, Reaction } from "../../realtime/protocol.js" */
/** @import { PageStore } from "./effects.js" */
/** @import { Person } from "../room.js" */

/** @typedef {ReturnType<typeof pageActions>} Actions */

/** @param {PageStore} store */
export function pageActions(store) {
  return {
    /** @param {RaceChoices} choices */
    choose: (choices) => store.act("room.choose", choices),
    start: () => store.act("room.start", {}),
    /** @param {number} minutes */
    extend: (minutes) => store.act("room.extend", { minutes }),
    endRace: () => endRace(store),
    practise: () => practise(store),
    /** @param {Reaction} reaction */
    react: (reaction) => store.act("room.react", { reaction }),

    /** @param {boolean} watch */
    setWatching: (watch) => store.act("room.join", { code: store.state.room.code, watch }),
    leave: () => leave(store),
    rename: () =>
      renamePlayer(store.state.player, (player) => store.dispatch({ type: "renamed", player })),
    copyLink: () => copy(`${store.state.setup.origin}/r/${store.state.room.code}`),
    share,
    report,

    openSettings: () => openSettings(store),
    openMembers: () => openMembers(store),
    /** @param {Person} person */
    openPersonMenu: (person) => openPersonMenu(store, person),

    /** @param {string} name */
    claimName: (name) => store.act("class.claim", { name }),
    skipRollCall: () => store.dispatch({ type: "skipped_roll_call" }),
    editPupils: () => editPupils(store),
    endLesson: () => endLesson(store),
  };
}

/** @param {PageStore} store */
async function endRace(store) {
  const consequence = _("The standings will be fixed as they are now.");
  if (await confirm(_("End the race for everyone?"), consequence, _("End race"))) {
    await store.act("room.end", {});
  }
}

/** @param {PageStore} store */
async function practise(store) {
  const { state } = store;
  const mode = raceModeOf(state.room);
  const reply = await store.connection.ask("game.start", { mode, deal: "fresh" });
  if (!reply.ok) toast(reply.message);
  else if (entryOf(store.state) === entryOf(state)) openPanel(store, reply.game);
}

/** @param {PageStore} store */
async function leave(store) {
  const consequence = _("You can come back with the code.");
  if (!(await confirm(_("Leave this room?"), consequence, _("Leave")))) return;
  if (await store.act("room.leave", {})) location.assign("/");
}
