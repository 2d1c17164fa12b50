/** Starts the room page, and connects its state, views, actions and effects. */

import { byId, keepTaps, pageData } from "../../core/dom.js";
import { ignoreSecondTaps } from "../../core/double_tap.js";
import { patch } from "../../core/patcher.js";
import { wireSoundToggle } from "../../core/sound.js";
import { openHelp } from "../../games/panel/help.js";
import { signIn } from "../../realtime/session.js";
import { RoomStore } from "../store.js";
import { pageActions } from "./actions.js";
import { runPageEffects } from "./effects.js";
import { firstPageState, reducePage } from "./state.js";
import { headingView, pageView } from "./views/page.js";

/** @import { Player } from "../../core/http.js" */
/** @import { PageStore } from "./effects.js" */
/** @import { Offers } from "./state.js" */
/** @import { Setup } from "../state.js" */

const wide = matchMedia("(min-width: 56rem)");

/** @param {Player} player */
function enterRoom(player) {
  const [heading, root] = [byId("room-heading"), byId("room")];
  const { code, offers } = /** @type {Setup & {offers: Offers}} */ (pageData());
  /** @type {PageStore} */
  const store = new RoomStore(player, {
    isScreen: false,
    firstState: (shared) => firstPageState(shared, { offers, player, isWide: wide.matches }),
    reduce: reducePage,
    draw(state) {
      patch(heading, ...headingView(state));
      patch(root, ...pageView(state, actions));
    },
    runEffects: (state, before) => runPageEffects(store, state, before),
  });
  const actions = pageActions(store);

  keepTaps(root);
  ignoreSecondTaps(root);
  wide.addEventListener("change", () => store.dispatch({ type: "resized", isWide: wide.matches }));
  watchForTwin(code, () => store.dispatch({ type: "twin" }));
  byId("open-help").addEventListener("click", () => {
    if (store.hasState) openHelp(store.state.setup.modes[store.state.room.mode].game);
  });
}

/**
 * Notice when this browser has the same room open in another window.
 * @param {string} code
 * @param {() => void} onTwin Called in the window that opened second.
 */
function watchForTwin(code, onTwin) {
  if (!("BroadcastChannel" in window)) return;
  const channel = new BroadcastChannel(`room ${code}`);
  channel.onmessage = ({ data }) => (data === "anyone?" ? channel.postMessage("me") : onTwin());
  channel.postMessage("anyone?");
}

wireSoundToggle(byId("sound"));
void signIn().then((player) => player && enterRoom(player));
