/** Starts the big screen, with its few actions and effects. */

import { byId } from "../../core/dom.js";
import { ignoreSecondTaps } from "../../core/double_tap.js";
import { patch } from "../../core/patcher.js";
import { onceAtATime, showSending } from "../../core/sending.js";
import { signIn } from "../../realtime/session.js";
import { RoomStore } from "../store.js";
import { debriefUrl, reduceScreen, results } from "./state.js";
import { barView, screenView } from "./view.js";

/** @import { Player } from "../../core/http.js" */
/** @import { Match } from "../../realtime/protocol.js" */
/** @import { ScreenEvent, ScreenState } from "./state.js" */

/** How long the podium shows before the debrief follows by itself. */
const PODIUM_MS = 20_000;

/** @param {Player} player */
function showRoom(player) {
  const [bar, root] = [byId("screen-bar"), byId("screen")];
  const start = onceAtATime((/** @type {Match | undefined} */ match) => store.start(match));
  const pause = onceAtATime((/** @type {boolean} */ paused) =>
    store.act("match.pause", { paused }),
  );
  const toggleDebrief = onceAtATime(showOrHideDebrief);
  let podiumTimer = 0;
  ignoreSecondTaps(bar);

  /** @type {RoomStore<ScreenState, ScreenEvent>} */
  const store = new RoomStore(player, {
    isScreen: true,
    firstState: (shared) => /** @type {ScreenState} */ ({ ...shared, debrief: null }),
    reduce: reduceScreen,
    draw(state) {
      patch(bar, ...barView(state, { start, pause, toggleDebrief }));
      patch(root, ...screenView(state));
    },
    runEffects(state, before) {
      if (before?.debrief && results(state) !== results(before)) void refreshDebrief();
      if (before && debriefUrl(state) === debriefUrl(before)) return;
      clearTimeout(podiumTimer);
      if (debriefUrl(state) && !state.room.match)
        podiumTimer = setTimeout(toggleDebrief, PODIUM_MS);
    },
  });

  async function showOrHideDebrief() {
    clearTimeout(podiumTimer);
    if (store.state.debrief) return store.dispatch({ type: "podium" });
    const debrief = await showSending(fetchDebrief());
    if (debrief) store.dispatch(debrief);
  }

  async function refreshDebrief() {
    const debrief = store.state.debrief && (await fetchDebrief());
    if (debrief && store.state.debrief) store.dispatch(debrief);
  }

  /** @returns {Promise<ScreenEvent | null>} */
  async function fetchDebrief() {
    const asked = store.state;
    const url = debriefUrl(asked);
    const elements = url && (await fetchElements(url));
    if (results(store.state) !== results(asked)) return fetchDebrief();
    return elements ? { type: "debrief", url, elements } : null;
  }
}

/** Resolve to the elements of a page's body, or to null on any failure. @param {string} url */
async function fetchElements(url) {
  try {
    const response = await fetch(url);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return response.ok ? [...page.body.children] : null;
  } catch {
    return null;
  }
}

void signIn().then((player) => player && showRoom(player));
