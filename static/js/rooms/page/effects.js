/** What the room page does because its state changed: requests, focus and announcements. */

import { hidesPlaces } from "../../classes/naming.js";
import { noteInDialogs } from "../../core/dialogs.js";
import { ignoreStrayTaps } from "../../core/double_tap.js";
import { get } from "../../core/http.js";
import { confetti } from "../../core/motion.js";
import { mention, showTrouble } from "../../core/notices.js";
import { speakNext } from "../../core/speech/speaker.js";
import { _ } from "../../core/text.js";
import { interruptGuide } from "../../games/guide/offer.js";
import { fetchGhosts } from "../../games/lanes/playback.js";
import { Panel } from "../../games/panel/panel.js";
import { persist } from "../../realtime/session.js";
import { revealsWinner } from "../ceremony.js";
import { matchWinners } from "../match/words.js";
import { winnersAt } from "../podium.js";
import { isRunning, isTeacher, liveMatch, rowOf, topOf } from "../room.js";
import { finalHeadline } from "../stage.js";
import { countdownOf } from "../state.js";
import { changesInWords } from "./commentary.js";
import { entryOf, isPlaying, sceneOf } from "./state.js";

/** @import { Kit } from "../../games/kit.js" */
/** @import { Game, Room } from "../../realtime/protocol.js" */
/** @import { PageEvent, PageState } from "./state.js" */
/** @import { RoomStore } from "../store.js" */

/** @typedef {RoomStore<PageState, PageEvent>} PageStore */

/**
 * @param {PageStore} store
 * @param {PageState} state
 * @param {PageState | null} before
 */
export function runPageEffects(store, state, before) {
  if (state.panel !== before?.panel) before?.panel?.close();
  if (!before || entryOf(state) !== entryOf(before)) void fetchOwnGame(store, state);
  spectate(store, state, before);
  if (needsBest(state) && !(before && needsBest(before))) void fetchBest(store, state);
  if (needsRegister(state, before)) void fetchRegister(store);
  if (!before) return void openLevelsIfAsked(store);
  if (stageOfRace(state) !== stageOfRace(before)) interruptGuide();
  if (state.room !== before.room) {
    announceChanges(before.room, state);
    catchUp(state);
  }
  moveAttention(state, before);
  if (sceneOf(state) === "finished" && revealsWinner(before, state)) {
    speakNext(finalHeadline(state));
    if (hasWon(state)) confetti();
  }
}

/** Return a value that changes as a race counts down, begins and ends. @param {PageState} state */
function stageOfRace(state) {
  return `${state.room.race} ${isRunning(state.room)} ${countdownOf(state)}`;
}

/** The page of the room's daily sends a player here to change level. @param {PageStore} store */
async function openLevelsIfAsked(store) {
  if (location.hash !== "#level") return;
  history.replaceState(null, "", location.pathname);
  const { today } = store.state.room;
  if (today) await (await import("./dialogs/line_up.js")).openLineUp(store, today.mode);
}

/**
 * Put a game in the panel, in place of any other.
 * @param {PageStore} store
 * @param {Game} game
 * @param {Kit} kit
 */
export function openPanel(store, game, kit = store.state.kit) {
  const { setup, player } = store.state;
  const panel = new Panel(game, {
    connection: store.connection,
    mode: setup.modes[game.mode],
    kit,
    player,
    racing: true,
    onChange: (latest) => store.dispatch({ type: "game", game: latest }),
  });
  store.dispatch({ type: "panel", panel, game });
}

/**
 * @param {PageStore} store
 * @param {PageState} state
 */
async function fetchOwnGame(store, state) {
  const { connection } = store;
  const game = rowOf(state.room, state.me)?.game;
  if (!game) return;
  const reply = await persist(() => connection.insist("game.get", { game }));
  if (!reply.ok) return showTrouble(_("We couldn't open your game. Reload the page to try again."));
  const ghosts = await fetchGhosts(connection, reply.game);
  if (entryOf(store.state) !== entryOf(state)) return;
  store.dispatch({ type: "ghosts", ghosts });
  openPanel(store, reply.game);
}

/** @param {PageState} state */
function needsBest(state) {
  return hidesPlaces(state) && sceneOf(state) === "finished" && state.game !== null;
}

/**
 * @param {PageStore} store
 * @param {PageState} state
 */
async function fetchBest(store, state) {
  const reply = await get(`/api/games/${state.game?.id}/summary`);
  if (reply.ok && entryOf(store.state) === entryOf(state)) {
    store.dispatch({ type: "best", best: reply.best });
  }
}

/**
 * @param {PageState} state
 * @param {PageState | null} before
 */
function needsRegister({ room, me, joins }, before) {
  return isTeacher(room, me) && (room.version !== before?.room.version || joins !== before.joins);
}

/** Replies come in order, so the last is the newest. @param {PageStore} store */
async function fetchRegister(store) {
  const reply = await persist(() => store.connection.ask("class.register", {}));
  if (reply.ok) store.dispatch({ type: "register", register: reply.register });
}

/** Fetch the player's game again if another window has moved it on, or it was voided. @param {PageState} state */
function catchUp({ room, me, panel, panelGame }) {
  const row = rowOf(room, me);
  if (!row || row.game !== panelGame?.id) return;
  if (row.seq > panelGame.seq || row.void !== panelGame.void) void panel?.refresh();
}

/**
 * @param {PageStore} store
 * @param {PageState} state
 * @param {PageState | null} before
 */
function spectate(store, { spectated: games, joins }, before) {
  // A new socket has asked for nothing yet.
  const asked = joins === before?.joins ? before.spectated : [];
  if (games.length === asked.length && games.every((id) => asked.includes(id))) return;
  void store.connection.ask("room.spectate", { games });
}

/**
 * @param {Room} before
 * @param {PageState} state
 */
function announceChanges(before, state) {
  for (const words of changesInWords(before, state)) mention(words);
  if (isRunning(state.room) === isRunning(before)) return;
  noteInDialogs(isRunning(before) ? _("The race is over.") : _("A race has started!"));
}

/**
 * When a race begins or ends, or a new game opens, take the player to it.
 * @param {PageState} state
 * @param {PageState} before
 */
function moveAttention(state, before) {
  const scene = sceneOf(state);
  const isFinal = state.room.match?.over && liveMatch(before.room) !== null;
  const isNewScene = scene !== sceneOf(before) || isFinal;
  if (!isNewScene && (scene !== "panel" || state.panel === before.panel)) return;
  scrollTo(0, 0);
  if (scene === "panel") {
    state.panel?.focus();
    state.panel?.readAloud();
  }
  if (scene === "finished") {
    if (isRunning(before.room) && isPlaying(before) && before.panelGame?.seq) ignoreStrayTaps();
    document.getElementById("standings")?.querySelector("h2")?.focus();
  }
  if (scene === "lobby") document.getElementById("lobby")?.focus();
}

/** @param {PageState} state */
function hasWon(state) {
  const { room, me } = state;
  const teams = topOf(room.match?.teams ?? room.team_scores);
  const winners = room.match ? matchWinners(state, room.match) : winnersAt(state, 1);
  const own = rowOf(room, me)?.raced_for;
  return teams.some(({ team }) => team === own) || winners.some(({ player }) => player === me);
}
