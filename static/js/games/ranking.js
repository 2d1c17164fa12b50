/** A list of players in order, each with their result. */

import { art, h } from "../core/markup.js";
import { _, duration } from "../core/text.js";

/** @import { ReportSubject } from "../core/http.js" */
/** @import { Kit } from "./kit.js" */
/** @import { Row, Standing } from "../realtime/protocol.js" */

/** @typedef {Standing & Pick<Row, "name" | "place"> & Partial<Row> & {hinted?: boolean, later?: boolean}} Placing */

/**
 * @param {Standing & {void?: boolean}} standing
 * @param {Kit} kit
 * @param {boolean} isFinal Whether an unfinished game is out of time.
 * @param {Standing[]} [rivals] Those shown beside it.
 */
export function resultInWords(standing, kit, isFinal, rivals = []) {
  const { status, seq, count, elapsed_ms } = standing;
  const taken = kit.countInWords(count);
  if (standing.void) return _("Voided");
  if (status === "won" && elapsed_ms === null) return taken;
  if (status === "won") return `${taken} · ${winningTime(standing, rivals)}`;
  if (status === "lost") return _("Lost after %(taken)s", { taken });
  if (!seq) return isFinal ? _("Didn't start") : _("Not started");
  const where = { where: kit.whereabouts(standing) };
  if (status === "quit" && seq === 1) return _("Stopped at the start");
  if (status === "quit") return _("Stopped at %(where)s", where);
  return isFinal ? _("Got to %(where)s", where) : _("Playing: %(where)s", where);
}

/**
 * Where less than a second decided a place, give as many decimals as it takes to show that.
 * @param {Standing} winner
 * @param {Standing[]} rivals
 */
function winningTime({ count, elapsed_ms }, rivals) {
  const own = elapsed_ms ?? 0;
  const times = rivals.flatMap((rival) =>
    rival.status === "won" && rival.count === count ? (rival.elapsed_ms ?? []) : [],
  );
  const decimals = [1000, 100, 10, 1].findIndex((unit) =>
    times.every((ms) => ms === own || Math.floor(ms / unit) !== Math.floor(own / unit)),
  );
  const fraction = `${own % 1000}`.padStart(3, "0").slice(0, decimals);
  return fraction ? `${duration(own)}.${fraction}` : duration(own);
}

/**
 * @param {Placing[]} placings
 * @param {object} options
 * @param {string | null} options.ownGame
 * @param {Kit} options.kit
 * @param {boolean} options.isFinal A result that has a place is final in any case.
 * @param {((subject: ReportSubject) => unknown) | null} options.onReport
 */
export function ranking(placings, { ownGame, kit, isFinal, onReport }) {
  const items = placings.map((placing) => {
    const { player, name, game, place } = placing;
    const isOwn = game !== null && game === ownGame;
    const onclick = () => onReport?.({ player, name, game: placing.seq ? game : null });
    const label = _("Report %(name)s", { name });
    const reporting = { type: "button", class: "icon-button report", "aria-label": label, onclick };
    return h(
      "li",
      { key: `${player} ${game}`, class: isOwn && "you" },
      h(
        "span",
        { class: "place", "data-place": placing.status === "won" && place },
        place ?? (placing.status === "playing" && !placing.void && !placing.later ? "…" : "–"),
      ),
      h(
        "span",
        { class: "name" },
        h("bdi", {}, name),
        isOwn && h("small", {}, ` ${_("(you)")}`),
        placing.bot && h("small", {}, ` ${_("(computer)")}`),
        placing.hinted && h("small", {}, ` ${_("with hints")}`),
        placing.earlier && h("small", {}, ` ${_("played earlier")}`),
        placing.later && h("small", {}, ` ${_("played later")}`),
      ),
      h(
        "span",
        { class: "score" },
        resultInWords(placing, kit, isFinal || place !== null, placings),
      ),
      onReport && game && !isOwn && !placing.bot && h("button", reporting, art("more")),
    );
  });
  return h("ol", { class: "ranking" }, ...items);
}
