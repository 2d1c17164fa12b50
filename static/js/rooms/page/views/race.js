/** A race: the player's panel, the lanes, and what there is to do once finished. */

import { classGoal } from "../../../classes/goal.js";
import { hidesLanes, hidesPlaces, namedOnTrack } from "../../../classes/naming.js";
import { registerCard } from "../../../classes/register_view.js";
import { button, classNames, h, sentenceWith } from "../../../core/markup.js";
import { _, duration, sentences } from "../../../core/text.js";
import { lanes } from "../../../games/lanes/lanes.js";
import { playedBack } from "../../../games/lanes/playback.js";
import { waitInWords } from "../../match/words.js";
import { countdown, reactionButtons } from "../../overlays.js";
import { isRunning, isTeacher, msLeft, rowOf } from "../../room.js";
import { finalHeadline } from "../../stage.js";
import { countdownOf, msSinceGo } from "../../state.js";
import { teamMark, teamProgress } from "../../teams.js";
import { waitingForOthers, whoCanBeat } from "../commentary.js";
import { isPlaying, isWaitingForOthers, ownRow } from "../state.js";

/** @import { Row } from "../../../realtime/protocol.js" */
/** @import { Actions } from "../actions.js" */
/** @import { PageState } from "../state.js" */

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
export function raceView(state, actions) {
  const own = ownRow(state);
  const rows = state.room.rows.map((row) => (row.player === own?.player ? own : row));
  const running = isRunning(state.room);
  const isWatching = running && (!own || countdownOf(state) > 0);
  const isDone = running && isWaitingForOthers(state) && state.panel?.showsResult !== false;
  const marks = classNames(
    "race",
    isTeacher(state.room, state.me) && "teaching",
    isWatching && "watching",
    isDone && !isWatching && "done",
  );
  return h(
    "div",
    { id: "race", class: marks },
    !running && raceOver(state, actions),
    running && !hidesLanes(state) && track(state, rows, isWatching || isDone),
    h("div", { id: "panel", hidden: countdownOf(state) > 0 }, state.panel?.element),
    countdown(state),
    running && side(state, rows, actions),
  );
}

/**
 * @param {PageState} state
 * @param {Row[]} rows
 * @param {Actions} actions
 */
function side(state, rows, actions) {
  const { room, me, now } = state;
  const [isFree, teaching] = [!isPlaying(state), isTeacher(room, me)];
  const words = isFree && !countdownOf(state) && commentaryOn(state, rows);
  const own = rowOf(room, me);
  const isOnlooker = !own || (own.earlier && own.status !== "playing");
  const mayRaceNext = isOnlooker && room.watchers.includes(me) && !teaching;
  return h(
    "div",
    // Beside the track it may scroll, which a keyboard must be able to do.
    {
      class: "race-side",
      tabindex: state.isWide && !isFree && (room.goal || room.teams) ? 0 : null,
    },
    words && h("p", { class: "callout" }, words),
    isWaitingForOthers(state) && button("", actions.practise, _("Practise while you wait")),
    mayRaceNext && button("", () => actions.setWatching(false), _("Race next time")),
    (isFree || !hidesLanes(state)) && classGoal(state),
    (isFree || state.isWide) && !hidesLanes(state) && teamProgress(state, rows),
    rivalBoards(state),
    isFree && room.reactions && !teaching && !countdownOf(state) && reactionButtons(actions.react),
    h(
      "p",
      { class: "race-foot muted" },
      h("span", { class: "clock" }, _("%(time)s left", { time: duration(msLeft(room, now)) })),
      room.name &&
        h(
          "span",
          {},
          ...sentenceWith((code) => _("Code: %(code)s", { code }), h("bdi", {}, room.code)),
        ),
    ),
    teaching && registerCard(state, actions),
  );
}

/**
 * For a player who is finishing their game, or their practice, after the race.
 * @param {PageState} state
 * @param {Actions} actions
 */
function raceOver(state, actions) {
  const { match } = state.room;
  return h(
    "div",
    { class: "callout race-over" },
    match && !match.over
      ? h("p", { role: "timer" }, _("Next race: %(when)s", { when: waitInWords(state, match) }))
      : h("p", { role: "status" }, finalHeadline(state)),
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
 * @param {boolean} hasRoom Whether there is no board to make way for.
 */
function track(state, rows, hasRoom) {
  const { me, kit, ghosts, now } = state;
  const runners = playedBack(rows, ghosts, msSinceGo(state));
  const form = hasRoom || state.isWide ? "roomy" : "strip";
  const markOf = (/** @type {number | null | undefined} */ team) => teamMark(state, team);
  return h(
    "section",
    { class: "lanes", "aria-label": _("Lanes") },
    lanes(runners, { kit, form, now, me, markOf, named: namedOnTrack(state) }),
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
