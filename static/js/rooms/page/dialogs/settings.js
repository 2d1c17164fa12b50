/** All that a host can set, behind one button. */

import { askForText, confirm, menuItems, showForm } from "../../../core/dialogs.js";
import { h } from "../../../core/markup.js";
import { build, patch } from "../../../core/patcher.js";
import { _, ngettext, pgettext } from "../../../core/text.js";
import { isHost, isRunning, liveMatch, racersIn } from "../../room.js";
import { botsIfAlone, readyMade } from "../views/next_race.js";
import { dropDown, minuteChoices } from "./choices.js";
import { openLineUp } from "./line_up.js";
import { makeMatch } from "./match_maker.js";

/** @import { MenuItem } from "../../../core/dialogs.js" */
/** @import { RaceChoices } from "../../../realtime/protocol.js" */
/** @import { PageStore } from "../effects.js" */
/** @import { Choice } from "./choices.js" */

/** @param {PageStore} store */
export async function openSettings(store) {
  const root = build(h("div", { class: "settings" }));
  function draw() {
    const { room, me } = store.state;
    const isIdle = !isRunning(room) && !liveMatch(room);
    patch(
      root,
      isIdle && races(store),
      isIdle && racersIn(room).length > 0 && matches(store),
      isHost(room, me) && theRoom(store),
    );
  }
  draw();
  const stopDrawing = store.watch(draw);
  await showForm({ title: _("Settings"), content: [root], yes: _("Done") });
  stopDrawing();
}

/** @param {PageStore} store */
function races(store) {
  const { state } = store;
  const { room, me, setup, offers } = state;
  /** @type {Choice[]} */
  const modes = Object.entries(setup.modes).map(([key, { title }]) => [key, title]);
  /** @type {Choice[]} */
  const bots = [
    ["", pgettext("bots", "None")],
    ...offers.bots,
    ["1,2", _("Two")],
    ["1,2,3", _("All three")],
  ];
  /** @type {Choice[]} */
  const teams = setup.teams.map((_name, index) =>
    index
      ? [index + 1, ngettext("%(count)s team", "%(count)s teams", index + 1)]
      : [0, pgettext("teams", "None")],
  );
  const hosting = isHost(room, me);
  const choose = (/** @type {RaceChoices} */ choices) => store.act("room.choose", choices);
  const chooseBots = (/** @type {string} */ value) =>
    choose({ bots: value.split(",").filter(Boolean).map(Number) });
  return h(
    "section",
    { class: "choices" },
    hosting &&
      room.daily &&
      dropDown(_("Each day"), modes, room.daily, (daily) => store.act("room.set", { daily })),
    dropDown(_("Next race"), modes, room.mode, (mode) => choose({ mode })),
    dropDown(pgettext("a race's limit", "Time"), minuteChoices(state), `${room.minutes}`, (n) =>
      choose({ minutes: +n }),
    ),
    !room.class && dropDown(_("Bots"), bots, room.bots.join(), chooseBots),
    hosting &&
      dropDown(_("Teams"), teams, `${room.teams}`, (n) => store.act("room.set", { teams: +n })),
    hosting && menuItems([[_("Levels and teams"), () => openLineUp(store)]]),
  );
}

/** The first ready-made match has a picture in the lobby. @param {PageStore} store */
function matches(store) {
  const { state } = store;
  const items = state.offers.matches.slice(1).map((offer) => {
    const races = ngettext("%(count)s race", "%(count)s races", offer.modes.length);
    const start = () => store.startMatch(readyMade(state, offer), botsIfAlone(state));
    return /** @type {MenuItem} */ ([
      _("Start: %(name)s, %(races)s", { name: offer.name, races }),
      start,
    ]);
  });
  return h(
    "section",
    {},
    h("h3", {}, _("More matches")),
    menuItems([...items, [_("Make your own"), () => makeMatch(store)]]),
  );
}

/** @param {PageStore} store */
function theRoom(store) {
  const { room, me } = store.state;
  const nameRoom = () =>
    askForText(_("Name this room"), _("Room name"), store.state.room.name, (name) =>
      store.ask("room.set", { name }),
    );
  const newCode = async () => {
    const consequence = _("Everyone here stays. Nobody new can get in with the old one.");
    if (await confirm(_("Change the code?"), consequence, _("Change it"))) {
      await store.act("room.new_code", {});
    }
  };
  const close = async () => {
    const consequence = room.class
      ? _("Its pupils will be deleted for good, with their cards and all their results.")
      : _("Its code, its races and its table of wins will be gone for good.");
    if (!(await confirm(_("Close this room?"), consequence, _("Close it")))) return;
    if (await store.act("room.close", {})) location.assign("/");
  };
  return h(
    "section",
    {},
    h("h3", {}, _("This room")),
    toggle(store, "locked", _("Locked: nobody new can join")),
    toggle(store, "last_call", _("Last call: a short clock once half have won")),
    toggle(store, "reactions", _("Allow reactions")),
    room.class && toggle(store, "private_list", _("Show the names only while a teacher is here")),
    room.class && toggle(store, "lanes", _("Show pupils the lanes")),
    room.class && toggle(store, "clocks", _("Show pupils clocks and times")),
    menuItems([
      [_("Name this room"), nameRoom],
      [_("Change the code"), newCode],
      room.class && [_("Teachers"), `/r/${room.code}/teachers`],
      me === room.host && [_("Close the room"), close],
    ]),
  );
}

/**
 * @param {PageStore} store
 * @param {"locked" | "last_call" | "reactions" | "private_list" | "lanes" | "clocks"} setting
 * @param {string} label
 */
function toggle(store, setting, label) {
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target: box }) => {
    if (!(await store.act("room.set", { [setting]: box.checked }))) box.checked = !box.checked;
  };
  const box = h("input", { type: "checkbox", checked: store.state.room[setting], onchange });
  return h("label", { class: "check" }, box, label);
}
