/** The bar across the top of the big screen: what is on, its clock, and the few buttons. */

import { hidesClocks } from "../../classes/naming.js";
import { art, button, h } from "../../core/markup.js";
import { _, duration } from "../../core/text.js";
import { isInCeremony } from "../ceremony.js";
import { isLastCall, lastCallClock } from "../overlays.js";
import { raceTitle } from "../podium.js";
import { isRunning, liveMatch, msLeft, racersIn, runsRaces } from "../room.js";
import { gameToRace, isFinishOld } from "../state.js";
import { screenPhase } from "./state.js";

/** @import { Child } from "../../core/markup.js" */
/** @import { Match, RaceChoices } from "../../realtime/protocol.js" */
/** @import { AfterRace, ScreenState } from "./state.js" */

/**
 * @typedef {object} ScreenActions
 * @property {(choices: RaceChoices) => unknown} startRace
 * @property {(match: Match) => unknown} startMatch
 * @property {(paused: boolean) => unknown} pause
 * @property {(shows: AfterRace) => unknown} show
 * @property {(hasSound: boolean) => unknown} setSound
 */

/**
 * @param {ScreenState} state
 * @param {ScreenActions} actions
 * @returns {Child[]}
 */
export function barView(state, actions) {
  const { room, me, now } = state;
  const running = isRunning(room);
  const isResting = !running && !isInCeremony(state);
  const title = [room.name, running ? raceTitle(state) : gameToRace(state)];
  const timer = { id: "time-left", role: "timer", "aria-label": _("Time left") };
  const showsTime = running && !hidesClocks(state) && !isLastCall(state);
  return [
    h("h1", {}, title.filter(Boolean).join(" · ")),
    h("span", timer, showsTime && duration(msLeft(room, now))),
    lastCallClock(state),
    isResting && turnButton(state, actions),
    isResting && runsRaces(room, me) && mainButton(state, actions),
    soundButton(state, actions),
  ];
}

/**
 * After a race, it leads round the podium, the question and the lobby.
 * @param {ScreenState} state
 * @param {ScreenActions} actions
 */
function turnButton(state, { show }) {
  const { room, question } = state;
  const phase = screenPhase(state);
  if (room.phase !== "finished" || isFinishOld(state)) return false;
  if (phase === "finished" && question) return button("", () => show("question"), _("A question"));
  if (phase !== "lobby" && !liveMatch(room))
    return button("", () => show("lobby"), _("Who's here"));
  const back = room.match ? _("Scores") : _("Podium");
  return phase !== "finished" && button("", () => show("finished"), back);
}

/**
 * @param {ScreenState} state
 * @param {ScreenActions} actions
 */
function mainButton(state, { startRace, startMatch, pause }) {
  const { room } = state;
  const { match, next_deal } = room;
  if (match && !match.over) {
    return button("", () => pause(!match.paused), match.paused ? _("Go on") : _("Pause"));
  }
  if (!racersIn(room).length) return false;
  const flag = art("flag");
  if (screenPhase(state) === "lobby") {
    const label = next_deal === "daily" ? _("Start today's daily") : _("Start a race");
    return button("primary", () => startRace({}), flag, label);
  }
  return match
    ? button("primary", () => startMatch(match), flag, _("Play again"))
    : button("primary", () => startRace({ deal: "fresh" }), flag, _("Race again"));
}

/**
 * It asks in words while the screen is silent, since a browser needs a tap before it will sound.
 * @param {ScreenState} state
 * @param {ScreenActions} actions
 */
function soundButton({ hasSound }, { setSound }) {
  const label = hasSound ? _("Turn sound off") : _("Turn sound on");
  const words = h("span", { class: hasSound && "visually-hidden" }, label);
  return button("quiet", () => setSound(!hasSound), art("sound", hasSound ? "on" : "off"), words);
}
