/** Everyone's progress, as bunnies on a track. Nothing here takes focus or is read out unasked. */

import { art, classNames, h, tint } from "../../core/markup.js";
import { _ } from "../../core/text.js";
import { overPar, parInWords } from "../ranking.js";

/** @import { Child } from "../../core/markup.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Runner } from "./playback.js" */
/** @import { Standing } from "../../realtime/protocol.js" */

const STRIP_LANES = 4;

/**
 * Sort those who have won by result, and then the rest by how far they are.
 * @template {Standing & Partial<Runner>} T
 * @param {T[]} standings
 */
export function byLead(standings) {
  const won = (/** @type {T} */ one) => (one.void ? -1 : Number(one.status === "won"));
  const time = (/** @type {T} */ one) => one.elapsed_ms ?? Number.MAX_SAFE_INTEGER;
  const share = (/** @type {T} */ one) => one.done / one.of;
  return [...standings].sort(
    (a, b) =>
      won(b) - won(a) || share(b) - share(a) || overPar(a) - overPar(b) || time(a) - time(b),
  );
}

/**
 * @param {Runner[]} runners
 * @param {object} options
 * @param {Kit} options.kit
 * @param {string} [options.me]
 * @param {number} [options.most] How many to show, beside one's own.
 * @param {string[]} [options.named] The only players to name. The rest then look alike.
 * @param {Map<string, number>} [options.tints] By player. Without it, they follow the order given.
 * @param {(team: number | null | undefined) => Child} [options.markOf] Draws a team's mark.
 */
export function lanes(runners, { kit, me, most = runners.length, named, tints, markOf }) {
  const shown = inOrder(runners, me, Boolean(named)).filter(
    (runner, index) => index < most || runner.player === me,
  );
  const near = nearby(shown, me);
  const items = shown.map((runner, index) => {
    const isMe = runner.player === me;
    const isNamed = isMe || !named || named.includes(runner.player);
    const lane = isNamed ? runner : unnamed(runner);
    const marks = classNames(
      "lane",
      isMe && "you",
      !isNamed && "unnamed",
      lane.ghost && "ghost",
      !lane.online && !lane.ghost && "offline",
      lane.status === "won" && "won",
      !near.has(index) && "distant",
    );
    const style = isNamed ? tint(tints?.get(runner.player) ?? runners.indexOf(runner)) : tint(1);
    const name = isMe ? _("You") : lane.name;
    return h(
      "li",
      { key: runner.player, class: marks, style, "data-team": lane.team },
      h(
        "bdi",
        { class: "name" },
        markOf?.(lane.team),
        lane.ghost ? _("Ghost: %(name)s", { name }) : name,
        lane.level && h("small", {}, ` ${lane.level}`),
      ),
      course(lane),
      h("span", { class: "score" }, score(lane, kit)),
    );
  });
  return h("ol", {}, ...items);
}

/**
 * A few lanes keep their order, so that overtaking shows. A crowd is sorted.
 * @param {Runner[]} runners
 * @param {string | undefined} me
 * @param {boolean} hidesPlaces Then one's own lane stays first, however far behind it is.
 */
function inOrder(runners, me, hidesPlaces) {
  if (!hidesPlaces) return runners.length > STRIP_LANES ? byLead(runners) : runners;
  const others = runners.filter(({ player }) => player !== me);
  return [...runners.filter(({ player }) => player === me), ...byLead(others)];
}

/**
 * Leave out all that would tell a class whose lane it is.
 * @param {Runner} runner
 * @returns {Runner}
 */
function unnamed(runner) {
  const status = runner.status === "won" && !runner.void ? "won" : "playing";
  const plain = { ghost: false, void: false, online: true, team: null };
  return { ...runner, ...plain, status, name: _("Racer"), presence: "online" };
}

/** @param {Runner} runner */
function course({ done, of, bot, level }) {
  const label =
    level === undefined
      ? _("%(done)s of %(of)s", { done, of })
      : _("%(percent)s% done", { percent: Math.round((100 * done) / of) });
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
  if (runner.status === "won" && runner.level !== undefined)
    return runner.par ? parInWords(overPar(runner)) : "";
  if (runner.status === "won") return _("Won in %(count)s", { count: runner.count });
  if (runner.status === "quit") return _("Stopped");
  if (runner.status === "lost") return _("Lost");
  if (runner.presence === "online" || runner.ghost) return kit.countInWords(runner.count);
  return { reconnecting: _("Reconnecting"), away: _("Away"), left: _("Left") }[runner.presence];
}
