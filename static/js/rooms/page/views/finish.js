/** A race or a match that is over: its ceremony, then one main action, and the standings. */

import { classGoal } from "../../../classes/goal.js";
import { hidesPlaces } from "../../../classes/naming.js";
import { registerCard } from "../../../classes/register_view.js";
import { art, button, classNames, h } from "../../../core/markup.js";
import { _ } from "../../../core/text.js";
import { reviewAddress } from "../../../games/panel/next_steps.js";
import { isInCeremony } from "../../ceremony.js";
import { scoreTable, tieNote } from "../../match/view.js";
import { reactionButtons } from "../../overlays.js";
import { isTeacher, liveMatch, racersIn, rowOf, runsRaces } from "../../room.js";
import { stage } from "../../stage.js";
import { matchInWords, raceInWords } from "../share_text.js";
import { isPlaying, isPractising } from "../state.js";
import { betweenRaces, gamesToFinish } from "./match.js";
import { profileOffer, whoYouAre } from "./people.js";
import { ownResult, places } from "./standings.js";

/** @import { Actions } from "../actions.js" */
/** @import { PageState } from "../state.js" */

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
export function finishView(state, actions) {
  const { room, me, player } = state;
  const [match, isSettled] = [liveMatch(room), !isInCeremony(state)];
  const teaching = isTeacher(room, me);
  const finish = match
    ? [betweenRaces(state, match, actions)]
    : [stage(state), isSettled && whatNext(state, actions), isSettled && results(state, actions)];
  return h(
    "div",
    {
      id: "finish",
      class: classNames("finish", match !== null && "between-races", teaching && "teaching"),
    },
    h("section", { id: "standings", class: "standings" }, ...finish),
    isSettled && room.reactions && !teaching && reactionButtons(actions.react),
    isSettled && profileOffer(state, actions),
    isSettled && player.lesson && whoYouAre(state, actions),
    isSettled && teaching && registerCard(state, actions),
  );
}

/**
 * The first of these that applies is the main action.
 * @param {PageState} state
 * @param {Actions} actions
 */
function whatNext(state, actions) {
  const { room, me } = state;
  const { match } = room;
  const playOn = isPractising(state) ? _("Back to my practice") : _("Finish my game");
  const text = () => (match ? matchInWords(state, match) : raceInWords(state));
  const mayStart = runsRaces(room, me) && racersIn(room).length > 0;
  /** @type {([label: string, action: () => unknown, picture?: string] | false)[]} */
  const offers = [
    mayStart && match !== null && [_("Play again"), () => actions.startMatch(match), "flag"],
    mayStart && !match && [_("Race again"), () => actions.startRace({ deal: "fresh" }), "flag"],
    ...(match ? gamesToFinish(state, match, actions) : []),
    !match && isPlaying(state) && [playOn, () => actions.playOn(true)],
    !state.player.lesson && [_("Share"), () => actions.share(text()), "share"],
  ];
  const buttons = offers
    .filter((offer) => offer !== false)
    .map(([label, action, picture], index) =>
      h(
        "button",
        {
          key: label,
          type: "button",
          class: classNames("button", !index && "primary"),
          onclick: action,
        },
        picture && art(picture),
        label,
      ),
    );
  const back = button("", () => actions.showFinish(false), _("Back to the room"));
  return h("div", { class: "what-next" }, ...buttons, !state.player.lesson && back);
}

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
function results(state, actions) {
  const { room, me, kit, game } = state;
  const { match } = room;
  const ended = !match && game && game.status !== "playing" ? game : null;
  const par = ended && (rowOf(room, me)?.par ?? ended.par);
  // A new tab, since leaving this page could miss a race.
  const more = (/** @type {string} */ href, /** @type {string} */ label) =>
    h("a", { class: "button quiet", href, target: "_blank" }, label);
  return h(
    "div",
    { class: "card results" },
    hidesPlaces(state) && ownResult(state),
    classGoal(state),
    ...(match
      ? [scoreTable(state, match, match.scores.length), tieNote(state, match)]
      : places(state, actions)),
    par &&
      h(
        "p",
        { class: "muted par" },
        _("Par, the coach's score: %(count)s", { count: kit.countInWords(par) }),
      ),
    h(
      "div",
      { class: "cluster" },
      ended && more(reviewAddress(ended), _("Review")),
      !hidesPlaces(state) && more(`/r/${room.code}/debrief/${room.race}`, _("Debrief")),
    ),
  );
}
