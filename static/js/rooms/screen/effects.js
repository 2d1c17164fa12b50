/** What the big screen does because its state changed: its sounds, and fetching the question. */

import { confetti } from "../../core/motion.js";
import { playMusic } from "../../core/music.js";
import { playSound } from "../../core/sound.js";
import { prizewinners, revealsWinner } from "../ceremony.js";
import { isLastCall } from "../overlays.js";
import { liveMatch, racersIn } from "../room.js";
import { questionUrl, results, screenPhase } from "./state.js";

/** @import { RoomStore } from "../store.js" */
/** @import { ScreenEvent, ScreenState } from "./state.js" */

/** @typedef {RoomStore<ScreenState, ScreenEvent>} ScreenStore */

/** How long the podium shows before the question follows by itself. */
const PODIUM_MS = 20_000;

let podiumTimer = 0;

/**
 * @param {ScreenStore} store
 * @param {ScreenState} state
 * @param {ScreenState | null} before
 */
export function runScreenEffects(store, state, before) {
  playMusic(moodOf(state));
  if (before) celebrate(state, before);

  const url = questionUrl(state);
  const isNewRace = url !== (before ? questionUrl(before) : "");
  if (url && (isNewRace || (before && results(state) !== results(before))))
    void fetchQuestion(store);
  if (isNewRace || state.shows !== before?.shows) clearTimeout(podiumTimer);
  if (url && isNewRace && before && !liveMatch(state.room)) {
    podiumTimer = setTimeout(() => store.dispatch({ type: "shows", shows: "question" }), PODIUM_MS);
  }
}

/** There is no tune over a countdown, a finish or a question. @param {ScreenState} state */
function moodOf(state) {
  const phase = screenPhase(state);
  if (phase === "racing") return isLastCall(state) ? "hurry" : "race";
  return phase === "lobby" ? "lobby" : null;
}

/**
 * @param {ScreenState} state
 * @param {ScreenState} before
 */
function celebrate(state, before) {
  const home = (/** @type {ScreenState} */ { room }) =>
    room.rows.filter(({ status }) => status === "won").length;
  const phase = screenPhase(state);
  if (phase === "racing" && home(state) > home(before)) playSound("home");
  if (phase === "lobby" && racersIn(state.room).length > racersIn(before.room).length) {
    playSound("arrive");
  }
  if (revealsWinner(before, state) && prizewinners(state).length) confetti();
}

/** @param {ScreenStore} store */
async function fetchQuestion(store) {
  const asked = store.state;
  const url = questionUrl(asked);
  const elements = await fetchElements(url);
  if (results(store.state) === results(asked)) store.dispatch({ type: "question", url, elements });
}

/** Resolve to the elements of a page's body, or to null if it has none or fails. @param {string} url */
async function fetchElements(url) {
  try {
    const response = await fetch(url);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return response.status === 200 ? [...page.body.children] : null;
  } catch {
    return null;
  }
}
