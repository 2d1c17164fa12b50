/** Rooms and states to test with, and ways to read markup. */

import "./catalogue.js";
import { h } from "../../static/js/core/markup.js";
import { firstPageState, reducePage } from "../../static/js/rooms/page/state.js";
import { firstRoomState } from "../../static/js/rooms/state.js";

export const GO = 1_000_000;

export const kit = {
  countInWords: (count) => `${count} goes`,
  aim: () => "Fewest goes wins",
  whereabouts: ({ done, of }) => `${done}/${of}`,
  miniature: (game) => h("div", {}, `board ${game.id} at ${game.seq}`),
};

/** A racer whose name is their id, and whose game is "ID's". */
export function row(player, changes = {}) {
  const standing = { game: `${player}'s`, seq: 0, status: "playing", done: 0, of: 10, count: 0 };
  const details = { least: 0, elapsed_ms: null, advanced_at: null, place: null, earlier: false };
  const presence = { online: true, presence: "online", bot: null, track: null };
  return {
    player,
    name: player,
    character: "fox",
    ...standing,
    ...details,
    ...presence,
    ...changes,
  };
}

/** A room that Ann hosts, in its first race. */
export function room(changes = {}) {
  return {
    ...{ code: "BCDFGH", version: 1, name: "", class: false, locked: false, reactions: true },
    ...{ host: "Ann", stand_in: null, mode: "toy", deal: "fresh", next_deal: "fresh" },
    ...{ minutes: 15, bots: [], played: {}, race: 1, race_mode: "toy", race_daily: null },
    ...{ phase: "racing", starts_at: GO, ends_at: GO + 60_000, rows: [row("Ann"), row("Bo")] },
    ...{ others: [], watchers: [], screens: [] },
    ...{ renamed: [], leaders: [], free_names: [], named: [] },
    ...{ teachers: changes.class ? ["Ann"] : [], private_list: false, lanes: true, clocks: true },
    ...{ without_lanes: [], without_clocks: [], last_call: false, last_call_at: null, goal: null },
    ...{ has_levels: false, levels: {}, teams: 0, team_scores: [], match: null },
    ...{ daily: changes.class ? null : "toy", today: null },
    ...changes,
  };
}

/** A room's day, on which nobody has played yet. */
export function today(changes = {}) {
  return {
    ...{ date: "2027-06-01", number: 7, mode: "toy", levels: {}, played: [], streak: 0 },
    ...{ waiting: [], waiting_count: 0, week: [], champions: [] },
    ...changes,
  };
}

export function roomState(changes = {}, me = "Ann") {
  const modes = {
    toy: { game: "toy", title: "Toy: Easy", label: "Easy", help: "toy" },
    none: { game: "none" },
    hard: { game: "toy", title: "Toy: Hard", label: "Hard" },
  };
  const games = { toy: { title: "Toy", counts: "Goes", levels: ["toy", "hard"] } };
  const awards = { choices: "Sharpest choices", speed: "Quickest win" };
  const names = { teams: ["Carrots", "Bluebells"], awards };
  const setup = { code: "BCDFGH", origin: "https://dice.example", modes, games, ...names };
  const device = { isScreen: false, isStill: false };
  return firstRoomState({ setup, me, ...device, room: room(changes), kit, now: GO });
}

export function pageState(changes = {}, me = "Ann") {
  const offers = { minutes: [15], bots: [], signup: true, beginners: "none" };
  offers.matches = [{ name: "Short", modes: ["toy", "hard"], minutes: 2 }];
  const player = {
    character: "fox",
    made_up_name: false,
    lesson: null,
    id: me,
    name: me,
    guest: true,
  };
  const first = firstPageState(roomState(changes, me), {
    offers,
    player,
    newTo: [],
    isWide: false,
  });
  return after({ ...first, showsFinish: changes.phase === "finished" }, roomEvent(changes));
}

export function roomEvent(changes) {
  return { type: "room", room: room(changes), kit };
}

export function after(state, ...events) {
  return events.reduce((held, event) => reducePage(held, event, held.now), state);
}

export function textOf(child) {
  if (Array.isArray(child)) return child.map(textOf).join("");
  return child?.children ? textOf(child.children) : String(child || child === 0 ? child : "");
}

export function findAll(child, tag) {
  if (Array.isArray(child)) return child.flatMap((one) => findAll(one, tag));
  if (!child?.children) return [];
  return [...(child.tag === tag ? [child] : []), ...findAll(child.children, tag)];
}
