/** What pupils and a class's projector are shown of a race, so that nobody is shown up. */

import { isPupil } from "../rooms/room.js";

/** @import { Match, TeamScore } from "../realtime/protocol.js" */
/** @import { RoomState } from "../rooms/state.js" */

/** The score of a smaller team would tell how its members did. */
const SMALLEST_TEAM_SHOWN = 3;

/** Say whether this is a pupil's page or a class's projector. @param {RoomState} state */
export function hidesPlaces({ room, me, isScreen }) {
  return isPupil(room, me) || (room.class && isScreen);
}

/** Return the rows that may be shown by name, so that nobody is shown up. @param {RoomState} state */
export function namedRows(state) {
  const { rows, leaders } = state.room;
  return hidesPlaces(state) ? rows.filter(({ player }) => leaders.includes(player)) : rows;
}

/**
 * Return the lines of a match's table that may be shown.
 * @param {RoomState} state
 * @param {Match} match
 */
export function namedScores(state, { scores, leaders }) {
  return hidesPlaces(state) ? scores.filter(({ player }) => leaders.includes(player)) : scores;
}

/**
 * Return the awards that may be shown: the leaders', and on a pupil's own page, theirs.
 * @param {RoomState} state
 * @param {Match} match
 */
export function namedAwards(state, match) {
  const named = namedScores(state, match).map(({ player }) => player);
  return match.awards.filter(
    ({ player, feat }) =>
      (named.includes(player) || (player === state.me && !state.isScreen)) &&
      !(feat === "speed" && hidesClocks(state)),
  );
}

/**
 * Say whether a team is too small for a class to be shown how each is doing.
 * @param {RoomState} state
 * @param {number[]} sizes
 */
export function hidesTeams(state, sizes) {
  return hidesPlaces(state) && sizes.some((size) => size < SMALLEST_TEAM_SHOWN);
}

/**
 * Return the teams' scores that may be shown. Of small teams, that is only an outright leader's.
 * @param {RoomState} state
 * @param {TeamScore[]} scores
 */
export function namedTeams(state, scores) {
  const sizes = scores.map(({ size }) => size);
  if (!hidesTeams(state, sizes)) return scores;
  const first = scores.filter(({ place }) => place === 1);
  return first.length === 1 ? first : [];
}

/** Return the only players whom the track may name, if it may not name all. @param {RoomState} state */
export function namedOnTrack(state) {
  return hidesPlaces(state) ? state.room.leaders : undefined;
}

/** Say whether the teacher has turned lanes off here. @param {RoomState} state */
export function hidesLanes(state) {
  return hidesPlaces(state) && (!state.room.lanes || state.room.without_lanes.includes(state.me));
}

/** Say whether the teacher has turned clocks off here. @param {RoomState} state */
export function hidesClocks(state) {
  return hidesPlaces(state) && (!state.room.clocks || state.room.without_clocks.includes(state.me));
}
