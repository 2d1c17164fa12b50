/** A race, as a run through the meadow. Nothing here takes focus or is read out unasked. */

import { art, classNames, h, scenery } from "../../core/markup.js";
import { _ } from "../../core/text.js";
import { byLead, distanceOf, inLanes, packAt, rearOf } from "./field.js";
import { resultToBeat, runnerView, squadView, unnamed } from "./runner.js";

/** @import { Child } from "../../core/markup.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Runner } from "./playback.js" */
/** @import { Squad } from "./runner.js" */

/**
 * @typedef {object} TrackOptions
 * @property {Kit} kit
 * @property {keyof typeof FORMS} form
 * @property {number} now
 * @property {string} [me]
 * @property {string[]} [named] The only players to name. The rest then look alike.
 * @property {Squad[]} [squads] Teams that take the lanes, so that every runner is in the pack.
 * @property {(team: number | null | undefined) => Child} [markOf] Draws a team's mark.
 */

/** A window in which the roomy track fits beside a board. The stylesheets have the same query. */
export const ROOMY_WINDOW = "(min-width: 44rem) and (min-height: 36rem)";

/**
 * How many can have a lane each; how many keep one when there are more; how many lanes deep the
 * pack of the others is; and the largest pack that is drawn, and that has names.
 */
export const FORMS = {
  strip: { all: 3, leaders: 3, depth: 0, drawn: 0, tagged: 0 },
  roomy: { all: 6, leaders: 4, depth: 2, drawn: 30, tagged: 0 },
  show: { all: 10, leaders: 4, depth: 5, drawn: 200, tagged: 40 },
};

const VERGE = ["tuft", "flowers", "bush", "tuft", "toadstool"];

/**
 * Return the track's contents, for an element of the class "lanes".
 * @param {Runner[]} runners
 * @param {TrackOptions} options
 */
export function lanes(runners, { kit, form, now, me, named, squads = [], markOf }) {
  const limits = FORMS[form];
  const most = runners.length > limits.all ? limits.leaders : limits.all;
  const laned = squads.length ? [] : inLanes(runners, most, me, Boolean(named));
  const paths = [...squads, ...laned];
  const sorted = byLead(runners);
  const pack = new Set(sorted.filter((one) => !laned.includes(one)).slice(0, limits.drawn));
  const rows = paths.length + (pack.size ? limits.depth : 0);
  const best = sorted.find(
    (runner) => runner.status === "won" && !runner.void && resultToBeat(runner, kit),
  );
  const spotInPack = packAt(paths.length, limits.depth);
  const rear = rearOf(runners);

  // In the order given, since moving an element would cut its run short.
  const items = runners.map((runner, index) => {
    const lane = laned.indexOf(runner);
    if (lane < 0 && !pack.has(runner)) return false;
    const isMe = runner.player === me;
    const isNamed = isMe || !named || named.includes(runner.player);
    const shown = isNamed ? runner : unnamed(runner);
    const x = Math.max(distanceOf(shown), lane < 0 && !isNamed ? rear(index) : 0);
    const spot = lane < 0 ? spotInPack(x, index) : { x, y: lane, isClear: true };
    const hasTag = lane >= 0 || (isNamed && spot.isClear && pack.size <= limits.tagged);
    const look = { kit, now, isMe, isNamed, hasTag, inPack: lane < 0, isBest: runner === best };
    return runnerView(shown, spot, {
      ...look,
      isSlim: form === "strip",
      mark: markOf?.(shown.team),
    });
  });

  const teams = squads.map((squad, lane) => squadView(squad, lane, Boolean(named)));
  const size = { "--rows": rows, "--lanes": paths.length };
  return h(
    "div",
    {
      class: classNames("raceway meadow", form, pack.size > limits.tagged && "thronged"),
      style: size,
    },
    aim(runners, best, kit),
    h(
      "div",
      { class: "course" },
      ground(named ? paths.map((_path, lane) => squads[lane] ?? {}) : paths, pack.size > 0),
      h("ol", {}, ...teams, ...items),
    ),
  );
}

/**
 * The first one home has not won yet, so the sign says what wins.
 * @param {Runner[]} runners
 * @param {Runner | undefined} best
 * @param {Kit} kit
 */
function aim(runners, best, kit) {
  const result = best && resultToBeat(best, kit);
  const rule = runners[0]?.level === undefined ? kit.aim() : _("Best against par wins");
  return h(
    "p",
    { class: "aim" },
    h("span", {}, rule),
    result && h("b", {}, _("To beat: %(result)s", { result })),
  );
}

/**
 * @param {{team?: number | null}[]} laned
 * @param {boolean} hasPack
 */
function ground(laned, hasPack) {
  const verge = (/** @type {number} */ lane) =>
    VERGE.map((_name, at) => scenery(VERGE[(at + 2 * lane) % VERGE.length]));
  const paths = laned.map(({ team }, lane) =>
    h("i", { "data-team": team }, h("span", {}, ...verge(lane)), art("patch")),
  );
  return h(
    "div",
    { class: "ground" },
    ...paths,
    hasPack && h("i", { class: "open" }, art("patch"), art("patch")),
    h("span", { class: "line" }, scenery("finish")),
  );
}
