/** A race: the player's panel, the lanes, and what there is to do once finished. */

import { classGoal } from "../../../classes/goal.js";
import { hidesLanes, hidesPlaces, laneLimits } from "../../../classes/naming.js";
import { registerCard } from "../../../classes/register_view.js";
import { button, classNames, h } from "../../../core/markup.js";
import { _, duration, ngettext, sentences } from "../../../core/text.js";
import { lanes } from "../../../games/lanes/lanes.js";
import { playedBack } from "../../../games/lanes/playback.js";
import { matchHeadline, waitInWords } from "../../match/words.js";
import { countdown } from "../../overlays.js";
import { headline } from "../../podium.js";
import { isHost, isRunning, isTeacher, liveMatch, msLeft, rowOf, runsRaces } from "../../room.js";
import { countdownOf, msSinceGo } from "../../state.js";
import { teamMark, teamProgress } from "../../teams.js";
import { waitingForOthers, whoCanBeat } from "../commentary.js";
import { isPlaying, isWaitingForOthers, ownRow } from "../state.js";

/** @import { Row } from "../../../realtime/protocol.js" */
/** @import { Actions } from "../actions.js" */
/** @import { PageState } from "../state.js" */

const EXTRA_MINUTES = 2;
const EXTRA_MINUTES_AT_LAST_CALL = 1;
/** With more, the player's own lane would be off the screen. */
const LEADERS_BESIDE_A_BOARD = 10;

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
export function raceView(state, actions) {
  const own = ownRow(state);
  const rows = state.room.rows.map((row) => (row.player === own?.player ? own : row));
  const running = isRunning(state.room);
  const teaching = isTeacher(state.room, state.me);
  const words = running && !isPlaying(state) && commentaryOn(state, rows);
  return h(
    "div",
    { id: "race", class: classNames("race", !own && "watching") },
    running ? words && h("p", { class: "callout" }, words) : raceOver(state, actions),
    running && !isPlaying(state) && classGoal(state),
    running && !isPlaying(state) && !hidesLanes(state) && teamProgress(state, rows),
    running && !own && teaching && registerCard(state, actions),
    running && !hidesLanes(state) && laneSection(state, rows),
    rivalBoards(state),
    h("div", { id: "panel", hidden: countdownOf(state) > 0 }, state.panel?.element),
    running && isPlaying(state) && !countdownOf(state) && !hidesLanes(state) && classGoal(state),
    countdown(state),
    running && raceTools(state, actions),
    running && own && teaching && registerCard(state, actions),
  );
}

/**
 * For a player who is finishing their game, or their practice, after the race.
 * @param {PageState} state
 * @param {Actions} actions
 */
function raceOver(state, actions) {
  const { match } = state.room;
  const news = match?.over ? matchHeadline(state, match) : headline(state);
  return h(
    "div",
    { class: "callout race-over" },
    match && !match.over
      ? h("p", { role: "timer" }, _("Next race: %(when)s", { when: waitInWords(state, match) }))
      : h("p", { role: "status" }, news),
    button("", () => actions.playOn(false), _("See the standings")),
  );
}

/**
 * @param {PageState} state
 * @param {Row[]} rows
 */
function commentaryOn(state, rows) {
  const { room, me, game, ghosts, now } = state;
  const own = ownRow(state);
  if (!own) return isTeacher(room, me) ? "" : _("You are watching this race.");
  const elapsed = msSinceGo(state);
  const ended = own.status !== "playing";
  const endedAt = (game?.started_at ?? now) + (game?.elapsed_ms ?? 0);
  const earlier = own.earlier && endedAt < (room.starts_at ?? 0);
  return sentences(
    ended && earlier && _("You played this daily earlier, so that result stands and you watch."),
    ended &&
      (hidesPlaces(state)
        ? waitingForOthers()
        : whoCanBeat(own, playedBack(rows, ghosts, elapsed), elapsed)),
  );
}

/**
 * @param {PageState} state
 * @param {Row[]} rows
 */
function laneSection(state, rows) {
  const { room, me, kit, ghosts, laneTints: tints } = state;
  const runners = playedBack(rows, ghosts, msSinceGo(state));
  const isRacer = rowOf(room, me) !== undefined;
  const roomy = state.isWide || !isRacer || isWaitingForOthers(state);
  const markOf = (/** @type {number | null | undefined} */ team) => teamMark(state, team);
  const most = roomy && isRacer ? LEADERS_BESIDE_A_BOARD : runners.length;
  return (
    runners.length > 0 &&
    h(
      "section",
      { class: classNames("lanes", roomy && "roomy"), "aria-label": _("Lanes") },
      lanes(runners, { kit, me, most, tints, markOf, ...laneLimits(state) }),
    )
  );
}

/** @param {PageState} state */
function rivalBoards({ room, kit, spectated, boards }) {
  const cards = spectated
    .filter((id) => boards[id])
    .map((id) => {
      const name = room.rows.find((row) => row.game === id)?.name;
      const caption = h("figcaption", {}, h("bdi", {}, name));
      return h("figure", { key: id, class: "card" }, caption, kit.miniature(boards[id]));
    });
  const label = _("Boards of those still playing");
  return cards.length > 0 && h("section", { class: "rivals", "aria-label": label }, ...cards);
}

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
function raceTools(state, actions) {
  const { room, me, now } = state;
  const [inCharge, hosting, own] = [runsRaces(room, me), isHost(room, me), rowOf(room, me)];
  const watching = !own || (own.earlier && own.status !== "playing");
  const mayRaceNext = watching && room.watchers.includes(me) && !isTeacher(room, me);
  const extra = room.last_call_at ? EXTRA_MINUTES_AT_LAST_CALL : EXTRA_MINUTES;
  const extendLabel = ngettext("Add %(count)s minute", "Add %(count)s minutes", extra);
  const match = liveMatch(room);
  const bigScreen = { class: "button quiet", href: `/r/${room.code}/screen`, target: "_blank" };
  return h(
    "div",
    { class: "race-foot cluster" },
    h("span", { class: "muted clock" }, _("%(time)s left", { time: duration(msLeft(room, now)) })),
    room.name && h("span", { class: "muted" }, _("Code: %(code)s", { code: room.code })),
    isWaitingForOthers(state) && button("", actions.practise, _("Practise while you wait")),
    mayRaceNext && button("", () => actions.setWatching(false), _("Race next time")),
    inCharge && button("quiet", () => actions.extend(extra), extendLabel),
    inCharge && button("quiet", actions.endRace, _("End race")),
    inCharge &&
      match &&
      match.race < match.of &&
      button(
        "quiet",
        () => actions.pauseMatch(!match.paused),
        match.paused ? _("Don't pause after this race") : _("Pause after this race"),
      ),
    inCharge && match && button("quiet", actions.endMatch, _("End match")),
    hosting && button("quiet", actions.openMembers, _("All members")),
    hosting && button("quiet", actions.openSettings, _("Room settings")),
    hosting && watching && h("a", bigScreen, _("Big screen")),
  );
}
