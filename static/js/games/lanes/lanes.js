/** Everyone's progress, as bunnies on a track. Nothing here takes focus or is read out unasked. */

import { art, classNames, h, tint } from "../../core/markup.js";
import { _ } from "../../core/text.js";

/** @import { Kit } from "../kit.js" */
/** @import { Runner } from "./playback.js" */
/** @import { Standing } from "../../realtime/protocol.js" */

const STRIP_LANES = 4;

/**
 * Sort those who have won by result, and then the rest by how far they are.
 * @template {Standing} T
 * @param {T[]} standings
 */
export function byLead(standings) {
  const won = (/** @type {T} */ one) => Number(one.status === "won");
  const time = (/** @type {T} */ one) => one.elapsed_ms ?? Number.MAX_SAFE_INTEGER;
  return [...standings].sort(
    (a, b) => won(b) - won(a) || b.done - a.done || a.count - b.count || time(a) - time(b),
  );
}

/**
 * @param {Runner[]} runners
 * @param {object} options
 * @param {Kit} options.kit
 * @param {string} [options.me]
 * @param {number} [options.leaders] How many to show, beside one's own.
 * @param {Map<string, number>} [options.tints] By player. Without it, they follow the order given.
 */
export function lanes(runners, { kit, me, leaders = runners.length, tints }) {
  // A few lanes keep their order, so that overtaking shows. A crowd is sorted.
  const sorted = runners.length > STRIP_LANES ? byLead(runners) : runners;
  const shown = sorted.filter((runner, index) => index < leaders || runner.player === me);
  const near = nearby(shown, me);
  const items = shown.map((runner, index) => {
    const isMe = runner.player === me;
    const marks = classNames(
      "lane",
      isMe && "you",
      runner.ghost && "ghost",
      !runner.online && !runner.ghost && "offline",
      runner.status === "won" && "won",
      !near.has(index) && "distant",
    );
    const style = tint(tints?.get(runner.player) ?? runners.indexOf(runner));
    const name = isMe ? _("You") : runner.name;
    return h(
      "li",
      { key: runner.player, class: marks, style },
      h("bdi", { class: "name" }, runner.ghost ? _("Ghost: %(name)s", { name }) : name),
      course(runner),
      h("span", { class: "score" }, score(runner, kit)),
    );
  });
  return h("ol", {}, ...items);
}

/** @param {Runner} runner */
function course({ done, of, bot }) {
  const label = _("%(done)s of %(of)s", { done, of });
  return h(
    "span",
    { class: "course", role: "img", "aria-label": label, style: { "--along": done / of } },
    h("span", {}, art(bot ? "bot" : "bunny")),
  );
}

/**
 * Choose the lanes for the slim strip: you, the leader, your neighbours, then the runners-up.
 * @param {Runner[]} shown
 * @param {string | undefined} me
 */
function nearby(shown, me) {
  const own = shown.findIndex((runner) => runner.player === me);
  const wanted = new Set([own, 0, own - 1, own + 1, 1, 2, 3]);
  return new Set([...wanted].filter((index) => shown[index]).slice(0, STRIP_LANES));
}

/**
 * @param {Runner} runner
 * @param {Kit} kit
 */
function score(runner, kit) {
  if (runner.void) return _("Voided");
  if (runner.status === "won") return _("Won in %(count)s", { count: runner.count });
  if (runner.status === "quit") return _("Stopped");
  if (runner.status === "lost") return _("Lost");
  if (runner.presence === "online" || runner.ghost) return kit.countInWords(runner.count);
  return { reconnecting: _("Reconnecting"), away: _("Away"), left: _("Left") }[runner.presence];
}
