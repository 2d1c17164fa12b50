/** The dialog for levels and teams: a line for each person, and one tap for each choice. */

import { showForm } from "../../../core/dialogs.js";
import { button, h } from "../../../core/markup.js";
import { build, patch } from "../../../core/patcher.js";
import { _ } from "../../../core/text.js";
import { inListOrder, isHost, liveMatch, nextModeOf, peopleIn, racersIn } from "../../room.js";
import { teamMark, teamName } from "../../teams.js";

/** @import { Child } from "../../../core/markup.js" */
/** @import { Fields, Levels, Ops } from "../../../realtime/protocol.js" */
/** @import { PageStore } from "../effects.js" */
/** @import { PageState } from "../state.js" */

/** @typedef {{label: Child[], isChosen: boolean, choose: () => unknown}} Option */

const TEAMS = "teams";
/** More ids than this would not fit in one message. */
const PLAYERS_AT_ONCE = 200;

/** Requests that are on their way. A second tap on one is dropped, and a tap on another is not. */
const unanswered = new Set();

/**
 * @template {keyof Ops} Op
 * @param {PageStore} store
 * @param {Op} op
 * @param {Fields<Op>} fields
 */
async function send(store, op, fields) {
  const request = JSON.stringify([op, fields]);
  if (unanswered.has(request)) return;
  unanswered.add(request);
  await store.act(op, fields);
  unanswered.delete(request);
}

/**
 * @param {PageStore} store
 * @param {string} [mode] Its game's levels show first.
 */
export async function openLineUp(store, mode = nextModeOf(store.state.room)) {
  const root = build(h("div", { class: "line-up" }));
  let tab = store.state.setup.modes[mode].game;

  function draw() {
    const { room, me, setup } = store.state;
    const titles = Object.entries(setup.games).map(([slug, { title }]) => [slug, title]);
    if (room.teams && isHost(room, me)) titles.push([TEAMS, _("Teams")]);
    const tabs = titles.map(([key, title]) => ({
      label: [title],
      isChosen: key === tab,
      choose: () => {
        tab = key;
        draw();
      },
    }));
    patch(root, choices(_("Show"), tabs), ...(tab === TEAMS ? teams(store) : levels(store, tab)));
  }

  draw();
  const stopDrawing = store.watch(draw);
  const title = isHost(store.state.room, store.state.me) ? _("Levels and teams") : _("My level");
  await showForm({ title, content: [root], yes: _("Done"), isWide: true });
  stopDrawing();
}

/**
 * @param {PageStore} store
 * @param {string} game
 */
function levels(store, game) {
  const { room, setup } = store.state;
  const people = peopleWithLevels(store.state);
  const modes = setup.games[game].levels;

  /** @param {typeof people} chosen */
  const options = (chosen) =>
    [undefined, ...modes].map((mode) => ({
      label: [mode ? setup.modes[mode].label : _("Default")],
      isChosen: chosen.every((person) => person.levels[game] === mode),
      async choose() {
        for (let from = 0; from < chosen.length; from += PLAYERS_AT_ONCE) {
          const players = chosen.slice(from, from + PLAYERS_AT_ONCE).map(({ player }) => player);
          await send(store, "room.levels", { players, mode: mode ?? modes[0], clear: !mode });
        }
      },
    }));

  const rule = _(
    "Set a level for each game, or leave it to the room. Each level has its own dice, and the best result beside the coach's wins.",
  );
  const hasBegun = room.today?.played.some(
    ({ player, mode }) => player === store.state.me && setup.modes[mode].game === game,
  );
  const tooLate = _("You have begun today's daily, so there a new level counts from tomorrow.");
  return [
    hasBegun && h("p", { class: "callout" }, tooLate),
    h("p", { class: "muted" }, rule, room.class && ` ${_("Only teachers see who has which.")}`),
    h(
      "ul",
      {},
      people.length > 1 && line("", _("Everyone"), options(people)),
      ...people.map((person) => line(person.player, person.name, options([person]))),
    ),
  ];
}

/**
 * A teacher has the whole list, and a host the day's members, here or not.
 * @param {PageState} state
 * @returns {{player: string, name: string, levels: Levels}[]}
 */
function peopleWithLevels({ room, me, register }) {
  if (room.class) {
    const lines = (register?.lines ?? []).filter(
      ({ pupil, visitor, player, removed }) => (pupil && !visitor) || (player && !removed),
    );
    const idOf = (/** @type {typeof lines[0]} */ { pupil, visitor, player }) =>
      (visitor ? player : (pupil ?? player)) ?? "";
    return inListOrder(room, lines).map((each) => ({ ...each, player: idOf(each) }));
  }
  const members = [
    ...(room.today?.played ?? []),
    ...(room.today?.waiting ?? []),
    ...peopleIn(room),
  ];
  return [...new Map(members.map((member) => [member.player, member])).values()]
    .filter(({ player }) => player === me || (isHost(room, me) && !room.watchers.includes(player)))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ player, name }) => ({ player, name, levels: room.levels[player] ?? {} }));
}

/** @param {PageStore} store */
function teams(store) {
  const { state } = store;
  const numbers = Array.from({ length: state.room.teams }, (_each, index) => index + 1);
  const racers = racersIn(state.room).sort((a, b) => a.name.localeCompare(b.name));
  const lines = racers.map(({ player, name, team: own }) => {
    const options = numbers.map((team) => ({
      label: [h("span", { "aria-hidden": "true" }, teamMark(state, team)), teamName(state, team)],
      isChosen: team === own,
      choose: () => send(store, "room.team", { player, team }),
    }));
    return line(player, name, options);
  });
  const deal = () => send(store, "room.deal_teams", {});
  return [
    !liveMatch(state.room) && button("", deal, _("Even them out, by recent results")),
    h("ul", {}, ...lines),
  ];
}

/**
 * @param {string} key
 * @param {string} name
 * @param {Option[]} options
 */
function line(key, name, options) {
  return h("li", { key }, h("bdi", {}, name), choices(name, options));
}

/**
 * @param {string} name
 * @param {Option[]} options
 */
function choices(name, options) {
  const buttons = options.map(({ label, isChosen, choose }) =>
    h("button", { type: "button", "aria-pressed": String(isChosen), onclick: choose }, ...label),
  );
  return h("div", { class: "segments", role: "group", "aria-label": name }, ...buttons);
}
