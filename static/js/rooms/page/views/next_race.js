/** What the room does next: a single race, or a match. */

import { art, classNames, h } from "../../../core/markup.js";
import { _, ngettext } from "../../../core/text.js";
import { isHost, nameOf, peopleIn, racersIn, runsRaces, startLabel } from "../../room.js";
import { gameToRace } from "../../state.js";
import { dropDown, minuteChoices } from "./choices.js";

/** @import { Actions } from "../actions.js" */
/** @import { PageState } from "../state.js" */
/** @import { Choice } from "./choices.js" */

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
export function nextRaceCard(state, actions) {
  const { room, me } = state;
  const [inCharge, finished] = [runsRaces(room, me), room.phase === "finished"];
  // After a race, the primary button is the one in the standings.
  const style = classNames("button wide", !finished && "primary");
  const disabled = !racersIn(room).length;
  const start = {
    id: "start",
    type: "button",
    class: style,
    disabled,
    onclick: () => actions.start(),
  };
  return h(
    "section",
    { class: "card" },
    h("h2", {}, finished ? _("Next race") : _("First race")),
    inCharge ? raceChoices(state, actions) : h("p", { class: "muted" }, waitingForHost(state)),
    inCharge && h("button", start, art("flag"), startLabel(room)),
    inCharge && matchOffers(state, actions),
  );
}

/** @param {PageState} state */
function waitingForHost(state) {
  const { room } = state;
  const values = {
    game: gameToRace(state),
    host: nameOf(room, room.stand_in ?? room.host) ?? _("the host"),
  };
  return room.next_deal === "daily"
    ? _("%(game)s, on today's daily. Waiting for %(host)s to start.", values)
    : _("%(game)s, on fresh dice. Waiting for %(host)s to start.", values);
}

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
function raceChoices(state, { choose, setTeams }) {
  const { room, me, setup, offers } = state;
  /** @type {Choice[]} */
  const modes = Object.entries(setup.modes).map(([key, { title }]) => [key, title]);
  /** @type {Choice[]} */
  const bots = [["", _("None. Race one?")], ...offers.bots, ["1,2,3", _("All three")]];
  /** @type {Choice[]} */
  const teams = setup.teams.map((_name, index) =>
    index ? [index + 1, _("%(count)s teams", { count: index + 1 })] : [0, _("None")],
  );
  const isAlone = peopleIn(room).length <= 1;
  const offersBots = !room.class && (isAlone || room.bots.length > 0);
  const offersTeams = isHost(room, me) && (!isAlone || room.class || room.teams > 0);
  const chooseBots = (/** @type {string} */ value) =>
    choose({ bots: value.split(",").filter(Boolean).map(Number) });
  const chooseMinutes = (/** @type {string} */ value) => choose({ minutes: Number(value) });
  return h(
    "form",
    { class: "choices" },
    dropDown(_("Game"), modes, room.mode, (mode) => choose({ mode })),
    dropDown(_("Dice"), offers.deals, room.deal, (deal) => choose({ deal })),
    dropDown(_("Time"), minuteChoices(state), String(room.minutes), chooseMinutes),
    offersBots && dropDown(_("Bots"), bots, room.bots.join(), chooseBots),
    offersTeams && dropDown(_("Teams"), teams, String(room.teams), (n) => setTeams(Number(n))),
  );
}

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
function matchOffers(state, actions) {
  const { room } = state;
  const disabled = !racersIn(room).length;
  const needsBots = !room.class && racersIn(room).length === 1 && !room.bots.length;
  const offers = state.offers.matches.map(({ name, modes, minutes }) => {
    const races = ngettext("%(count)s race", "%(count)s races", modes.length);
    const onclick = () =>
      actions.startMatch({ modes: suitedToBeginners(state, modes), minutes }, needsBots);
    return h(
      "button",
      { type: "button", class: "button", disabled, onclick },
      name,
      h("small", {}, needsBots ? _("%(races)s, with bots", { races }) : races),
    );
  });
  const own = { type: "button", class: "button quiet", disabled, onclick: actions.makeMatch };
  return h(
    "div",
    { id: "matches", class: "match-offers", role: "group", "aria-labelledby": "matches-title" },
    h("h3", { id: "matches-title" }, art("trophy"), _("Or play a match")),
    ...offers,
    h("button", own, _("Make your own")),
  );
}

/**
 * Make a ready-made match one that the room's beginners can play.
 * @param {PageState} state
 * @param {string[]} modes
 */
export function suitedToBeginners({ room, setup, offers, register }, modes) {
  const { game: theirGame } = setup.modes[offers.beginners];
  const here = register?.lines.filter(({ player }) => player).map(({ levels }) => levels);
  const levels = here ?? racersIn(room).map(({ player }) => room.levels[player] ?? {});
  const hasBeginner = levels.some((own) => own[theirGame] === offers.beginners);
  return modes.map((mode) => {
    const { game } = setup.modes[mode];
    const isLowered = room.mode === offers.beginners || (hasBeginner && game !== theirGame);
    return isLowered ? setup.games[game].levels[0] : mode;
  });
}
