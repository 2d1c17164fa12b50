/** A list of players in order, each with their result. */

import { h } from "../core/dom.js";
import { _, duration } from "../core/text.js";
import { reportButton } from "../moderation/report.js";

/**
 * @param {import("../realtime/protocol.js").Standing & {void?: boolean}} standing
 * @param {import("../realtime/protocol.js").Kit} kit
 * @param {boolean} isFinal Whether an unfinished game is out of time.
 */
export function resultInWords(standing, kit, isFinal) {
  const { status, seq, count, elapsed_ms } = standing;
  const taken = kit.countInWords(count);
  if (standing.void) return _("Voided");
  if (status === "won") return elapsed_ms === null ? taken : `${taken} · ${duration(elapsed_ms)}`;
  if (status === "lost") return _("Lost after %(taken)s", { taken });
  if (!seq) return isFinal ? _("Didn't start") : _("Not started");
  const where = { where: kit.whereabouts(standing) };
  if (status === "quit") return _("Stopped at %(where)s", where);
  return isFinal ? _("Got to %(where)s", where) : _("Playing: %(where)s", where);
}

/**
 * @param {(import("../realtime/protocol.js").Ranked & {earlier?: boolean, hinted?: boolean})[]} rows
 * @param {string | null} ownGame
 * @param {import("../realtime/protocol.js").Kit} kit
 * @param {boolean} isFinal
 */
export function ranking(rows, ownGame, kit, isFinal) {
  const items = rows.map((row) =>
    h(
      "li",
      { class: row.game && row.game === ownGame && "you" },
      h(
        "span",
        { class: "place", "data-place": row.status === "won" && row.place },
        row.place ?? (row.void || row.hinted ? "–" : "…"),
      ),
      h(
        "span",
        { class: "name" },
        h("bdi", {}, row.name),
        row.game && row.game === ownGame && h("small", {}, ` ${_("(you)")}`),
        row.bot && h("small", {}, ` ${_("(computer)")}`),
        row.hinted && h("small", {}, ` ${_("with hints")}`),
        row.earlier && h("small", {}, ` ${_("played earlier")}`),
      ),
      h("span", { class: "score" }, resultInWords(row, kit, isFinal)),
      row.game &&
        row.game !== ownGame &&
        reportButton({ player: row.player, name: row.name, game: row.seq ? row.game : null }),
    ),
  );
  return h("ol", { class: "ranking" }, ...items);
}
