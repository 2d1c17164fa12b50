/** How the last race ended. */

import { classGoal } from "../../../classes/goal.js";
import { hidesPlaces, namedRows, namedTeams } from "../../../classes/naming.js";
import { art, button, figures, h, link } from "../../../core/markup.js";
import { _ } from "../../../core/text.js";
import { ranking, resultInWords } from "../../../games/ranking.js";
import { headline, podium, raceTitle } from "../../podium.js";
import { racersIn, rowOf, runsRaces } from "../../room.js";
import { teamMark, teamName, teamScores } from "../../teams.js";
import { isPlaying, isPractising } from "../state.js";

/** @import { Figure } from "../../../core/markup.js" */
/** @import { Placing } from "../../../games/ranking.js" */
/** @import { Actions } from "../actions.js" */
/** @import { PageState } from "../state.js" */
/** @import { RoomState } from "../../state.js" */

const ROWS_BEFORE_SCROLLING = 8;
const ROWS_IN_SIGHT = 5;

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
export function standingsCard(state, actions) {
  const { room, me, kit, game } = state;
  const ended = game && game.status !== "playing" ? game : null;
  const ownPar = ended && (rowOf(room, me)?.par ?? ended.par);
  const par = ownPar && _("Par, the coach's score: %(count)s", { count: kit.countInWords(ownPar) });
  const next =
    room.next_deal === "daily" ? _("Next race: today's daily") : _("Next race: fresh dice");
  const mayStart = runsRaces(room, me) && racersIn(room).length > 0;
  const playOn = isPractising(state) ? _("Back to my practice") : _("Finish my game");
  return h(
    "section",
    { id: "standings", class: "card standings" },
    h("h2", { tabindex: -1 }, headline(state)),
    h("p", { class: "muted" }, [raceTitle(state), par].filter(Boolean).join(" · ")),
    teamScores(state, room.team_scores),
    podium(state),
    mayStart && button("primary", actions.start, art("flag"), next),
    classGoal(state),
    hidesPlaces(state) && ownResult(state),
    ...places(state, actions),
    h(
      "div",
      { class: "result-actions" },
      button("", () => actions.share(raceInWords(state)), art("share"), _("Share")),
      link(`/r/${room.code}/debrief/${room.race}`, _("Debrief"), "_blank"),
      ended && !state.player.lesson && link(`/g/${ended.id}`, _("My result"), "_blank"),
      ended && link(`/g/${ended.id}/review`, _("Review"), "_blank"),
      isPlaying(state) && button("", () => actions.playOn(true), playOn),
    ),
  );
}

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
function places(state, actions) {
  const rows = namedRows(state);
  const own = rows.find(({ player }) => player === state.me);
  const scrolls = rows.length > ROWS_BEFORE_SCROLLING;
  const isOutOfSight = scrolls && own && rows.indexOf(own) >= ROWS_IN_SIGHT;
  const { kit, player } = state;
  const onReport = player.lesson ? null : actions.report;
  const markOf = (/** @type {Placing} */ { team }) =>
    state.room.team_scores.length > 0 && teamMark(state, team);
  const options = { ownGame: own?.game ?? null, kit, isFinal: true, onReport, markOf };
  const scroller = { class: "scroller", tabindex: 0, role: "group", "aria-label": _("Standings") };
  return [
    isOutOfSight && ranking([own], options),
    scrolls
      ? h("div", scroller, ranking(rows, options))
      : rows.length > 0 && ranking(rows, options),
  ];
}

/** A pupil is set beside their own best, and not beside the class. @param {PageState} state */
export function ownResult({ room, me, kit, best }) {
  const own = rowOf(room, me);
  if (!own) return false;
  /** @type {Figure[]} */
  const shown = [[_("Your result"), resultInWords({ ...own, level: undefined }, kit, true)]];
  if (best !== null) shown.push([_("Your best"), kit.countInWords(best)]);
  return h("div", { id: "own-result" }, figures(shown));
}

/** The text to share. It has no moves, no pupil's name and no room code. @param {RoomState} state */
export function raceInWords(state) {
  const { room, me, kit, setup } = state;
  const medals = ["🥇", "🥈", "🥉"];
  const shown = room.rows.filter((row, index) => row.player === me || (index < 3 && !room.class));
  const lines = shown.map((row) => {
    const place = row.place ? `${row.place}.` : "–";
    const mark = (row.status === "won" && medals[(row.place ?? 0) - 1]) || place;
    const line = `${room.class ? _("Me") : row.name}: ${resultInWords(row, kit, true)}`;
    return namedRows(state).includes(row) ? `${mark} ${line}` : line;
  });
  const title = _("Dicehop race of %(racers)s: %(race)s", {
    racers: room.rows.length,
    race: raceTitle(state),
  });
  const teams = namedTeams(state, room.team_scores).map(
    ({ team, points }) => `${teamName(state, team)}: ${points}`,
  );
  return [title, ...teams, ...lines, new URL(setup.origin).origin].join("\n");
}
