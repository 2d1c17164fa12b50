/** The big screen, as a function of its state. It shows no board, so nobody can copy from it. */

import { classGoal } from "../../classes/goal.js";
import { hidesLanes, namedOnTrack } from "../../classes/naming.js";
import { classNames, h, meter, sentenceWith } from "../../core/markup.js";
import { _, ngettext } from "../../core/text.js";
import { lanes, MOST_LANES } from "../../games/lanes/lanes.js";
import { playedBack } from "../../games/lanes/playback.js";
import { gathering, inMeadow } from "../gathering.js";
import { countdown, reactionBubbles } from "../overlays.js";
import { inListOrder, racersIn } from "../room.js";
import { msSinceGo } from "../state.js";
import { squadsOf, teamMark, teamProgress } from "../teams.js";
import { finish } from "./finish.js";
import { paintPack } from "./pack/painter.js";
import { placesInPack, ROWS } from "./pack/places.js";
import { screenPhase } from "./state.js";

/** @import { Pack } from "../../games/lanes/lanes.js" */
/** @import { Runner } from "../../games/lanes/playback.js" */
/** @import { ScreenState } from "./state.js" */

const MOST_GATHERED = 60;
const LANES_ABOVE_A_PACK = 4;

/** @param {ScreenState} state */
export function screenView(state) {
  const phase = screenPhase(state);
  return [
    h(
      "div",
      { id: "show", "data-phase": phase },
      phase === "lobby" && lobby(state),
      (phase === "countdown" || phase === "racing") && track(state),
      phase === "finished" && finish(state),
      phase === "question" &&
        h("div", { id: "debrief", class: "meadow" }, ...(state.question ?? [])),
      phase !== "lobby" && wayIn(state),
    ),
    reactionBubbles(state),
  ];
}

/** Outside the lobby it is one line at the foot, for latecomers. @param {ScreenState} state */
function wayIn(state) {
  const { room, setup } = state;
  const isLobby = screenPhase(state) === "lobby";
  const where = sentenceWith(
    (address) => _("Go to %(address)s and type", { address }),
    h("strong", { dir: "ltr", translate: "no" }, setup.origin),
  );
  const qr = {
    id: "qr",
    src: `/r/${room.code}/qr.svg`,
    alt: _("QR code of the link to this room"),
  };
  const ready =
    room.phase === "finished" &&
    !isLobby &&
    ngettext("%(count)s racer is ready", "%(count)s racers are ready", racersIn(room).length);
  return h(
    "section",
    { id: "way-in" },
    h("p", {}, ...where),
    h("p", { id: "room-code", class: "code", translate: "no" }, room.code),
    isLobby && h("img", qr),
    room.locked && h("p", {}, _("The room is locked just now.")),
    ready && h("p", { class: "ready" }, ready),
  );
}

/** The newest are shown, since it is they who are looking for their name. @param {ScreenState} state */
function lobby(state) {
  const racers = racersIn(state.room);
  const shown = inListOrder(state.room, racers.slice(-MOST_GATHERED));
  return h(
    "div",
    { id: "gathered", class: "meadow" },
    wayIn(state),
    h(
      "section",
      { id: "crowd" },
      h("h2", {}, ngettext("%(count)s racer", "%(count)s racers", racers.length)),
      gathering(
        shown.map((racer) => inMeadow(state, racer)),
        _("Racers"),
      ),
    ),
  );
}

/** @param {ScreenState} state */
function track(state) {
  const { room, kit, now } = state;
  const runners = playedBack(room.rows, [], msSinceGo(state)).map((runner) => ({
    ...runner,
    ghost: runner.earlier && runner.status !== "playing",
  }));
  const markOf = (/** @type {number | null | undefined} */ team) => teamMark(state, team);
  // Then not everyone has a lane with their name, and teams take the lanes.
  const isCrowd = room.class || runners.length > MOST_LANES.show;
  const squads = isCrowd ? squadsOf(state, runners) : [];
  const named = namedOnTrack(state);
  const hasPack = squads.length > 0 || runners.length > MOST_LANES.show;
  const pack = hasPack ? packOf(runners, now, named) : undefined;
  const isShared = room.goal !== null || (room.teams > 0 && !isCrowd);
  return h(
    "div",
    {
      id: "track",
      class: classNames(hidesLanes(state) && "meadow no-lanes", isShared && "shared"),
    },
    !isCrowd && teamProgress(state, runners),
    !hidesLanes(state) &&
      h(
        "section",
        { class: "lanes", "aria-label": _("Lanes") },
        lanes(runners, { kit, form: "show", now, markOf, squads, named, pack }),
      ),
    countdown(state),
    classGoal(state),
    isCrowd && together(runners, !room.goal, Boolean(named) && !hidesLanes(state)),
  );
}

/**
 * @param {Runner[]} runners
 * @param {number} now
 * @param {string[]} [named]
 * @returns {Pack}
 */
function packOf(runners, now, named) {
  /** @param {Runner[]} laned */
  function draw(laned) {
    const places = placesInPack(runners, laned, now, named);
    const label = ngettext("%(count)s more racer", "%(count)s more racers", places.length);
    const paint = (/** @type {HTMLElement} */ box) => paintPack(box, places);
    return h("div", { id: "pack", role: "img", "aria-label": label, paint });
  }
  return { lanes: LANES_ABOVE_A_PACK, depth: ROWS, draw };
}

/**
 * How far the whole room is.
 * @param {Runner[]} runners
 * @param {boolean} hasMeter
 * @param {boolean} isDisguised
 */
function together(runners, hasMeter, isDisguised) {
  const all = runners.length;
  const finished = runners.filter(({ status }) => status !== "playing").length;
  const along = runners.reduce((sum, { done, of }) => sum + done / of, 0) / (all || 1);
  return h(
    "div",
    { id: "together" },
    h(
      "p",
      {},
      ngettext(
        "%(count)s of %(all)s has finished",
        "%(count)s of %(all)s have finished",
        finished,
        { all },
      ),
    ),
    hasMeter && meter(along),
    isDisguised && h("p", {}, _("Who is winning? Everyone runs disguised as a mole!")),
  );
}
