/** Starts the big screen, and connects its state, view, actions and effects. */

import { byId } from "../../core/dom.js";
import { ignoreSecondTaps } from "../../core/double_tap.js";
import { patch } from "../../core/patcher.js";
import { onceAtATime } from "../../core/sending.js";
import { setSound, startSilent } from "../../core/sound.js";
import { signIn } from "../../realtime/session.js";
import { RoomStore } from "../store.js";
import { barView } from "./bar.js";
import { runScreenEffects } from "./effects.js";
import { firstScreenState, msUntilDraw, reduceScreen } from "./state.js";
import { screenView } from "./view.js";

/** @import { Player } from "../../core/http.js" */
/** @import { Match, RaceChoices } from "../../realtime/protocol.js" */
/** @import { ScreenActions } from "./bar.js" */
/** @import { ScreenStore } from "./effects.js" */

/** @param {Player} player */
function showRoom(player) {
  const [bar, root] = [byId("screen-bar"), byId("screen")];
  ignoreSecondTaps(bar);

  /** @type {ScreenStore} */
  const store = new RoomStore(player, {
    isScreen: true,
    firstState: firstScreenState,
    reduce: reduceScreen,
    msUntilDraw,
    draw(state) {
      patch(bar, ...barView(state, actions));
      patch(root, ...screenView(state));
    },
    runEffects: (state, before) => runScreenEffects(store, state, before),
  });

  /** @type {ScreenActions} */
  const actions = {
    startRace: onceAtATime((/** @type {RaceChoices} */ choices) => store.startRace(choices)),
    startMatch: onceAtATime((/** @type {Match} */ match) => store.startMatch(match)),
    pause: onceAtATime((/** @type {boolean} */ paused) => store.act("match.pause", { paused })),
    show: (shows) => store.dispatch({ type: "shows", shows }),
    setSound(hasSound) {
      setSound(hasSound);
      store.dispatch({ type: "sound", hasSound });
    },
  };
}

startSilent();
void signIn().then((player) => player && showRoom(player));
