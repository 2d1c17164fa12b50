/** Teams: their marks and names, how far each has got in a race, and their scores. */

import { hidesTeams, namedTeams } from "../classes/naming.js";
import { h, meter } from "../core/markup.js";
import { _, listOf } from "../core/text.js";
import { liveMatch, topOf } from "./room.js";

/** @import { Child } from "../core/markup.js" */
/** @import { Squad } from "../games/lanes/runner.js" */
/** @import { Row, TeamScore } from "../realtime/protocol.js" */
/** @import { RoomState } from "./state.js" */

/**
 * @param {RoomState} state
 * @param {number} team
 */
export function teamName({ setup }, team) {
  return setup.teams[team - 1];
}

/**
 * Each team has a shape as well as a colour.
 * @param {RoomState} state
 * @param {number | null | undefined} team
 */
export function teamMark(state, team) {
  if (!team) return false;
  const label = teamName(state, team);
  return h("span", { class: "team-mark", "data-team": team, role: "img", "aria-label": label });
}

/**
 * Say which teams came first, or return "" if none scored.
 * @param {RoomState} state
 * @param {TeamScore[]} scores
 */
export function teamsHeadline(state, scores) {
  const first = topOf(namedTeams(state, scores));
  if (first.length > 1 && first.length === scores.length) return _("The teams are tied!");
  const names = listOf(first.map(({ team }) => teamName(state, team)));
  return names && _("The %(teams)s win!", { teams: names });
}

/**
 * @param {RoomState} state
 * @param {TeamScore[]} scores
 */
export function teamScores(state, scores) {
  const items = namedTeams(state, scores).map(({ team, points, gained }) =>
    teamItem(
      state,
      team,
      gained > 0 && liveMatch(state.room) && h("small", { dir: "ltr" }, `+${gained}`),
      h("b", {}, points),
    ),
  );
  return items.length > 0 && h("ol", { class: "team-scores", "aria-label": _("Teams") }, ...items);
}

/**
 * Return how far each team's members have got on average, if that may be shown.
 * @param {RoomState} state
 * @param {Row[]} rows
 * @returns {Squad[]}
 */
export function squadsOf(state, rows) {
  const teams = [...new Set(rows.flatMap(({ team }) => team ?? []))].sort();
  const squads = teams.map((team) => {
    const members = rows.filter((row) => row.team === team);
    const along = members.reduce((sum, { done, of }) => sum + done / of, 0) / members.length;
    return { team, name: teamName(state, team), members, along };
  });
  const sizes = squads.map(({ members }) => members.length);
  return hidesTeams(state, sizes) ? [] : squads;
}

/**
 * @param {RoomState} state
 * @param {Row[]} rows
 */
export function teamProgress(state, rows) {
  const items = squadsOf(state, rows).map(({ team, along }) => {
    const label = _("%(percent)s% done", { percent: Math.floor(100 * along) });
    return teamItem(state, team, meter(along, label));
  });
  const list = { class: "team-scores progress", "aria-label": _("Teams") };
  return items.length > 0 && h("ol", list, ...items);
}

/**
 * @param {RoomState} state
 * @param {number} team
 * @param {Child[]} rest
 */
function teamItem(state, team, ...rest) {
  const name = h("span", { class: "name" }, teamName(state, team));
  return h(
    "li",
    { key: team, "data-team": team },
    h("span", { class: "team-mark" }),
    name,
    ...rest,
  );
}
