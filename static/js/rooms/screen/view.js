/** The big screen, as a function of its state. It shows no board, so nobody can copy from it. */

import { classGoal } from "../../classes/goal.js";
import { hidesClocks, hidesLanes, laneLimits } from "../../classes/naming.js";
import { art, button, h, sentenceWith, tint } from "../../core/markup.js";
import { _, duration, ngettext } from "../../core/text.js";
import { lanes } from "../../games/lanes/lanes.js";
import { playedBack } from "../../games/lanes/playback.js";
import { countdown, isLastCall, lastCallClock, reactionBubbles } from "../overlays.js";
import { raceTitle } from "../podium.js";
import { inListOrder, isRunning, msLeft, racersIn, runsRaces, startLabel } from "../room.js";
import { gameToRace, msSinceGo } from "../state.js";
import { teamMark, teamProgress } from "../teams.js";
import { finish, scores } from "./finish.js";
import { screenPhase } from "./state.js";

/** @import { Child } from "../../core/markup.js" */
/** @import { Match, Standing } from "../../realtime/protocol.js" */
/** @import { ScreenState } from "./state.js" */

const MOST_LANES = 40;
const MOST_LANES_IN_ONE_COLUMN = 12;
/** Fewer lanes than this grow no taller. */
const FEWEST_LANE_SLOTS = 6;
const MOST_NAMES = 48;

/**
 * @typedef {object} ScreenActions
 * @property {(match?: Match) => unknown} start
 * @property {(paused: boolean) => unknown} pause
 * @property {() => unknown} toggleDebrief
 */

/**
 * @param {ScreenState} state
 * @param {ScreenActions} actions
 * @returns {Child[]}
 */
export function barView(state, actions) {
  const { room, me, now, debrief } = state;
  const running = isRunning(room);
  const title = [room.name, running ? raceTitle(state) : gameToRace(state)];
  const timer = { id: "time-left", role: "timer", "aria-label": _("Time left") };
  const showsTime = running && !hidesClocks(state) && !isLastCall(state);
  const back = room.match ? _("Scores") : _("Podium");
  return [
    h("h1", {}, title.filter(Boolean).join(" · ")),
    h("span", timer, showsTime && duration(msLeft(room, now))),
    lastCallClock(state),
    room.phase === "finished" && button("", actions.toggleDebrief, debrief ? back : _("Debrief")),
    !running && runsRaces(room, me) && mainButton(state, actions),
  ];
}

/**
 * @param {ScreenState} state
 * @param {ScreenActions} actions
 */
function mainButton({ room }, { start, pause }) {
  const { match } = room;
  if (match && !match.over) {
    return button("", () => pause(!match.paused), match.paused ? _("Go on") : _("Pause"));
  }
  const disabled = !racersIn(room).length;
  const onclick = () => start(match ?? undefined);
  const label = match && !disabled ? _("Play again") : startLabel(room);
  return h(
    "button",
    { type: "button", class: "button primary", disabled, onclick },
    art("flag"),
    label,
  );
}

/** @param {ScreenState} state */
export function screenView(state) {
  const [phase, { match }] = [screenPhase(state), state.room];
  return [
    h(
      "div",
      { id: "show", "data-phase": phase },
      wayIn(state),
      phase === "lobby" && crowd(state),
      countdown(state),
      phase === "racing" && track(state),
      phase === "finished" && (match ? scores(state, match) : finish(state)),
      state.debrief && h("div", { id: "debrief" }, ...state.debrief),
    ),
    reactionBubbles(state),
  ];
}

/** @param {ScreenState} state */
function wayIn({ room, setup }) {
  const where = sentenceWith(
    (address) => _("Go to %(address)s and type", { address }),
    h("strong", {}, setup.origin),
  );
  const ready =
    room.phase === "finished" &&
    ngettext("%(count)s racer is ready", "%(count)s racers are ready", racersIn(room).length);
  return h(
    "section",
    { id: "way-in" },
    h("p", {}, ...where),
    h("p", { id: "room-code", class: "code" }, room.code),
    h("img", {
      id: "qr",
      src: `/r/${room.code}/qr.svg`,
      alt: _("QR code of the link to this room"),
    }),
    room.locked && h("p", { class: "callout" }, _("The room is locked just now.")),
    h("p", {}, ready),
  );
}

/** The newest are shown, since it is they who are looking for their name. @param {ScreenState} state */
function crowd(state) {
  const { room } = state;
  const racers = racersIn(room);
  const chips = inListOrder(room, racers.slice(-MOST_NAMES)).map((racer) =>
    h(
      "li",
      { key: racer.player, style: tint(racers.indexOf(racer)), "data-team": racer.team },
      teamMark(state, racer.team),
      h("bdi", {}, racer.name),
    ),
  );
  return h(
    "section",
    { id: "crowd" },
    h("h2", {}, ngettext("%(count)s racer", "%(count)s racers", racers.length)),
    h("ul", {}, ...chips),
  );
}

/** @param {ScreenState} state */
function track(state) {
  const { room, kit, laneTints: tints } = state;
  const runners = playedBack(room.rows, [], msSinceGo(state)).map((runner) => ({
    ...runner,
    ghost: runner.earlier && runner.status !== "playing",
  }));
  const limits = { most: MOST_LANES, ...laneLimits(state) };
  const shown = Math.min(runners.length, limits.most);
  const columns = shown > MOST_LANES_IN_ONE_COLUMN ? 2 : 1;
  const style = { "--rows": Math.max(FEWEST_LANE_SLOTS, Math.ceil(shown / columns)) };
  return h(
    "div",
    { id: "track", class: (room.teams > 0 || room.goal) && "shared" },
    !hidesLanes(state) && teamProgress(state, runners),
    !hidesLanes(state) &&
      h(
        "section",
        { class: "lanes", "aria-label": _("Lanes"), style },
        lanes(runners, { kit, tints, markOf: (team) => teamMark(state, team), ...limits }),
      ),
    classGoal(state),
    (room.class || runners.length > shown) && together(runners, !room.goal),
  );
}

/**
 * How far the whole room is.
 * @param {Standing[]} standings
 * @param {boolean} hasBar
 */
function together(standings, hasBar) {
  const all = standings.length;
  const finished = standings.filter(({ status }) => status !== "playing").length;
  const along = standings.reduce((sum, { done, of }) => sum + done / of, 0) / (all || 1);
  return h(
    "div",
    { id: "together" },
    hasBar &&
      h("span", { id: "together-bar", class: "course", style: { "--along": along } }, h("span")),
    h("p", {}, _("Everyone together: %(finished)s of %(all)s have finished", { finished, all })),
  );
}
