/** How the last race ended. */

import { art, button, h, link } from "../../../core/markup.js";
import { _ } from "../../../core/text.js";
import { ranking, resultInWords } from "../../../games/ranking.js";
import { headline, podium } from "../../podium.js";
import { dealLabel, isPupil, raceModeOf, rowOf, runsRaces } from "../../room.js";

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
  const { room, me, kit, game, setup } = state;
  const own = rowOf(room, me);
  const unfinished = own?.game && (game?.status ?? own.status) === "playing";
  const ended = game && game.status !== "playing" ? game : null;
  const par = ended?.par && _("Par: %(count)s", { count: kit.countInWords(ended.par) });
  const next =
    room.next_deal === "daily" ? _("Next race: today's daily") : _("Next race: fresh dice");

  const listed = isPupil(room, me) ? setup.class_leaders : room.rows.length;
  const rows = room.rows.filter((row, index) => index < listed || row === own);
  const scrolls = rows.length > ROWS_BEFORE_SCROLLING;
  const isOutOfSight = scrolls && own && rows.indexOf(own) >= ROWS_IN_SIGHT;
  const options = { ownGame: own?.game ?? null, kit, isFinal: true, onReport: actions.report };
  const scroller = { class: "scroller", tabindex: 0, role: "group", "aria-label": _("Standings") };
  return h(
    "section",
    { id: "standings", class: "card standings" },
    h("h2", { tabindex: -1 }, headline(room, me)),
    h("p", { class: "muted" }, [dealLabel(room), par].filter(Boolean).join(" · ")),
    podium(state),
    runsRaces(room, me) && button("primary", actions.start, art("flag"), next),
    isOutOfSight && ranking([own], options),
    scrolls ? h("div", scroller, ranking(rows, options)) : ranking(rows, options),
    h(
      "div",
      { class: "result-actions" },
      button("", () => actions.share(raceInWords(state)), art("share"), _("Share")),
      link(`/r/${room.code}/debrief/${room.race}`, _("Debrief"), "_blank"),
      ended && link(`/g/${ended.id}`, _("My result"), "_blank"),
      ended && link(`/g/${ended.id}/review`, _("Review"), "_blank"),
      unfinished && link(`/g/${own.game}`, _("Finish my game")),
    ),
  );
}

/** The text to share. It has no moves, no pupil's name and no room code. @param {RoomState} state */
export function raceInWords({ room, me, kit, setup }) {
  const medals = ["🥇", "🥈", "🥉"];
  const shown = room.rows.filter((row, index) => row.player === me || (index < 3 && !room.class));
  const lines = shown.map((row) => {
    const mark = (row.status === "won" && medals[(row.place ?? 0) - 1]) || `${row.place ?? "–"}.`;
    return `${mark} ${room.class ? _("Me") : row.name}: ${resultInWords(row, kit, true)}`;
  });
  const values = {
    mode: setup.modes[raceModeOf(room)].title,
    deal: dealLabel(room),
    racers: room.rows.length,
  };
  const title = _("Dicehop race of %(racers)s: %(mode)s · %(deal)s", values);
  return [title, ...lines, new URL(setup.origin).origin].join("\n");
}
