/** What to tell a player about the others: beside the lanes, and as things change. */

import { namedRows } from "../../classes/naming.js";
import { _, listOf, ngettext, sentences } from "../../core/text.js";
import { overPar, resultInWords } from "../../games/ranking.js";
import { isRunning, peopleIn, rowOf, runsRaces } from "../room.js";

/** @import { Runner } from "../../games/lanes/playback.js" */
/** @import { Room, Row } from "../../realtime/protocol.js" */
/** @import { RoomState } from "../state.js" */

const MOST_NAMED = 5;
/** In a larger room, announcing each arrival and finish would be constant noise. */
const MOST_ANNOUNCED = 8;

/** @param {Row[]} rows */
function names(rows) {
  const named = rows.slice(0, MOST_NAMED).map((row) => row.name);
  const more = rows.length - named.length;
  return listOf(more ? [...named, ngettext("%(count)s other", "%(count)s others", more)] : named);
}

export function waitingForOthers() {
  return _("Waiting for the others to finish…");
}

/**
 * Say who could still finish ahead of a game that has ended.
 * @param {Row} own
 * @param {Runner[]} runners As their lanes show them, so that a ghost is still playing.
 * @param {number} elapsed
 */
export function whoCanBeat(own, runners, elapsed) {
  const awaitsPar = own.level !== undefined && !own.par;
  if (own.status !== "won" || own.void || awaitsPar) return waitingForOthers();
  const toBeat = overPar(own);
  const quicker = own.elapsed_ms === null || elapsed < own.elapsed_ms;
  const threats = runners.filter((runner) => {
    const least = overPar(runner.bot ? runner : { ...runner, count: runner.least });
    const isIn = runner.status === "playing" && (runner.ghost || runner.presence !== "left");
    return isIn && !runner.void && (least < toBeat || (least === toBeat && quicker));
  });
  return threats.length
    ? ngettext("%(names)s can still beat you.", "%(names)s can still beat you.", threats.length, {
        names: names(threats),
      })
    : _("Nobody still playing can beat you.");
}

/**
 * Say what removing a member would do.
 * @param {Room} room
 * @param {string} player
 */
export function removalInWords(room, player) {
  return sentences(
    isRunning(room) &&
      rowOf(room, player) &&
      _("They lose their place in this race, unless they are back before it ends."),
    _("They stay out until you let them back, under All members."),
    _("To stop them joining as someone new, lock the room."),
  );
}

/**
 * Say what leaving the room would cost.
 * @param {Room} room
 * @param {string} me
 */
export function leavingInWords(room, me) {
  return sentences(
    me === room.host && _("You give up hosting: another member takes over."),
    room.named.includes(me) && _("Your name goes back on the class list."),
    room.locked
      ? _("The room is locked, so only its host can get back in until it is unlocked.")
      : _("You can come back with the code, %(code)s.", { code: room.code }),
  );
}

/**
 * Put a change of the room into words, for a screen reader.
 * @param {Room} before
 * @param {RoomState} state
 */
export function changesInWords(before, state) {
  const { room, me, setup } = state;
  const isSmall = room.rows.length + room.others.length <= MOST_ANNOUNCED;
  const mayBeUnaware = room.mode !== before.mode && !runsRaces(room, me);
  return [
    mayBeUnaware ? _("Next race: %(mode)s", { mode: setup.modes[room.mode].title }) : "",
    isSmall && isRunning(room) ? finishes(before, state) : "",
    // Not in a class, where everyone arrives at once.
    isSmall && !isRunning(room) && !room.class ? arrivals(before, state) : "",
  ].filter(Boolean);
}

/**
 * @param {Room} before
 * @param {RoomState} state
 */
function finishes(before, state) {
  const playing = before.rows.filter((row) => row.status === "playing").map((row) => row.player);
  const ended = namedRows(state).filter(
    (row) => row.player !== state.me && row.status !== "playing" && playing.includes(row.player),
  );
  return ended.map((row) => `${row.name}: ${resultInWords(row, state.kit, false)}`).join(". ");
}

/**
 * @param {Room} before
 * @param {RoomState} state
 */
function arrivals(before, { room, me }) {
  const known = peopleIn(before).map(({ player }) => player);
  const arrived = peopleIn(room).filter(
    ({ player, presence }) =>
      player !== me && presence !== "reconnecting" && !known.includes(player),
  );
  const names = listOf(arrived.map(({ name }) => name));
  return names && _("Just arrived: %(names)s", { names });
}
