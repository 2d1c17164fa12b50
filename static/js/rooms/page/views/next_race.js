/** What the room does next: a single race, or a match. */

import { art, classNames, h } from "../../../core/markup.js";
import { _, ngettext } from "../../../core/text.js";
import { isHost, nameOf, peopleIn, racersIn, runsRaces, startLabel } from "../../room.js";
import { modeToRace } from "../../state.js";
import { dropDown, minuteChoices, modeChoices } from "./choices.js";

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
    game: modeToRace(state).title,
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
    dropDown(_("Game"), modeChoices(state), room.mode, (mode) => choose({ mode })),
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
      actions.startMatch({ modes: atMostRoomsLevel(state, modes), minutes }, needsBots);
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
 * A room that has chosen the lowest level of a game cannot play a harder one.
 * @param {PageState} state
 * @param {string[]} modes
 */
function atMostRoomsLevel({ room, setup }, modes) {
  const [lowest, ...harder] = setup.games[setup.modes[room.mode].game].levels;
  return modes.map((mode) => (room.mode === lowest && harder.includes(mode) ? lowest : mode));
}
