/** The three pictures from which a host starts what comes next. */

import { art, button, classNames, h, scenery } from "../../../core/markup.js";
import { _, ngettext } from "../../../core/text.js";
import { racersIn } from "../../room.js";

/** @import { RaceChoices } from "../../../realtime/protocol.js" */
/** @import { Actions } from "../actions.js" */
/** @import { Offers, PageState } from "../state.js" */

const BOTS_FOR_COMPANY = [1, 2];

/**
 * @param {PageState} state
 * @param {Actions} actions
 * @param {boolean} isMain Whether starting is the obvious thing to do.
 */
export function nextRace(state, actions, isMain) {
  const { room, setup, offers } = state;
  const mode = room.today?.mode ?? room.mode;
  const [racers, bots, [match]] = [racersIn(room), botsIfAlone(state), offers.matches];
  const dailies = racers.map(({ player }) => dailyStatusOf(state, player));
  const isSpent = racers.length > 0 && dailies.every((status) => status && status !== "playing");
  const suggestsDaily = !dailies.some(Boolean) && (!room.class || room.next_deal === "daily");
  const races = ngettext("%(count)s race", "%(count)s races", match.modes.length);
  const caption = (/** @type {string} */ key) =>
    `${setup.games[setup.modes[key].game].title}\n${setup.modes[key].label}`;

  /**
   * @param {string} name
   * @param {string[]} words A label, and then a caption.
   * @param {(() => unknown) | false} start
   * @param {boolean} [isSuggested]
   */
  const pick = (name, [label, small], start, isSuggested) =>
    h(
      "button",
      {
        id: `start-${name}`,
        type: "button",
        class: classNames("button", isMain && isSuggested && "primary"),
        disabled: !start || !racers.length,
        onclick: start,
      },
      scenery(`pick-${name}`),
      h("b", {}, label),
      h("small", {}, small),
    );

  return h(
    "section",
    { id: "next-race", class: classNames("card next-race", isMain && "in-reach") },
    h(
      "header",
      {},
      h("h2", {}, heading(racers.length, "bots" in bots)),
      button("quiet", actions.openSettings, art("settings"), _("Settings")),
    ),
    h(
      "div",
      { class: "picks" },
      pick(
        "daily",
        [_("Today's daily"), isSpent ? _("Played already") : caption(mode)],
        !isSpent && (() => actions.startRace({ mode, deal: "daily" })),
        suggestsDaily,
      ),
      pick(
        "race",
        [_("Quick race"), caption(room.mode)],
        () => actions.startRace({ deal: "fresh", ...bots }),
        !suggestsDaily,
      ),
      pick("match", [_("Match"), `${match.name}\n${races}`], () =>
        actions.startMatch(readyMade(state, match), bots),
      ),
    ),
  );
}

/**
 * @param {number} racers
 * @param {boolean} bringsBots
 */
function heading(racers, bringsBots) {
  if (!racers) return _("Waiting for racers");
  return bringsBots ? _("Race the bots") : _("Start a race");
}

/**
 * @param {PageState} state
 * @param {string} player
 */
function dailyStatusOf({ room: { today, played } }, player) {
  return today ? today.played.find((line) => line.player === player)?.status : played[player];
}

/**
 * Someone on their own gets bots to race.
 * @param {PageState} state
 * @returns {RaceChoices}
 */
export function botsIfAlone({ room }) {
  const isAlone = !room.class && racersIn(room).length === 1 && !room.bots.length;
  return isAlone ? { bots: BOTS_FOR_COMPANY } : {};
}

/**
 * Make a ready-made match one that the room's beginners can play.
 * @param {PageState} state
 * @param {Pick<Offers["matches"][0], "modes" | "minutes">} match
 */
export function readyMade({ room, setup, offers, register }, { modes, minutes }) {
  const { game: theirGame } = setup.modes[offers.beginners];
  const here = register?.lines.filter(({ player }) => player).map(({ levels }) => levels);
  const levels = here ?? racersIn(room).map(({ player }) => room.levels[player] ?? {});
  const hasBeginner = levels.some((own) => own[theirGame] === offers.beginners);
  const suited = modes.map((mode) => {
    const { game } = setup.modes[mode];
    const isLowered = room.mode === offers.beginners || (hasBeginner && game !== theirGame);
    return isLowered ? setup.games[game].levels[0] : mode;
  });
  return { modes: suited, minutes };
}
