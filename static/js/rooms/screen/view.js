/** The big screen, as a function of its state. It shows no board, so nobody can copy from it. */

import { hidesClocks, hidesLanes, laneLimits, namedRows } from "../../classes/naming.js";
import { art, button, h, sentenceWith, tint } from "../../core/markup.js";
import { _, duration, ngettext } from "../../core/text.js";
import { lanes } from "../../games/lanes/lanes.js";
import { playedBack } from "../../games/lanes/playback.js";
import { resultInWords } from "../../games/ranking.js";
import { countdown, reactionBubbles } from "../overlays.js";
import { headline, podium, podiumRows, raceTitle } from "../podium.js";
import {
  dealLabel,
  inListOrder,
  isRunning,
  msLeft,
  racersIn,
  runsRaces,
  startLabel,
} from "../room.js";
import { modeOnShow, msSinceGo } from "../state.js";
import { screenPhase } from "./state.js";

/** @import { Child } from "../../core/markup.js" */
/** @import { Standing } from "../../realtime/protocol.js" */
/** @import { ScreenState } from "./state.js" */

const MOST_LANES = 40;
const MOST_LANES_IN_ONE_COLUMN = 12;
/** Fewer lanes than this grow no taller. */
const FEWEST_LANE_SLOTS = 6;
const MOST_NAMES = 48;
const MOST_PLACES = 9;

/**
 * @param {ScreenState} state
 * @param {{start: () => unknown, toggleDebrief: () => unknown}} actions
 * @returns {Child[]}
 */
export function barView(state, { start, toggleDebrief }) {
  const { room, me, now, debrief } = state;
  const running = isRunning(room);
  const title = [room.name, modeOnShow(state).title, running && dealLabel(room)];
  const timer = { id: "time-left", role: "timer", "aria-label": _("Time left") };
  const disabled = !racersIn(room).length;
  const starting = { type: "button", class: "button primary", disabled, onclick: start };
  return [
    h("h1", {}, title.filter(Boolean).join(" · ")),
    h("span", timer, running && !hidesClocks(state) && duration(msLeft(room, now))),
    room.phase === "finished" && button("", toggleDebrief, debrief ? _("Podium") : _("Debrief")),
    !running && runsRaces(room, me) && h("button", starting, art("flag"), startLabel(room)),
  ];
}

/** @param {ScreenState} state */
export function screenView(state) {
  const phase = screenPhase(state);
  return [
    h(
      "div",
      { id: "show", "data-phase": phase },
      wayIn(state),
      phase === "lobby" && crowd(state),
      countdown(state),
      phase === "racing" && track(state),
      phase === "finished" && finish(state),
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
function crowd({ room }) {
  const racers = racersIn(room);
  const chips = inListOrder(room, racers.slice(-MOST_NAMES)).map((racer) =>
    h("li", { key: racer.player, style: tint(racers.indexOf(racer)) }, h("bdi", {}, racer.name)),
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
    { id: "track" },
    !hidesLanes(state) &&
      h(
        "section",
        { class: "lanes", "aria-label": _("Lanes"), style },
        lanes(runners, { kit, tints, ...limits }),
      ),
    (room.class || runners.length > shown) && together(runners),
  );
}

/** One bar for the whole room. @param {Standing[]} standings */
function together(standings) {
  const all = standings.length;
  const finished = standings.filter(({ status }) => status !== "playing").length;
  const along = standings.reduce((sum, { done, of }) => sum + done / of, 0) / (all || 1);
  return h(
    "div",
    { id: "together" },
    h("span", { id: "together-bar", class: "course", style: { "--along": along } }, h("span")),
    h("p", {}, _("Everyone together: %(finished)s of %(all)s have finished", { finished, all })),
  );
}

/** @param {ScreenState} state */
function finish(state) {
  const { kit } = state;
  const named = namedRows(state);
  const best = named.slice(0, MOST_PLACES);
  const onPodium = podiumRows(state);
  const places = best.map((row) =>
    h(
      "li",
      { key: row.player, class: onPodium.includes(row) && "visually-hidden" },
      h("b", {}, row.place ?? "–"),
      h("bdi", {}, row.name),
      h("small", {}, resultInWords(row, kit, true, named)),
    ),
  );
  return h(
    "section",
    { id: "finish" },
    h("h2", {}, headline(state)),
    h("p", { class: "muted" }, raceTitle(state)),
    podium(state),
    places.length > 0 && h("ol", {}, ...places),
  );
}
