/** How the last race ended. */

import { CLASS_LEADERS } from "../../../classes/naming.js";
import { art, button, h, keyed, link, refill } from "../../../core/dom.js";
import { share } from "../../../core/share.js";
import { _ } from "../../../core/text.js";
import { ranking, resultInWords } from "../../../games/ranking.js";
import { headline, podium } from "../../podium.js";
import { dealLabel, isPupil, runsRaces } from "../../room.js";

/** @typedef {import("../../store.js").Scene} Scene */

const ROWS_BEFORE_SCROLLING = 8;
const ROWS_IN_SIGHT = 5;

/**
 * @param {HTMLElement} element
 * @param {Scene} scene
 * @param {import("../../../realtime/protocol.js").Game | null} game The player's own, in the last race.
 */
export function drawStandings(element, scene, game) {
  const { room, me, kit, act } = scene;
  element.hidden = room.phase !== "finished";
  if (element.hidden) return;
  const own = room.rows.find((row) => row.player === me);
  const unfinished = own?.game && (game?.status ?? own.status) === "playing";
  const ended = game && game.status !== "playing" ? game : null;
  const par = ended?.par && _("Par: %(count)s", { count: kit.countInWords(ended.par) });
  const seesAll = !isPupil(room, me);
  const rows = room.rows.filter((row, index) => seesAll || index < CLASS_LEADERS || row === own);
  const isOutOfSight =
    rows.length > ROWS_BEFORE_SCROLLING && own && rows.indexOf(own) >= ROWS_IN_SIGHT;
  const inCharge = runsRaces(room, me);
  const next =
    room.next_deal === "daily" ? _("Next race: today's daily") : _("Next race: fresh dice");
  const facts = [
    rows.map((row) => [row.name, row.place, row.game]),
    unfinished,
    [ended?.id, par],
    inCharge,
    next,
    room.race,
    room.code,
  ];

  refill(element, facts, () => {
    const list = ranking(rows, own?.game ?? null, kit, true);
    const long = { class: "scroller", tabindex: 0, role: "group", "aria-label": _("Standings") };
    return [
      h("h2", { tabindex: -1, "data-key": "standings" }, headline(scene)),
      h("p", { class: "muted" }, [dealLabel(room), par].filter(Boolean).join(" · ")),
      podium(scene),
      inCharge &&
        keyed(
          button("primary", () => act("room.start"), art("flag"), next),
          "next",
        ),
      isOutOfSight && ranking([own], own.game, kit, true),
      rows.length > ROWS_BEFORE_SCROLLING ? h("div", long, list) : list,
      h(
        "div",
        { class: "result-actions" },
        keyed(
          button("", () => share(raceText(scene)), art("share"), _("Share")),
          "share",
        ),
        keyed(link(`/r/${room.code}/debrief/${room.race}`, _("Debrief"), "_blank"), "debrief"),
        ended && keyed(link(`/g/${ended.id}`, _("My result"), "_blank"), "own"),
        ended && keyed(link(`/g/${ended.id}/review`, _("Review"), "_blank"), "review"),
        unfinished && keyed(link(`/g/${own.game}`, _("Finish my game")), "finish"),
      ),
    ];
  });
}

/** It holds progress only, no pupil's name, and no way into the room. @param {Scene} scene */
function raceText({ room, me, modes, kit, link: invitation }) {
  const medals = ["🥇", "🥈", "🥉"];
  const shown = room.rows.filter((row, index) => row.player === me || (index < 3 && !room.class));
  const lines = shown.map((row) => {
    const mark = (row.status === "won" && medals[(row.place ?? 0) - 1]) || `${row.place ?? "–"}.`;
    return `${mark} ${room.class ? _("Me") : row.name}: ${resultInWords(row, kit, true)}`;
  });
  const values = {
    mode: modes[room.race_mode ?? room.mode].title,
    deal: dealLabel(room),
    racers: room.rows.length,
  };
  return [
    _("Dicehop race of %(racers)s: %(mode)s · %(deal)s", values),
    ...lines,
    new URL(invitation).origin,
  ].join("\n");
}
