/** The state that the room page and the big screen share, and how each event changes it. */

import { hidesClocks, hidesPlaces } from "../classes/naming.js";
import { CEREMONY_TICK_MS, ceremonyAfter } from "./ceremony.js";
import { isRunning, liveMatch, nextModeOf, raceModeOf } from "./room.js";

/** @import { Kit, Mode } from "../games/kit.js" */
/** @import { Feat, Game, Ghost, Reaction, Room, Row, Standing } from "../realtime/protocol.js" */

/**
 * @typedef {object} Setup
 * @property {string} code
 * @property {string} origin
 * @property {Record<string, Mode>} modes
 * @property {Record<string, {title: string, counts: string, levels: string[]}>} games With their modes, lowest first.
 * @property {string[]} teams Their names.
 * @property {Record<Feat, string>} awards Their names.
 *
 * @typedef {{key: string, player: string, reaction: Reaction, until: number}} Bubble
 *
 * @typedef {object} RoomState
 * @property {Setup} setup From the page's template.
 * @property {string} me
 * @property {boolean} isScreen
 * @property {Room} room
 * @property {Kit} kit For the race that is, or was last, run.
 * @property {number} now The server's clock at the latest event.
 * @property {Ghost[]} ghosts
 * @property {boolean} isStill Whether the device asks for less motion.
 * @property {number | null} ceremonyAt When the ceremony began, for as long as it lasts.
 * @property {Bubble[]} bubbles The reactions on show.
 */

/**
 * @typedef {{type: "room", room: Room, kit: Kit}
 *   | {type: "standings", race: number, standings: Standing[]}
 *   | {type: "reactions", reactions: {player: string, reaction: Reaction}[]}
 *   | {type: "boards", games: Game[]}
 *   | {type: "joined"}
 *   | {type: "skip"}
 *   | {type: "tick"}} RoomEvent
 */

/** Ghosts, bots and the time left move with the clock. */
const TICK_MS = 250;
const COUNTDOWN_SECONDS = 3;
const BUBBLE_MS = 2800;
const MOST_BUBBLES = 3;
const FRESH_FINISH_MS = 15 * 60_000;

/**
 * @param {Pick<RoomState, "setup" | "me" | "isScreen" | "isStill" | "room" | "kit" | "now">} known
 * @returns {RoomState}
 */
export function firstRoomState(known) {
  return { ...known, ghosts: [], ceremonyAt: null, bubbles: [] };
}

/**
 * @template {RoomState} State
 * @param {State} state
 * @param {RoomEvent} event
 * @param {number} now
 * @returns {State}
 */
export function reduceRoom(state, event, now) {
  const bubbles = state.bubbles.filter(({ until }) => until > now);
  const next = apply({ ...state, now, bubbles }, event);
  return { ...next, ceremonyAt: ceremonyAfter(state, next) };
}

/**
 * @template {RoomState} State
 * @param {State} state
 * @param {RoomEvent} event
 * @returns {State}
 */
function apply(state, event) {
  const { room, now } = state;
  switch (event.type) {
    case "room":
      if (event.room.version < room.version) return state;
      return withoutTimes({
        ...state,
        room: withRoom(room, withLevels(event.room, state.setup)),
        kit: event.kit,
      });
    case "standings":
      if (event.race !== room.race || room.phase === "finished") return state;
      return { ...state, room: withStandings(room, event.standings, now) };
    case "reactions": {
      const until = now + BUBBLE_MS;
      const added = event.reactions.map((one, at) => ({ ...one, key: `${now} ${at}`, until }));
      return { ...state, bubbles: [...state.bubbles, ...added].slice(-MOST_BUBBLES) };
    }
    case "skip":
      return { ...state, ceremonyAt: null };
    default:
      return state;
  }
}

/**
 * Mark the rows of a race with levels, whose results are then told against par.
 * @param {Room} room
 * @param {Setup} setup
 * @returns {Room}
 */
function withLevels(room, { modes }) {
  if (!room.has_levels) return room;
  const rows = room.rows.map((row) => ({ ...row, level: row.mode ? modes[row.mode].label : "" }));
  return { ...room, rows };
}

/**
 * A whole room replaces the one held, but no game goes backwards until the results are final.
 * @param {Room} held
 * @param {Room} room
 */
function withRoom(held, room) {
  if (room.phase === "finished") return room;
  const heldRows = new Map(held.rows.map((row) => [row.game, row]));
  const rows = room.rows.map((row) => {
    const old = row.game ? heldRows.get(row.game) : undefined;
    if (!old) return row;
    return { ...row, ...(old.seq > row.seq && progressOf(old)), stumbled_at: old.stumbled_at };
  });
  return { ...room, rows };
}

/**
 * @param {Room} room
 * @param {Standing[]} standings
 * @param {number} now
 * @returns {Room}
 */
function withStandings(room, standings, now) {
  const byGame = new Map(standings.map((standing) => [standing.game, standing]));
  const rows = room.rows.map((row) => {
    const standing = row.game ? byGame.get(row.game) : undefined;
    if (!standing || standing.seq < row.seq) return row;
    // Bunny's hops are lost with a round.
    const stumbles = standing.mistakes !== row.mistakes || standing.done < row.done;
    return { ...row, ...progressOf(standing), stumbled_at: stumbles ? now : row.stumbled_at };
  });
  return { ...room, rows };
}

/** @param {Standing} standing */
function progressOf({ seq, status, done, count, least, elapsed_ms, advanced_at, ...rest }) {
  const { extra_carrots, mistakes } = rest;
  return { seq, status, done, count, least, elapsed_ms, advanced_at, extra_carrots, mistakes };
}

/**
 * Where the teacher has turned clocks off, a race's results have no times.
 * @template {RoomState} State
 * @param {State} state
 * @returns {State}
 */
function withoutTimes(state) {
  if (state.room.phase !== "finished" || !hidesClocks(state)) return state;
  const rows = state.room.rows.map((row) => ({ ...row, elapsed_ms: null }));
  return { ...state, room: { ...state.room, rows } };
}

/** Say whether the last race ended so long ago that nobody is coming to see it. @param {RoomState} state */
export function isFinishOld({ room, now }) {
  return !liveMatch(room) && now - (room.ended_at ?? now) > FRESH_FINISH_MS;
}

/** Return the time since "go", which is negative before it. @param {RoomState} state */
export function msSinceGo({ room, now }) {
  return now - (room.starts_at ?? now);
}

/** Return the number that the countdown shows, or 0 if there is none. @param {RoomState} state */
export function countdownOf(state) {
  if (state.room.phase !== "countdown") return 0;
  return Math.max(0, Math.min(COUNTDOWN_SECONDS, Math.ceil(-msSinceGo(state) / 1000)));
}

/** Say how soon the passing of time will change the page, or null if never. @param {RoomState} state */
export function msToNextTick(state) {
  const [oldest] = state.bubbles;
  if (state.ceremonyAt !== null) return CEREMONY_TICK_MS;
  // The countdown's ticks are aligned with its seconds, so that the board appears exactly at "go".
  if (countdownOf(state)) return (-msSinceGo(state) % TICK_MS) + 1;
  if (isRunning(state.room) || state.room.match?.next_at) return TICK_MS;
  return oldest ? oldest.until - state.now + 1 : null;
}

/** Return the mode of the running race, or else of the next. @param {RoomState} state */
export function modeOnShow({ room, setup }) {
  return setup.modes[(isRunning(room) && room.race_mode) || nextModeOf(room)];
}

/** Name the game of the present or last race, and its level if it has only one. @param {RoomState} state */
export function gameRaced({ room, setup }) {
  const mode = setup.modes[raceModeOf(room)];
  return room.has_levels ? setup.games[mode.game].title : mode.title;
}

/** Return the next race's mode, or the player's own level if they are told it. @param {RoomState} state */
export function modeToRace({ room, setup, me, isScreen }) {
  const mode = setup.modes[nextModeOf(room)];
  const own = !isScreen && room.levels[me]?.[mode.game];
  return own ? setup.modes[own] : mode;
}

/** Name the next race's game, and its level unless the reader may have another. @param {RoomState} state */
export function gameToRace(state) {
  const { room, setup, isScreen } = state;
  const { game, title } = modeToRace(state);
  const isMixed = isScreen && Object.values(room.levels).some((own) => own[game]);
  return hidesPlaces(state) || isMixed ? setup.games[game].title : title;
}
